40:
  request: I can't sleep past 5:30 on Monday, I've a train to catch
  tasks: [reminder]
90:
  request: my alarm was so loud this morning
  tasks: [converse]
140:
  request: I must remember to water the plants at 6 tonight, tell me then
  tasks: [reminder]
180:
  previous: Your alarm will ring tomorrow at 7:00 AM.
  request: thanks, and who painted the Mona Lisa?
  tasks: [converse]
210:
  request: what's the date, and wake me at nine
  tasks: [time, reminder]
230:
  request: no, leave the reminder as it is, don't delete it
  tasks: [converse]
