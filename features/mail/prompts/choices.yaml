255:
  request: did the garage get back to me by email?
  tasks: [mail]
  kind: question
455:
  request: drop Kofi an email, say I'm running behind
  tasks: [mail]
  kind: request
