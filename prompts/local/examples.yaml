# Examples for an embedded model that was not trained to call tools. A tool without any is known by its description.
# These exchanges open its conversation, to show it how short a reply should be.
replies:
  Hi there: Hello! How can I help?
  What is the tallest animal?: The giraffe is the tallest animal.
  Thanks: You're welcome.
noTool:
  Chat politely.:
    - Hi, how is your day going?
    - good morning
    - great, thanks a lot
    - tell me something funny
    - Who are you?
    - I'm a bit bored
  Answer a general question.:
    - Who painted the Mona Lisa?
    - what is the longest river in Africa
    - how do magnets work
    - When was the telephone invented?
    - How far away is the Moon?
    - give me a tip for sleeping better
# When no tool is chosen for a request that matches, this is the reply, because the model would make one up.
# No tool or task that has examples here is considered for one of the `actions`.
beyond:
  actions:
    about: >-
      ^(?:(?:hey|please|now|(?:can|could|would|will) you),? )*(?:(?:turn|switch) (?:\w+ ){0,4}(?:on|off|up|down)\b|(?:dim|lock|unlock|send|text|e-?mail|message|call|phone|order|buy|book|reserve|pay|play|print|navigate) (?!of |is |you |me an? (?:joke|poem|story))|(?:set|open|close|start|stop|raise|lower) (?:the|my) (?:\w+ )?(?:thermostat|heating|lights?|doors?|blinds|curtains|oven|tv|volume|music|car|vacuum|washing machine|dishwasher)\b)
    reply: I can't do that, because I have no tool for it.
  facts:
    about: >-
      ^(?=.*\b(?:weather|forecast|rain|snow|news|price|stocks?|exchange rate|traffic|scores?|won)\b)(?=.*\b(?:now|today|tonight|tomorrow|current|latest|outside|last night|this (?:morning|afternoon|evening|week|weekend))\b)|^(?:what|how)\S* (?:is )?the (?:weather|news|traffic)\b
    reply: I can't look that up, because I have no tool for it.
# A tool that changes something is considered only for an order that has one of these words.
cues:
  timer_start: timer|time|count\w*|clock|(?:know|me) (?:in|when|after)|ring|buzz|beep
  timer_extend: add|more|another|extra|extend|longer|increase
  timer_shorten: off|less|fewer|shorten|shorter|reduce|subtract
  timer_pause: pause|hold|freeze|suspend
  timer_resume: resume|unpause|continue|carry on|going|again|restart
  timer_cancel: cancel|delete|remove|scrap|rid|stop|kill|end|ditch|drop|forget|no longer|any ?more
  timer_dismiss: stop|quiet|silence|dismiss|off|enough|shut
  list_add: add|put|stick|write|jot|include|need|out of|low on|buy|also|too
  list_remove: remove|off|delete|erase|drop|scratch|bought|got|done
  list_clear: clear|empty|wipe|reset|everything
  list_create: new|create|make|start|begin
  list_delete: (?:delete|remove|rid of|scrap|bin) (?:\S+ ){0,3}list
  conversation_new: new|fresh|another|over
  conversation_back: back|previous|return
  conversation_switch: switch|open|back|return|resume|continue
  session_switch: session
  memory_save: remember|note|mind|don't forget|know|my .* (?:is|are|lives)|i am|i'm|i live|i work
  memory_forget: (?<!don't |not |me )forget|erase|delete
  reminder_set: remind\w*|alarm|wake|nudge|notify|ping|alert|me forget
  reminder_change: move|change|reschedule|push|make
  reminder_snooze: snooze|again|later
  reminder_cancel: cancel|delete|remove|stop|rid|scrap
  routine_set: (?:every|each) \w+|daily|weekly
  routine_grant: (?:every|each) \w+|daily|weekly
# A turn is handed to one of these tasks only if the request has one of its words.
topics:
  calculate: \d\S*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|dozen|half|in an?
  conversation: conversations?|chat|sessions?
  work: running|background|going|progress|working|done|finished|cancel|stop
  weather: weather|forecast|rain\w*|snow\w*|sun\w*|wind\w*|storm\w*|cloud\w*|fog\w*|frost\w*|humid\w*|hot|cold|warm|chilly|temperature|outside|umbrella|coat|jacket
  search: search|look|find|google|online|web|internet|news|latest|current|now|today|tonight|price|score|won|open
  page: page|link|article|site|website|url|https?|www|\w+\.\w\w+
choices:
  timer: [set a timer for five minutes, "How long is left on the oven?", cancel the timer]
  time: [what time is it in Lisbon, "What's the date next Friday?", how many days until New Year]
  list: [add butter to my shopping list, "What's on the packing list?", cross off olive oil]
  calculate: [what's 9 plus 14, "How many feet are in 12 metres?", convert 3 pounds to grams]
  reminder: [remind me at six to feed the cat, "Which alarms are set?", cancel the dentist reminder]
  memory: [remember that my locker code is 4512, "Where did I leave the spare key?", what is my brother called]
tools:
  time_now:
    what's the time over in Lisbon: { place: Lisbon }
    have you got the time: { place: null }
    What time is it in New York right now?: { place: New York }
  time_date:
    what day is it today: { date: null, place: null }
    What's the date next Friday?: { date: next Friday, place: null }
    which weekday is March 3: { date: March 3, place: null }
  time_days_until:
    how many days until New Year: { date: New Year, past: false }
    How long has it been since June 5?: { date: June 5, past: true }
    how far away is October 9: { date: October 9, past: false }
  calculate:
    what's 9 plus 14: { expression: 9 plus 14 }
    Work out 20 percent of 350 for me.: { expression: 20 percent of 350 }
    how much is 144 divided by 6: { expression: 144 divided by 6 }
    what is 8 times 31: { expression: 8 times 31 }
  convert_units:
    convert 3 pounds to grams: { amount: 3, from: pounds, to: grams }
    How many feet are in 12 metres?: { amount: 12, from: metres, to: feet }
    what is 20 celsius in fahrenheit: { amount: 20, from: celsius, to: fahrenheit }
    how many litres is two gallons: { amount: 2, from: gallons, to: litres }
    how many grams is 4 ounces: { amount: 4, from: ounces, to: grams }
  timer_start:
    set a timer for five minutes: { seconds: 300, name: null }
    Can you time the bread for 20 minutes?: { seconds: 1200, name: bread }
    start a 45 second countdown: { seconds: 45, name: null }
    I need a laundry timer for one hour: { seconds: 3600, name: laundry }
    let me know in 3 minutes: { seconds: 180, name: null }
  timer_status:
    how long is left: { name: null }
    How much time is left on the oven timer?: { name: oven }
    is the bread nearly done: { name: bread }
    Is my laundry timer running?: { name: laundry }
    what timers do I have: { name: null }
  timer_extend:
    add five minutes to the timer: { seconds: 300, name: null }
    Give the oven another 3 minutes.: { seconds: 180, name: oven }
    extend the bread timer by 30 more seconds: { seconds: 30, name: bread }
  timer_shorten:
    take two minutes off the timer: { seconds: 120, name: null }
    Shorten the oven timer by 30 seconds.: { seconds: 30, name: oven }
    make the bread one minute less: { seconds: 60, name: bread }
  timer_pause:
    pause the timer: { name: null }
    Put the oven timer on hold.: { name: oven }
    freeze the countdown for a bit: { name: null }
  timer_resume:
    resume the timer: { name: null }
    Carry on with the oven timer.: { name: oven }
    unpause it and continue: { name: null }
  timer_cancel:
    cancel the timer: { name: null }
    I no longer need the oven timer.: { name: oven }
    delete all my timers: { name: all }
    scrap the bread timer: { name: bread }
  timer_dismiss:
    stop that ringing: {}
    Okay, be quiet.: {}
    turn off the alarm: {}
  list_add:
    add butter to my shopping list: { items: [butter], list: shopping }
    Put socks and a towel on the packing list.: { items: [socks, towel], list: packing }
    we need olive oil: { items: [olive oil], list: null }
    stick call the dentist on my to-do list: { items: [call the dentist], list: to-do }
  list_read:
    what's on the shopping list: { list: shopping, item: null }
    Is rice on my list?: { list: null, item: rice }
    read me my packing list: { list: packing, item: null }
  list_remove:
    take butter off my shopping list: { items: [butter], list: shopping }
    Remove socks and towels from the packing list.: { items: [socks, towels], list: packing }
    cross off olive oil: { items: [olive oil], list: null }
  list_clear:
    clear the shopping list: { list: shopping }
    Empty my to-do list.: { list: to-do }
    remove everything from the list: { list: null }
  list_create:
    make a new list called books: { list: books }
    Start a camping list.: { list: camping }
    create a list for gifts: { list: gifts }
  list_delete:
    delete the camping list: { list: camping }
    Get rid of my books list altogether.: { list: books }
  list_names:
    what lists do I have: {}
    Which lists are there?: {}
  conversation_new:
    start a new conversation: { session: null }
    Let's begin a fresh chat in work.: { session: work }
  conversation_back:
    go back to the last conversation: {}
    Return to our previous chat.: {}
  conversation_switch:
    switch to the conversation about the garden: { topic: garden }
    Open our chat about train tickets.: { topic: train tickets }
  session_switch:
    switch to my work session: { name: work }
    Change to the home session.: { name: home }
  reminder_set:
    remind me at six to feed the cat: { text: feed the cat, when: at six }
    Don't let me forget the rent on Friday morning.: { text: the rent, when: on Friday morning }
    nudge me to water the plants every Sunday at ten: { text: water the plants, when: every Sunday at ten }
    I need a reminder to post the letter: { text: post the letter, when: null }
  reminder_list:
    what have I asked to be reminded of: { which: null }
    Is there a reminder about the dentist?: { which: dentist }
  reminder_change:
    put the dentist reminder off to Thursday: { which: dentist, when: Thursday, text: null }
    Make the rent one 8 pm.: { which: rent, when: 8 pm, text: null }
  reminder_snooze:
    not now, ask me again in an hour: { when: in an hour }
    snooze it: { when: null }
  reminder_cancel:
    I don't need the dentist reminder any more: { which: dentist }
    Get rid of all my reminders.: { which: all my reminders }
  routine_set:
    every day at eight I'd like you to read my list: { request: read my list, when: every day at eight }
    Give me the forecast each Monday morning.: { request: Give me the forecast, when: each Monday morning }
  memory_save:
    remember that my locker code is 4512: { fact: my locker code is 4512, replaces: null }
    I am allergic to peanuts, don't forget.: { fact: I am allergic to peanuts, replaces: null }
    note that our boiler was serviced in May: { fact: our boiler was serviced in May, replaces: null }
    my brother lives in Leeds: { fact: my brother lives in Leeds, replaces: null }
  memory_search:
    what is my locker code: { about: locker code }
    Where did I leave the spare key?: { about: spare key }
    what do you know about me: { about: me }
    do you remember when my flight is: { about: flight }
  memory_forget:
    forget my locker code: { fact: locker code }
    Erase what I told you about the boiler.: { fact: boiler }
