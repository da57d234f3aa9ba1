250:
  request: will I need a coat later?
  tasks: [weather]
  kind: question
