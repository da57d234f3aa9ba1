70:
  request: so you know, the gate code is 8812
  tasks: [memory]
  kind: request
120:
  request: which shelf did I leave the torch on?
  tasks: [memory]
  kind: question
350:
  previous: I'll remember that my locker is number 40.
  request: they've moved me to 52, so keep that instead
  tasks: [memory]
  kind: request
440:
  request: actually that was private, I'd rather you didn't keep what I told you about my salary
  tasks: [memory]
  kind: cancel
490:
  request: do you remember those long summers we used to have?
  tasks: [memory]
  kind: remark
500:
  request: that came out perfectly, hold on to this for me, the dough takes 300 of water
  tasks: [memory]
  kind: request
530:
  request: we're off out and the spare keys have vanished, any clue?
  tasks: [memory]
  kind: question
540:
  request: I've hunted everywhere for my passport, where's it got to?
  tasks: [memory]
  kind: question
570:
  request: make a mental note, the paint in the hall is called Dove, and add brushes to the list
  tasks: [memory, list]
  kind: request
