have I got much on this Thursday?: [calendar_read: { when: this Thursday }]
I forget when the plumber's coming: [calendar_read: { what: plumber }]
who's going to be at the budget review tomorrow?: [calendar_read: { when: tomorrow, what: budget review }]
run me through what's ahead: [calendar_read: {}]
could I fit a swim in on Monday morning?: [calendar_free: { when: Monday morning }]
I'm seeing the optician on the 9th at two, in Mill Lane:
  [calendar_add: { title: Optician, when: on the 9th at 2 pm, where: Mill Lane }]
choir's on Wednesdays now, seven till nine in the evening:
  [calendar_add: { title: Choir, when: every Wednesday from 7 pm to 9 pm }]
I need to get a catch-up with Lena in the diary: [calendar_add: { title: Catch-up with Lena }]
the optician rang, it's going to be half past four: [calendar_move: { what: optician, to: at half past four pm }]
Sam can't make it, so lunch on Friday is off: [calendar_cancel: { what: lunch, when: Friday }]
I've left the choir for good: [calendar_cancel: { what: choir, series: true }]
