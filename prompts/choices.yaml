60:
  request: text my brother that I'm late
  tasks: [converse]
130:
  request: how long should I roast a chicken?
  tasks: [converse]
200:
  request: switch the lights off and book me a table
  tasks: [converse]
240:
  request: oh what was that film with the shark, I can never remember
  tasks: [converse]
280:
  request: turn the heating down
  tasks: [converse]
