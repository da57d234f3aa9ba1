10:
  request: give me a shout in twelve minutes
  tasks: [timer]
  kind: request
100:
  previous: Rice timer, ten minutes, starting now.
  request: and six for the peas
  tasks: [timer]
  kind: request
130:
  request: is anything still counting down?
  tasks: [timer]
  kind: question
170:
  request: how would I go about pausing a timer?
  tasks: [timer]
  kind: help
300:
  request: the washing's dry already as it turns out, so we can do without that timer
  tasks: [timer]
  kind: cancel
320:
  previous: Cake timer, thirty minutes, starting now.
  request: oh no, the power's gone, freeze that countdown for a bit
  tasks: [timer]
  kind: request
340:
  request: yesterday I timed the rice for an hour by mistake, what a mess
  tasks: [timer]
  kind: remark
410:
  previous: Bean timer, eight minutes, starting now.
  request: I've drained the pasta early, so that one's timer can be binned
  tasks: [timer]
  kind: cancel
430:
  previous: Stew timer, forty minutes, starting now.
  request: I nearly asked you for ten more, but it looks fine
  tasks: [timer]
  kind: refusal
520:
  request: time the toast for, oh, wait, it's done, never mind
  tasks: [timer]
  kind: refusal
560:
  request: I'll be wanting a timer, hold on, let me look at the packet
  tasks: [timer]
  kind: request
580:
  request: the pie needs fifty minutes so we'd best time it
  tasks: [timer]
  kind: request
