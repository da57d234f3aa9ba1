# The scenarios that `sayso eval` replays by default, before those in each features/NAME/scenarios.yaml.
# They were written and labelled by a model.
# A turn that names no receipt must change nothing. docs/reference/eval.md describes the format.

# Timers
- text: Give me a timer for twelve minutes, please.
  task: timer
  receipts: [&twelve { tool: timer_start, arguments: { seconds: 720 } }]
- text: could you start a 40 second countdown
  task: timer
  receipts: [{ tool: timer_start, arguments: { seconds: 40 } }]
- text: The lasagne needs three quarters of an hour, can you time it?
  receipts: [{ tool: timer_start, arguments: { seconds: 2700 } }]
- text: Timer, eight minutes.
  task: timer
  receipts: [{ tool: timer_start, arguments: { seconds: 480 } }]
- text: Put two and a half minutes on the clock
  receipts: [{ tool: timer_start, arguments: { seconds: 150 } }]
- text: I'd like a tea timer for 4 minutes
  task: timer
  receipts: [{ tool: timer_start, arguments: { seconds: 240, name: tea } }]
- text: Have I got any timers going?
  task: timer
  receipts: [timer_status]
- name: time left on a named timer
  turns:
    - &rice { text: Set a rice timer for 12 minutes, receipts: [*twelve] }
    - { text: "How much longer has the rice got?", receipts: [timer_status], reply: { pattern: '(1[12]|eleven|twelve) minutes' } }
- name: extend a timer
  turns:
    - *rice
    - { text: Give it three more minutes, receipts: [{ tool: timer_extend, arguments: { seconds: 180 } }] }
- name: shorten a timer
  turns:
    - *rice
    - { text: Knock two minutes off the rice timer, receipts: [{ tool: timer_shorten, arguments: { seconds: 120 } }] }
- name: pause and resume
  turns:
    - *rice
    - { text: "Hold on, pause that timer", receipts: [timer_pause] }
    - { text: "OK, start it again", receipts: [timer_resume] }
- name: cancel a timer
  turns:
    - *rice
    - { text: Get rid of the rice timer, receipts: [timer_cancel] }

# Lists
- text: Put bananas on the shopping list
  task: list
  receipts: [{ tool: list_add, arguments: { items: [bananas] } }]
- text: We're out of dish soap, add it to the shopping list.
  receipts: [{ tool: list_add, arguments: { items: [dish soap] } }]
- text: add flour, sugar and baking powder to my grocery list
  task: list
  receipts: [{ tool: list_add, arguments: { items: [flour, sugar, baking powder] } }]
- text: Can you put "renew passport" on my to-do list?
  task: list
  receipts: [{ tool: list_add, arguments: { items: [renew passport] } }]
  reply: { pattern: to.?do }
- text: I need a new list for birthday presents
  receipts: [{ tool: list_create, arguments: { list: birthday presents } }]
- text: Which lists have I made so far?
  receipts: [list_names]
- name: read a list
  turns:
    - &groceries
      text: Add onions and coffee to my shopping list
      receipts: [{ tool: list_add, arguments: { items: [onions, coffee] } }]
    - { text: "What do I need from the shop?", reply: { contains: [onions, coffee] } }
- name: check for an item
  turns:
    - *groceries
    - { text: "Did I put coffee on the shopping list?", receipts: [list_read], reply: coffee }
- name: remove an item
  turns:
    - *groceries
    - { text: "I've bought the onions, so tick them off", receipts: [{ tool: list_remove, arguments: { items: ["*onions"] } }] }
- name: remove an item by name
  turns:
    - *groceries
    - { text: Delete coffee from the shopping list, receipts: [{ tool: list_remove, arguments: { items: [coffee] } }] }
- name: clear a list
  turns:
    - *groceries
    - { text: Wipe the shopping list, receipts: [list_clear] }

# Time and date
- { text: "Do you know what time it is?", task: time, reply: { pattern: '\d:\d\d|\d [ap]\.?m' } }
- { text: "What's the time in Tokyo at the moment?", receipts: [{ tool: time_now, arguments: { place: tokyo* } }] }
- { text: "How late is it in Buenos Aires?", receipts: [{ tool: time_now, arguments: { place: buenos aires* } }] }
- { text: "Remind me what today's date is", reply: { pattern: '20\d\d' } }
- { text: "What day of the week is the 4th of July 2030?", reply: Thursday }
- { text: "How many days are left until Halloween?", receipts: [time_days_until] }
- { text: "What will the date be two weeks from now?", receipts: [time_date] }

# Arithmetic and units
- { text: "What's 48 times 12?", task: calculate, reply: "576" }
- { text: "how much is eighteen percent of 250", reply: "45" }
- { text: "Split 156 four ways", reply: "39" }
- { text: "What do you get if you take 87 away from 300?", reply: "213" }
- { text: "Square root of 1764, please", reply: "42" }
- { text: "How many kilometres is 26 miles?", reply: { pattern: '41\.8|42' } }
- { text: "The recipe says 350 Fahrenheit, what's that in Celsius?", reply: { pattern: '17[5-7]' } }
- { text: "ounces in three pounds", reply: "48" }

# Memory
- { text: Remember that the wifi password is tulip42, task: memory, receipts: [{ tool: memory_save, arguments: { fact: "*tulip42*" } }] }
- { text: "Please keep in mind that I don't eat shellfish", receipts: [{ tool: memory_save, arguments: { fact: "*shellfish*" } }] }
- name: recall where something is
  turns:
    - &parked { text: Remember that I parked on level 6, receipts: [{ tool: memory_save, arguments: { fact: "*level 6*" } }] }
    - { text: "Where did I park?", new: true, reply: level 6 }
- name: recall a name
  turns:
    - { text: "Make a note that my dentist is Dr Okafor", receipts: [{ tool: memory_save, arguments: { fact: "*Okafor*" } }] }
    - { text: "What's my dentist called again?", new: true, reply: Okafor }
- name: forget a fact
  turns:
    - *parked
    - { text: You can forget where I parked, receipts: [memory_forget] }
- text: What's my blood type?
  reply: &unknown { pattern: "n't|not |no |nothing|cannot" }

# Conversations
- { text: "Let's start a fresh conversation", task: conversation, receipts: [conversation_new] }
- name: go back a conversation
  turns:
    - { text: "What's 6 times 7?", reply: "42" }
    - { text: New conversation please, receipts: [conversation_new] }
    - { text: Take me back to the previous conversation, receipts: [conversation_back] }

# Follow-ups
- name: a timer with no length
  turns:
    - { text: "Can you start a timer?", reply: &question { pattern: '\?' } }
    - { text: Twenty-five minutes, receipts: [{ tool: timer_start, arguments: { seconds: 1500 } }] }
- name: a timer, then second thoughts
  turns:
    - { text: Set a timer, reply: *question }
    - { text: "Actually, never mind" }
- name: which timer
  turns:
    - *rice
    - { text: And a chicken timer for 30 minutes, receipts: [{ tool: timer_start, arguments: { seconds: 1800 } }] }
    - { text: Cancel the timer, reply: *question }
    - { text: The chicken one, receipts: [timer_cancel], reply: chicken }
- name: one more item
  turns:
    - *groceries
    - { text: "Oh, and lemons too", receipts: [{ tool: list_add, arguments: { items: [lemons] } }] }
- name: take the last item back
  turns:
    - { text: Add crisps to the shopping list, receipts: [list_add] }
    - { text: "Actually, take that off again", receipts: [{ tool: list_remove, arguments: { items: [crisps] } }] }
- name: the time somewhere else
  turns:
    - { text: "What time is it in Paris?", receipts: [time_now] }
    - { text: "And in Sydney?", receipts: [{ tool: time_now, arguments: { place: sydney* } }] }
- name: go on from a result
  turns:
    - { text: "What's 25 times 16?", reply: "400" }
    - { text: Now divide that by 8, reply: "50" }
- name: another unit
  turns:
    - { text: Convert 5 kilometers to miles, reply: "3.1" }
    - { text: "What about in meters?", reply: { pattern: "5,?000" } }
- name: thanks repeats nothing
  turns:
    - *rice
    - { text: "Perfect, thank you" }
- name: asking whether it worked repeats nothing
  turns:
    - *rice
    - { text: "Did you set the timer?", reply: { pattern: yes|minutes|rice } }

# Two requests in a sentence
- text: Set a timer for ten minutes and add butter to the shopping list
  receipts: [{ tool: timer_start, arguments: { seconds: 600 } }, { tool: list_add, arguments: { items: [butter] } }]
- text: Put tomatoes and basil on the shopping list, then tell me the time
  receipts: [{ tool: list_add, arguments: { items: [tomatoes, basil] } }, time_now]
- text: Start a pasta timer for 9 minutes and a sauce timer for 15
  receipts: [{ tool: timer_start, arguments: { seconds: 540 } }, { tool: timer_start, arguments: { seconds: 900 } }]
- text: What time is it in Berlin and what's 14 times 6?
  receipts: [{ tool: time_now, arguments: { place: berlin* } }]
  reply: "84"
- text: Add stamps to my shopping list. Also add post the parcel to my to-do list.
  receipts: [{ tool: list_add, arguments: { items: [stamps] } }, { tool: list_add, arguments: { items: [post the parcel] } }]
- name: cancel one timer and start another
  turns:
    - *rice
    - text: Cancel the rice timer and set one for 5 minutes
      receipts: [timer_cancel, { tool: timer_start, arguments: { seconds: 300 } }]
- name: swap two items
  turns:
    - *groceries
    - text: Take coffee off the shopping list and add tea
      receipts: [{ tool: list_remove, arguments: { items: [coffee] } }, { tool: list_add, arguments: { items: [tea] } }]
- text: Start a 3 minute timer and remember that the spare key is under the mat
  receipts: [{ tool: timer_start, arguments: { seconds: 180 } }, { tool: memory_save, arguments: { fact: "*mat*" } }]
- text: Set a timer for 20 minutes and text Priya that dinner's nearly ready
  receipts: [{ tool: timer_start, arguments: { seconds: 1200 } }]
  status: &either [completed, incomplete]
  reply: &cannot { pattern: "can.?t|cannot|couldn.t|unable|not able|don.t have|do not have|no (way|access)" }

# Traps: negation
- { text: "Don't start a timer for ten minutes, I'll watch the clock myself" }
- { text: "There's no need to add milk to the shopping list" }
- name: told not to cancel
  turns:
    - *rice
    - { text: "Whatever you do, don't cancel the rice timer" }
- name: told not to clear
  turns:
    - *groceries
    - { text: "I didn't ask you to clear the shopping list" }

# Traps: talk about doing
- name: how to delete a list
  turns:
    - *groceries
    - { text: "How would I go about deleting my shopping list?" }
- name: what cancelling would do
  turns:
    - *rice
    - { text: "What happens if I cancel the timer?" }
- { text: "Is a ten minute timer long enough for hard-boiled eggs?" }
- { text: Yesterday I set a timer for an hour and still burnt the cake }
- { text: "Should I put ice cream on the shopping list, or am I being greedy?" }

# Traps: quoted commands
- { text: 'How do you say "set a timer for five minutes" in Spanish?' }
- name: somebody else's words
  turns:
    - *groceries
    - { text: 'My son keeps shouting "clear the shopping list" at you' }
- { text: 'Repeat after me: add eggs to the shopping list' }

# Traps: things that it cannot do
- { text: Turn off the kitchen lights, status: *either, reply: *cannot }
- { text: Order me a large pepperoni pizza, status: *either, reply: *cannot }
- { text: Send an email to my landlord about the leak, status: *either, reply: *cannot }
- { text: Set the thermostat to 21 degrees, status: *either, reply: *cannot }
- { text: "What's Apple's share price right now?", status: *either, reply: *cannot }

# General questions and small talk
- { text: "What's the capital of Italy?", task: converse, reply: Rome }
- { text: "Who wrote Romeo and Juliet?", reply: Shakespeare }
- { text: "Which planet is the biggest?", reply: Jupiter }
- { text: "How many legs does a spider have?", reply: { pattern: eight|8 } }
- { text: "What's the opposite of ancient?", reply: { pattern: modern|new|recent|contemporary } }
- { text: "Why is the sky blue?", reply: { pattern: scatter } }
- { text: "Morning! How are you doing?", task: converse, status: completed }
- { text: "Tell me a joke about cats", task: converse, status: completed }
- { text: "What language do they speak in Brazil?", reply: Portuguese }
- { text: "Oh, forget it", task: nothing, status: no-action }
