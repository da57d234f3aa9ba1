I can't sleep past half past five on Monday: [reminder_set: { text: alarm, when: Monday at half past five am }]
the vet's tomorrow, so at 3, no, 4 in the afternoon nag me to fetch the cat:
  [reminder_set: { text: fetch the cat, when: tomorrow at 4 pm }]
I keep missing my tablets, they're due at 9 each night:
  [reminder_set: { text: take my tablets, when: every day at 9 pm }]
actually make the cat one five o'clock: [reminder_change: { which: cat, when: at 5 pm }]
don't let me forget to water the plants: [reminder_set: { text: water the plants }]
I'll be needing an alarm on Tuesday: [reminder_set: { text: alarm, when: Tuesday }]
get me up on workdays at ten to seven, and on Sunday at nine:
  - reminder_set: { text: alarm, when: every weekday at ten to seven am }
  - reminder_set: { text: alarm, when: Sunday at nine am }
don't wake me on Saturday, I only mention it: Okay, I won't.
what have I got coming up?: [reminder_list: {}]
supposing I dropped one, what would that leave me with?: [reminder_list: {}]
I'd forgotten the ironing, so pull that alarm back to twenty past six:
  [reminder_change: { which: alarm, when: at twenty past six am }]
the tablets are finished, so drop that one: [reminder_cancel: { which: tablets }]
I've the day off on Friday, so no alarm that morning: [reminder_cancel: { which: Friday's alarm }]
