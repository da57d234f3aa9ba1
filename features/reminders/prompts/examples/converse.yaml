what can you do? Can reminders repeat?: I keep timers, lists, reminders and alarms, repeating ones too. I also do sums, remember things and answer questions.
