# Solved requests that a small model reads before a real one. Each answer is a list of calls, or else words.
give me a shout in an hour and a half: [timer_start: { duration: 1 hour 30 minutes }]
the eggs are on, time them for five, no, six minutes: [timer_start: { duration: 6 minutes, name: eggs }]
how are the eggs doing?: [timer_status: { name: eggs }]
they need another forty seconds: [timer_extend: { duration: 40 seconds, name: eggs }]
I'll want a timer: [timer_start: {}]
ten minutes for the rice and twenty for the stew:
  [timer_start: { duration: 10 minutes, name: rice }, timer_start: { duration: 20 minutes, name: stew }]
knock two minutes off the stew: [timer_shorten: { duration: 2 minutes, name: stew }]
don't start one for the bread yet: Okay, I won't.
hold the timer a moment: [timer_pause: {}]
right, carry on: [timer_resume: {}]
we're done, get rid of the lot: [timer_cancel: { name: all }]
