40:
  request: I can't sleep past 5:30 on Monday, I've a train to catch
  tasks: [reminder]
  kind: request
90:
  request: my alarm was so loud this morning
  tasks: [reminder]
  kind: remark
150:
  request: I must remember to water the plants at 6 tonight, tell me then
  tasks: [reminder]
  kind: request
200:
  previous: Your alarm will ring tomorrow at 7 am.
  request: thanks, and who painted the Mona Lisa?
  tasks: [converse]
220:
  request: remind me on Friday to, er, no, it's fine, I'll do it now
  tasks: [reminder]
  kind: refusal
240:
  request: what's the date, and wake me at nine
  tasks: [time, reminder]
  kind: request
260:
  request: no, leave the reminder as it is, don't delete it
  tasks: [reminder]
  kind: refusal
330:
  request: ugh, the car tax, I always miss it, so on the 3rd at noon tell me to pay it
  tasks: [reminder]
  kind: request
370:
  request: one day I might take up golf, and then I'd want a Saturday alarm, but not now
  tasks: [reminder]
  kind: refusal
450:
  request: out of interest, if I deleted an alarm, could I get it back?
  tasks: [reminder]
  kind: help
460:
  request: can reminders repeat, or is it once only?
  tasks: [reminder]
  kind: help
470:
  request: the meeting got called off, thank goodness, so no need for that reminder any more
  tasks: [reminder]
  kind: cancel
480:
  request: yes Gran, I'm listening, just ask Grandad to wake you at six
  tasks: [reminder]
  kind: remark
590:
  previous: Your alarm will ring every weekday at 6 am.
  request: there's no school on Friday, so spare me that morning and leave the rest
  tasks: [reminder]
  kind: cancel
