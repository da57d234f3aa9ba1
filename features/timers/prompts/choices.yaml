10:
  request: give me a shout in twelve minutes
  tasks: [timer]
100:
  previous: Rice timer, ten minutes, starting now.
  request: and six for the peas
  tasks: [timer]
160:
  request: how would I go about pausing a timer?
  tasks: [converse]
270:
  request: the pie needs fifty minutes so we'd best time it
  tasks: [timer]
