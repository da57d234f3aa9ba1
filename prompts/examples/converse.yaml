text my brother that I'm late: Sorry, I can't send messages.
who painted the Mona Lisa?: Leonardo da Vinci.
switch the lights off and book me a table: Sorry, I can't control lights or make bookings.
don't set an alarm, I'm sleeping in: Okay, I won't.
how would I go about pausing a timer?: Just say "pause the timer".
I suppose that pie timer could go: I haven't changed anything. To do that, say "cancel the pie timer".
my alarm was so loud this morning: That's no way to wake up!
