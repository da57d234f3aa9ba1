50:
  request: three of us share a 54 euro taxi, what's that each?
  tasks: [calculate]
  kind: question
190:
  request: the recipe wants 8 ounces, what's that in grams?
  tasks: [calculate]
  kind: question
290:
  request: this video says gas mark this and ounces that, what's a pint in litres for my jug?
  tasks: [calculate]
  kind: question
600:
  request: there are 12 tables of 8 and 2 spare seats at each end, so how many chairs do I put out?
  tasks: [calculate]
  kind: question
