135:
  request: when is the MOT due? it should be somewhere in my files
  tasks: [evidence]
  kind: question
335:
  previous: "The roof cost 4,200 pounds. Source: builder.pdf."
  request: and who did the work?
  tasks: [evidence]
  kind: question
455:
  request: look up the renewal date in my documents and remind me the day before
  tasks: [evidence, reminder]
  kind: request
