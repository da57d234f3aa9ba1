60:
  request: text my brother that I'm late
  tasks: [converse]
140:
  request: how long should I roast a chicken?
  tasks: [converse]
230:
  request: switch the lights off and book me a table
  tasks: [converse]
270:
  request: oh what was that film with the shark, I can never remember
  tasks: [converse]
400:
  request: about how long do potatoes take, in minutes?
  tasks: [converse]
550:
  request: turn the heating down
  tasks: [converse]
