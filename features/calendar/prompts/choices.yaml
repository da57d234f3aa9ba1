95:
  request: I'm seeing the optician on the 9th at two, so pop that in the diary
  tasks: [calendar]
  kind: request
225:
  request: have I got much on this Thursday?
  tasks: [calendar]
  kind: question
365:
  request: that meeting this morning went on for ever
  tasks: [calendar]
  kind: remark
475:
  request: Sam can't make it, so lunch on Friday is off
  tasks: [calendar]
  kind: cancel
