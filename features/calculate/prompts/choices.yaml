50:
  request: three of us share a 54 euro taxi, what's that each?
  tasks: [calculate]
170:
  request: the recipe wants 8 ounces, what's that in grams?
  tasks: [calculate]
