80:
  request: is it too late to phone Sydney, what's the time there?
  tasks: [time]
