80:
  request: is it too late to phone Sydney, what's the time there?
  tasks: [time]
  kind: question
420:
  request: I'm filling in this form and I haven't a clue what today is
  tasks: [time]
  kind: question
