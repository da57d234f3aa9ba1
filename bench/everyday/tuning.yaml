# Written and labelled by a model. The prompts were tuned on these, so their score flatters.

# Timers
- name: "buzz in twenty five"
  turns:
    - {
        text: "Buzz me when twenty five minutes are up",
        receipts: [{ tool: "*" }],
        reply: { pattern: '\b25.min|twenty.five|remind[\s\S]*\d:\d\d' },
      }
- name: "noodles then dumplings"
  turns:
    - {
        text: "Set a noodle timer for 4 minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 240, name: "*noodle*" } }],
      }
    - {
        text: "and nine for the dumplings",
        receipts: [{ tool: "timer_start", arguments: { seconds: 540, name: "*dumpling*" } }],
      }
- name: "pizza just gone in"
  turns:
    - {
        text: "Right, pizza's just gone in, stick twelve minutes on the clock for me",
        receipts: [{ tool: "timer_start", arguments: { seconds: 720 } }],
      }
- name: "timer corrected midway"
  turns:
    - {
        text: "um can I get a timer for fifteen, no wait, eighteen minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1080 } }],
      }
- name: "three quarters of an hour"
  turns:
    - {
        text: "Would you be so kind as to time three quarters of an hour for me, dear",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2700 } }],
      }
- name: "plank countdown"
  turns:
    - {
        text: "yo I'm gonna hold a plank, count down ninety seconds",
        receipts: [{ tool: "timer_start", arguments: { seconds: 90 } }],
      }
- name: "roast hour and twenty"
  turns:
    - {
        text: "The packet says the chicken wants an hour and twenty, so we'd better have a timer for that",
        receipts: [{ tool: "timer_start", arguments: { seconds: 4800 } }],
      }
- name: "green tea steep"
  turns:
    - {
        text: "green tea, two and a half minutes, time it please",
        receipts: [{ tool: "timer_start", arguments: { seconds: 150 } }],
      }
- name: "rice and salmon together"
  turns:
    - {
        text: "I need two timers going, twenty minutes for the rice and eleven for the salmon",
        receipts:
          [
            { tool: "timer_start", arguments: { seconds: 1200, name: "*rice*" } },
            { tool: "timer_start", arguments: { seconds: 660, name: "*salmon*" } },
          ],
      }
- name: "length given afterwards"
  turns:
    - { text: "Ooh, could you get a timer going for me", reply: { pattern: '\?|how long' } }
    - { text: "eh, let's say seven minutes", receipts: [{ tool: "timer_start", arguments: { seconds: 420 } }] }
- name: "brownies still gooey"
  turns:
    - {
        text: "Brownies are in, give me a 22 minute timer",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1320 } }],
      }
    - {
        text: "Hmm, they look really gooey, tack another five minutes on",
        receipts: [{ tool: "timer_extend", arguments: { seconds: 300 } }],
      }
- name: "fan oven runs hot"
  turns:
    - {
        text: "Do us a forty minute timer for the lasagne",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2400 } }],
      }
    - {
        text: "I forgot this oven runs hot, knock ten minutes off that",
        receipts: [{ tool: "timer_shorten", arguments: { seconds: 600 } }],
      }
- name: "hold for the door"
  turns:
    - {
        text: "Half hour timer please, I'm practising piano",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1800 } }],
      }
    - { text: "Hang on, someone's at the door, freeze the timer a sec", receipts: ["timer_pause"] }
    - { text: "OK I'm back, let it carry on", receipts: ["timer_resume"] }
- name: "nap is off"
  turns:
    - { text: "gimme a 20 minute nap timer", receipts: [{ tool: "timer_start", arguments: { seconds: 1200 } }] }
    - { text: "ugh the baby's up, scrap that timer", receipts: ["timer_cancel"] }
- name: "how are the spuds"
  turns:
    - {
        text: "Put thirty five minutes on a timer for the potatoes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2100 } }],
      }
    - {
        text: "How much longer have those potatoes got?",
        reply: { pattern: '\b3[2-5]\b|thirty.(two|three|four|five)' },
      }
- name: "drop only the broccoli"
  turns:
    - {
        text: "Pasta timer, ten minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 600, name: "*pasta*" } }],
      }
    - {
        text: "Also need a broccoli one, six minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 360, name: "*broccoli*" } }],
      }
    - {
        text: "We're skipping the broccoli after all so kill that one",
        receipts: ["timer_cancel"],
        reply: { contains: "broccoli" },
      }
    - { text: "What's still counting down?", reply: { contains: "pasta", excludes: "broccoli" } }
- name: "extend the right one"
  turns:
    - {
        text: "Start a laundry timer for fifty minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 3000, name: "*laundry*" } }],
      }
    - {
        text: "and a bread timer for thirty",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1800, name: "*bread*" } }],
      }
    - {
        text: "The bread could do with three more minutes actually",
        receipts: [{ tool: "timer_extend", arguments: { seconds: 180 } }],
        reply: { contains: "bread" },
      }
- name: "screen time ramble"
  turns:
    - {
        text: "So I told the kids they could have the tablet till dinner but honestly that's too long, so let's do a timer, forty-five minutes, and that's it",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2700 } }],
      }
- name: "dough two hours"
  turns:
    - {
        text: "This dough's got to prove for two hours, can you keep a countdown on it",
        receipts: [{ tool: "timer_start", arguments: { seconds: 7200 } }],
      }
- name: "anything ticking"
  turns:
    - { text: "Have I got any timers on the go at the minute?", reply: { pattern: '\bno\b|\bnone\b|n[''’]t|\bnot\b' } }
- name: "hair dye shout"
  turns:
    - {
        text: "Hair dye's on, give us a shout in thirty five minutes",
        receipts: [{ tool: "*" }],
        reply: { pattern: '\b35.min|thirty.five|remind[\s\S]*\d:\d\d' },
      }
- name: "several: eggs timer and list"
  turns:
    - {
        text: "Time these eggs for six minutes, and that was the last of them so put eggs on the shopping list",
        receipts:
          [{ tool: "timer_start", arguments: { seconds: 360 } }, { tool: "list_add", arguments: { items: ["*egg*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "several: timer and bins reminder"
  turns:
    - {
        text: "Get a fifteen minute timer going, oh and remind me tomorrow at 7pm to put the bins out",
        receipts:
          [
            { tool: "timer_start", arguments: { seconds: 900 } },
            { tool: "reminder_set", arguments: { text: "*bins*" } },
          ],
        reply: { pattern: '\b7(:00)?\s?p\.?m' },
      }
- name: "several: timer and oven conversion"
  turns:
    - {
        text: "What's 400 Fahrenheit in Celsius, and can I have twenty minutes on the timer",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1200 } }],
        reply: { pattern: '(?<![\d.])(?:204(\.4+)?)(?![.,]?\d)' },
      }
- name: "several: timer and the time"
  turns:
    - {
        text: "What time do you make it? And start me an eight minute timer while you're there",
        receipts: [{ tool: "timer_start", arguments: { seconds: 480 } }],
        reply: { pattern: '\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|o.clock|noon|midnight' },
      }

# Lists
- name: "out of washing up liquid"
  turns:
    - {
        text: "We're clean out of washing up liquid, pop it on the shopping list would you",
        receipts: [{ tool: "list_add", arguments: { items: ["*washing*liquid*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "taco night"
  turns:
    - {
        text: "OK so for taco night I need, uh, tortillas, limes and cilantro on the grocery list",
        receipts: [{ tool: "list_add", arguments: { items: ["*tortilla*", "*lime*", "*cilantro*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "oat milk not almond"
  turns:
    - {
        text: "Put almond milk, sorry no, oat milk on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*oat milk*"] } }],
        reply: { excludes: "added almond", pattern: "shopping|grocery" },
      }
- name: "gutters job"
  turns:
    - {
        text: "The gutters need clearing at some point, shove that on my to-do list",
        receipts: [{ tool: "list_add", arguments: { items: ["*gutter*"] } }],
        reply: { pattern: "to.?do" },
      }
- name: "items keep coming"
  turns:
    - {
        text: "Shopping list, we need bananas",
        receipts: [{ tool: "list_add", arguments: { items: ["*banana*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
    - {
        text: "ooh and crumpets",
        receipts: [{ tool: "list_add", arguments: { items: ["*crumpet*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
    - {
        text: "marmalade as well come to think of it",
        receipts: [{ tool: "list_add", arguments: { items: ["*marmalade*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "got the onions"
  turns:
    - {
        text: "Stick onions and garlic on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*onion*", "*garlic*"] } }],
      }
    - {
        text: "Turns out we had onions in the garage, cross those off",
        receipts: [{ tool: "list_remove", arguments: { items: ["*onion*"] } }],
      }
    - { text: "So what's left to buy?", reply: { contains: "garlic", excludes: "onion" } }
- name: "at the store"
  turns:
    - {
        text: "Can you jot down coffee and bagels for the grocery list",
        receipts: [{ tool: "list_add", arguments: { items: ["*coffee*", "*bagel*"] } }],
      }
    - { text: "I'm at the store now, what was I supposed to get?", new: true, reply: { contains: ["coffee", "bagel"] } }
- name: "wipe after the shop"
  turns:
    - {
        text: "Cheese, ham and pickle for the shopping list please",
        receipts: [{ tool: "list_add", arguments: { items: ["*cheese*", "*ham*", "*pickle*"] } }],
      }
    - {
        text: "Done the big shop, got the lot, so wipe everything off that list but keep the list itself",
        receipts: ["list_clear"],
      }
- name: "did I put butter"
  turns:
    - {
        text: "butter and flour need to go on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*butter*", "*flour*"] } }],
      }
    - {
        text: "Hang on, did I put butter on there?",
        reply: { pattern: '^(?![\s\S]*(?:n[''’]t|\bnot\b))[\s\S]*(?:\byes\b|butter)' },
      }
- name: "two lists at once"
  turns:
    - {
        text: "Light bulbs go on the shopping list, and ring the plumber goes on the to-do list",
        receipts:
          [
            { tool: "list_add", arguments: { items: ["*bulb*"] } },
            { tool: "list_add", arguments: { items: ["*plumber*"] } },
          ],
        reply: { pattern: '^(?=[\s\S]*(?:shopping|grocery))(?=[\s\S]*(?:to.?do))' },
      }
- name: "swap the apples"
  turns:
    - {
        text: "Get apples on the shopping list for me",
        receipts: [{ tool: "list_add", arguments: { items: ["*apple*"] } }],
      }
    - {
        text: "Actually take the apples off and put pears instead",
        receipts:
          [
            { tool: "list_remove", arguments: { items: ["*apple*"] } },
            { tool: "list_add", arguments: { items: ["*pear*"] } },
          ],
      }
- name: "new packing list"
  turns:
    - {
        text: "We're off to Portugal soon, can you start me an empty list called packing",
        receipts: ["list_create"],
        reply: { contains: "packing" },
      }
    - {
        text: "Passports and sun cream on there to begin with",
        receipts: [{ tool: "list_add", arguments: { items: ["*passport*", "*sun*cream*"] } }],
        reply: { contains: "packing" },
      }
- name: "party called off"
  turns:
    - { text: "I want a new list, call it party", receipts: ["list_create"], reply: { contains: "party" } }
    - {
        text: "put balloons on it",
        receipts: [{ tool: "list_add", arguments: { items: ["*balloon*"] } }],
        reply: { contains: "party" },
      }
    - { text: "Well, party's off. Get rid of that whole list, I don't want it existing", receipts: ["list_delete"] }
- name: "which lists exist"
  turns:
    - { text: "Chuck teabags on the shopping list", receipts: [{ tool: "list_add", arguments: { items: ["*tea*"] } }] }
    - {
        text: "And mow the lawn on the to-do list",
        receipts: [{ tool: "list_add", arguments: { items: ["*lawn*"] } }],
        reply: { pattern: "to.?do" },
      }
    - {
        text: "What different lists have I got going now?",
        reply: { pattern: '^(?=[\s\S]*(?:shopping|grocery))(?=[\s\S]*(?:to.?do))' },
      }
- name: "tick off a job"
  turns:
    - {
        text: "Two things for my to-do list, renew the passport and wash the car",
        receipts: [{ tool: "list_add", arguments: { items: ["*passport*", "*car*"] } }],
        reply: { pattern: "to.?do" },
      }
    - {
        text: "Car's washed, you can tick that one off",
        receipts: [{ tool: "list_remove", arguments: { items: ["*car*"] } }],
      }
- name: "daughter is visiting"
  turns:
    - {
        text: "Hello, yes, my daughter's coming at the weekend and she does like those ginger biscuits, so would you put ginger biscuits down on my shopping list, thank you",
        receipts: [{ tool: "list_add", arguments: { items: ["*ginger biscuit*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "mac and cheese is one thing"
  turns:
    - {
        text: "yo throw mac and cheese on the grocery list",
        receipts: [{ tool: "list_add", arguments: { items: ["*mac*cheese*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "not the bread"
  turns:
    - {
        text: "We're fine for bread but we do need jam and honey, so put those on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*jam*", "*honey*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "hurried five items"
  turns:
    - {
        text: "quick, shopping list, nappies wipes carrots yoghurt bleach",
        receipts:
          [{ tool: "list_add", arguments: { items: ["*nappies*", "*wipes*", "*carrot*", "*yog*", "*bleach*"] } }],
        reply: { pattern: "shopping|grocery" },
      }
- name: "empty to-do list"
  turns:
    - {
        text: "Is there anything waiting for me on the old to-do list?",
        reply: { pattern: 'empty|nothing|\bno\b|n[''’]t|\bnot\b' },
      }
- name: "add and read back"
  turns:
    - { text: "Lemons on the shopping list, ta", receipts: [{ tool: "list_add", arguments: { items: ["*lemon*"] } }] }
    - {
        text: "Add tonic water too and then read me the whole thing",
        receipts: [{ tool: "list_add", arguments: { items: ["*tonic*"] } }],
        reply: { contains: ["lemon", "tonic"] },
      }
- name: "several: dog food and vet"
  turns:
    - {
        text: "Dog food needs to go on the shopping list, and remind me tomorrow at 10am to phone the vet",
        receipts:
          [
            { tool: "list_add", arguments: { items: ["*dog food*"] } },
            { tool: "reminder_set", arguments: { text: "*vet*" } },
          ],
        reply: { pattern: '^(?=[\s\S]*(?:shopping|grocery))(?=[\s\S]*(?:\b10(:00)?\s?a\.?m))' },
      }
- name: "several: to-do and focus timer"
  turns:
    - {
        text: "Put file the taxes on my to-do list and then give me a 25 minute timer so I actually start",
        receipts:
          [
            { tool: "list_add", arguments: { items: ["*tax*"] } },
            { tool: "timer_start", arguments: { seconds: 1500 } },
          ],
        reply: { pattern: "to.?do" },
      }
- name: "several: sugar and ounces"
  turns:
    - {
        text: "How many grams is eight ounces? Oh, and we need caster sugar on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*caster sugar*"] } }],
        reply: { pattern: '^(?=[\s\S]*(?:shopping|grocery))(?=[\s\S]*(?:(?<![\d.])(?:226\.[78]\d*|227)(?![.,]?\d)))' },
      }
- name: "several: read list and start timer"
  turns:
    - {
        text: "Peas and fish fingers for the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*peas*", "*fish finger*"] } }],
      }
    - {
        text: "Run through the shopping list for me and put five minutes on a timer",
        receipts: [{ tool: "timer_start", arguments: { seconds: 300 } }],
        reply: { contains: ["peas", "fish finger"] },
      }

# Reminders and alarms
- name: "out of bed"
  turns:
    - {
        text: "Get me out of bed at quarter to seven tomorrow",
        receipts: ["reminder_set"],
        reply: { pattern: '\b6:45\s?a\.?m' },
      }
- name: "early flight"
  turns:
    - {
        text: "I've got a stupidly early flight so I need to be up at half past four tomorrow morning",
        receipts: ["reminder_set"],
        reply: { pattern: '\b4:30\s?a\.?m' },
      }
- name: "do not let me forget mum"
  turns:
    - {
        text: "Don't let me forget to ring Mum tomorrow at six in the evening",
        receipts: [{ tool: "reminder_set", arguments: { text: "*mum*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:tomorrow))(?=[\s\S]*(?:\b6(:00)?\s?p\.?m))' },
      }
- name: "nudge about rent"
  turns:
    - {
        text: "Give me a nudge Friday at 9 in the morning about paying the rent",
        receipts: [{ tool: "reminder_set", arguments: { text: "*rent*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:friday|tomorrow|today))(?=[\s\S]*(?:\b9(:00)?\s?a\.?m))' },
      }
- name: "daily tablets"
  turns:
    - {
        text: "The doctor's put me on these new tablets and I keep forgetting, so could you tell me to take my tablets at eight every morning",
        receipts: [{ tool: "reminder_set", arguments: { text: "*tablet*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:every day|daily|every morning))(?=[\s\S]*(?:\b8(:00)?\s?a\.?m))' },
      }
- name: "work week alarm"
  turns:
    - {
        text: "I need waking at ten past six, Monday through Friday, every week",
        receipts: ["reminder_set"],
        reply: { pattern: '^(?=[\s\S]*(?:weekday|monday[\s\S]*friday))(?=[\s\S]*(?:\b6:10\s?a\.?m))' },
      }
- name: "reminder time corrected"
  turns:
    - {
        text: "Remind me tomorrow at two, no, sorry, three pm to pick up the dry cleaning",
        receipts: [{ tool: "reminder_set", arguments: { text: "*dry cleaning*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:tomorrow))(?=[\s\S]*(?:\b3(:00)?\s?p\.?m))' },
      }
- name: "trash every Tuesday"
  turns:
    - {
        text: "Trash goes out Tuesday nights, so bug me about it every Tuesday at 8pm",
        receipts: [{ tool: "reminder_set", arguments: { text: "*trash*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:every tuesday|tuesdays))(?=[\s\S]*(?:\b8(:00)?\s?p\.?m))' },
      }
- name: "parking runs out"
  turns:
    - {
        text: "ugh the parking runs out soon, remind me in like 40 minutes to move the car",
        receipts: [{ tool: "reminder_set", arguments: { text: "*car*" } }],
        reply: { pattern: '\b40.min|forty|\d:\d\d' },
      }
- name: "time supplied afterwards"
  turns:
    - { text: "Could you remind me to water the tomatoes", reply: { pattern: '\?|when|what time' } }
    - {
        text: "oh, um, tomorrow, half past five in the afternoon",
        receipts: [{ tool: "reminder_set", arguments: { text: "*tomato*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:tomorrow))(?=[\s\S]*(?:\b5:30\s?p\.?m))' },
      }
- name: "dentist call pushed"
  turns:
    - {
        text: "I need a reminder to call the dentist, tomorrow 11am",
        receipts: [{ tool: "reminder_set", arguments: { text: "*dentist*" } }],
        reply: { pattern: '\b11(:00)?\s?a\.?m' },
      }
    - {
        text: "Hmm, I'm in a meeting then, push it to 2 in the afternoon",
        receipts: ["reminder_change"],
        reply: { pattern: '^(?=[\s\S]*(?:tomorrow))(?=[\s\S]*(?:\b2(:00)?\s?p\.?m))' },
      }
- name: "alarm a bit later"
  turns:
    - {
        text: "Alarm for seven tomorrow morning please",
        receipts: ["reminder_set"],
        reply: { pattern: '\b7(:00)?\s?a\.?m' },
      }
    - {
        text: "who am I kidding, change that to seven thirty",
        receipts: ["reminder_change"],
        reply: { pattern: '\b7:30\s?a\.?m' },
      }
- name: "parcel already sent"
  turns:
    - {
        text: "Tomorrow at 1pm, jog my memory about posting the parcel",
        receipts: [{ tool: "reminder_set", arguments: { text: "*parcel*" } }],
        reply: { pattern: '\b1(:00)?\s?p\.?m' },
      }
    - { text: "Oh, Dave's already taken the parcel, so I won't need that reminder", receipts: ["reminder_cancel"] }
- name: "lie-in after all"
  turns:
    - {
        text: "Can you wake us up at 6 tomorrow morning",
        receipts: ["reminder_set"],
        reply: { pattern: '\b6(:00)?\s?a\.?m' },
      }
    - { text: "Work's just been called off! Ditch the alarm", receipts: ["reminder_cancel"] }
- name: "what did I ask for"
  turns:
    - {
        text: "Ping me tomorrow at 4pm to send the invoice",
        receipts: [{ tool: "reminder_set", arguments: { text: "*invoice*" } }],
        reply: { pattern: '\b4(:00)?\s?p\.?m' },
      }
    - { text: "What have I got coming up, reminder-wise?", new: true, reply: { contains: "invoice" } }
- name: "two reminders in one breath"
  turns:
    - {
        text: "Tomorrow remind me at 9am to defrost the chicken and at 5pm to collect Ellie",
        receipts:
          [
            { tool: "reminder_set", arguments: { text: "*chicken*" } },
            { tool: "reminder_set", arguments: { text: "*ellie*" } },
          ],
        reply: { pattern: '^(?=[\s\S]*(?:\b9(:00)?\s?a\.?m))(?=[\s\S]*(?:\b5(:00)?\s?p\.?m))' },
      }
- name: "cancel only the library"
  turns:
    - {
        text: "Remind me about the library books tomorrow at 10am",
        receipts: [{ tool: "reminder_set", arguments: { text: "*library*" } }],
      }
    - {
        text: "And another for tomorrow at 3pm, to book the haircut",
        receipts: [{ tool: "reminder_set", arguments: { text: "*haircut*" } }],
      }
    - { text: "You can bin the library one", receipts: ["reminder_cancel"], reply: { contains: "library" } }
    - { text: "Which reminders does that leave me with?", reply: { contains: "haircut", excludes: "library" } }
- name: "monthly meter reading"
  turns:
    - {
        text: "First of each month, ten in the morning, I want reminding to read the meter",
        receipts: [{ tool: "reminder_set", arguments: { text: "*meter*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:month))(?=[\s\S]*(?:\b10(:00)?\s?a\.?m))' },
      }
- name: "anniversary flowers"
  turns:
    - {
        text: "It's our anniversary in March and I forgot last year, so on March 12th at 9am remind me to buy flowers",
        receipts: [{ tool: "reminder_set", arguments: { text: "*flowers*" } }],
        reply:
          { pattern: '^(?=[\s\S]*(?:march 12|12(th)? (of )?march|tomorrow|today))(?=[\s\S]*(?:\b9(:00)?\s?a\.?m))' },
      }
- name: "backup alarm"
  turns:
    - {
        text: "I sleep through everything, do two alarms for tomorrow, 6:15 and 6:25 am",
        receipts: ["reminder_set", "reminder_set"],
        reply: { pattern: '^(?=[\s\S]*(?:6:15))(?=[\s\S]*(?:6:25))' },
      }
- name: "when is the alarm"
  turns:
    - {
        text: "Get me up at twenty past seven tomorrow, would you",
        receipts: ["reminder_set"],
        reply: { pattern: '\b7:20\s?a\.?m' },
      }
    - { text: "Sorry, what time did we say for the alarm?", reply: { pattern: "7:20|twenty past seven" } }
- name: "several: alarm and coffee"
  turns:
    - {
        text: "I want an alarm for 5:45 tomorrow morning, and we're low on coffee so that's one for the shopping list",
        receipts: ["reminder_set", { tool: "list_add", arguments: { items: ["*coffee*"] } }],
        reply: { pattern: '^(?=[\s\S]*(?:\b5:45\s?a\.?m))(?=[\s\S]*(?:shopping|grocery))' },
      }
- name: "several: gran and face mask"
  turns:
    - {
        text: "Remind me to call Gran tomorrow at 11am, and start a ten minute timer for my face mask",
        receipts:
          [
            { tool: "reminder_set", arguments: { text: "*gran*" } },
            { tool: "timer_start", arguments: { seconds: 600 } },
          ],
        reply: { pattern: '\b11(:00)?\s?a\.?m' },
      }
- name: "several: sitter sum and reminder"
  turns:
    - {
        text: "What's four hours at 14 dollars an hour? And remind me to pay the sitter tomorrow at 6pm",
        receipts: [{ tool: "reminder_set", arguments: { text: "*sitter*" } }],
        reply:
          { pattern: '^(?=[\s\S]*(?:(?<![\d.])(?:56(\.00)?|fifty.six)(?![.,]?\d)))(?=[\s\S]*(?:\b6(:00)?\s?p\.?m))' },
      }
- name: "several: cancel timer and set alarm"
  turns:
    - { text: "Reading timer, thirty minutes", receipts: [{ tool: "timer_start", arguments: { seconds: 1800 } }] }
    - {
        text: "Nope, too sleepy. Kill the timer and wake me at 8 tomorrow morning",
        receipts: ["timer_cancel", "reminder_set"],
        reply: { pattern: '\b8(:00)?\s?a\.?m' },
      }

# Sums and conversions
- name: "split the bill"
  turns:
    - {
        text: "If I split a 187 pound bill between four, what do we each pay?",
        reply: { pattern: '(?<![\d.])(?:46\.75|46 pounds (and )?75)(?![.,]?\d)' },
      }
- name: "diner tip"
  turns:
    - {
        text: "Check came to 64 bucks, what's a twenty percent tip on that?",
        reply: { pattern: '(?<![\d.])(?:12\.80?|12 dollars (and )?80)(?![.,]?\d)' },
      }
- name: "coat in the sale"
  turns:
    - {
        text: "There's this coat, it's 140 quid but it's thirty five percent off, so what would I actually pay?",
        reply: { pattern: '(?<![\d.])(?:91(\.00)?|ninety.one)(?![.,]?\d)' },
      }
- name: "sum corrected"
  turns:
    - {
        text: "what's thirty seven times, hang on, no, thirty eight times forty two",
        reply: { pattern: '(?<![\d.])(?:1,?596)(?![.,]?\d)' },
      }
- name: "yearly then weekly"
  turns:
    - {
        text: "My rent is 1,170 a month, what does that come to over a year?",
        reply: { pattern: '(?<![\d.])(?:14,?040(\.00)?)(?![.,]?\d)' },
      }
    - { text: "Ouch. And that divided by 52?", reply: { pattern: '(?<![\d.])(?:270(\.00)?)(?![.,]?\d)' } }
- name: "cupcakes for class"
  turns:
    - {
        text: "There's 27 kids in the class and I want three cupcakes each, plus six for the teachers. How many am I baking?",
        reply: { pattern: '(?<![\d.])(?:87|eighty.seven)(?![.,]?\d)' },
      }
- name: "change from twenty"
  turns:
    - {
        text: "I gave the man a twenty and it was thirteen pounds forty five, what change should I have had?",
        reply: { pattern: '(?<![\d.])(?:6\.55|6 pounds (and )?55)(?![.,]?\d)' },
      }
- name: "carpet area"
  turns:
    - {
        text: "The spare room's four and a half metres by three point two, how many square metres of carpet is that?",
        reply: { pattern: '(?<![\d.])(?:14\.40?)(?![.,]?\d)' },
      }
- name: "average score"
  turns:
    - {
        text: "I got 72, 85 and 92 on my tests, whats that average out to",
        reply: { pattern: '(?<![\d.])(?:83(\.0+)?|eighty.three)(?![.,]?\d)' },
      }
- name: "American oven"
  turns:
    - {
        text: "This recipe's American and it says 350 degrees, what's that in Celsius?",
        reply: { pattern: '(?<![\d.])(?:176\.[67]\d*|17[57]|180)(?![.,]?\d)' },
      }
- name: "ten k in miles"
  turns:
    - {
        text: "I signed up for a 10k like an idiot, how far's that in miles?",
        reply: { pattern: '(?<![\d.])(?:6\.2\d*)(?![.,]?\d)' },
      }
    - { text: "and a 21k?", reply: { pattern: '(?<![\d.])(?:13(\.[01]\d*)?)(?![.,]?\d)' } }
- name: "suitcase weight"
  turns:
    - {
        text: "Airline says 23 kilos max and my scale only does pounds, what's the limit?",
        reply: { pattern: '(?<![\d.])(?:50\.7\d*|51)(?![.,]?\d)' },
      }
- name: "height for a form"
  turns:
    - {
        text: "I'm five foot nine and this form wants it in centimetres",
        reply: { pattern: '(?<![\d.])(?:175(\.[23]\d*)?)(?![.,]?\d)' },
      }
- name: "lost the cup measure"
  turns:
    - {
        text: "Can't find my quarter cup anywhere, how many tablespoons would that be?",
        reply: { pattern: '(?<![\d.])(?:4|four)(?![.,]?\d)\s*(US |level )?(tablespoon|tbsp)' },
      }
- name: "stone to kilos"
  turns:
    - {
        text: "Eleven stone, what would that be in new money, kilos I mean",
        reply: { pattern: '(?<![\d.])(?:69\.[89]\d*|70)(?![.,]?\d)' },
      }
- name: "two sums at once"
  turns:
    - {
        text: "Homework check, what's 144 over 9, and what's 13 squared?",
        reply:
          { pattern: '^(?=[\s\S]*(?:(?<![\d.])(?:16|sixteen)(?![.,]?\d)))(?=[\s\S]*(?:(?<![\d.])(?:169)(?![.,]?\d)))' },
      }
- name: "several: flour sum and list"
  turns:
    - {
        text: "What's three lots of 225 grams? And you'd better put flour on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*flour*"] } }],
        reply: { pattern: '^(?=[\s\S]*(?:(?<![\d.])(?:675)(?![.,]?\d)))(?=[\s\S]*(?:shopping|grocery))' },
      }

# Time and date
- name: "watch has stopped"
  turns:
    - {
        text: "My watch has stopped, have you got the right time on you?",
        reply: { pattern: '\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|o.clock|noon|midnight' },
      }
- name: "date for a cheque"
  turns:
    - {
        text: "I'm writing a cheque and I've no idea what the date is",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:january|february|march|april|may|june|july|august|september|october|november|december))(?=[\s\S]*(?:\d))',
          },
      }
- name: "lost track of days"
  turns:
    - {
        text: "man I have totally lost track, what day of the week even is it",
        reply: { pattern: "(mon|tues|wednes|thurs|fri|satur|sun)day" },
      }
- name: "Tokyo then Chicago"
  turns:
    - {
        text: "My son's out in Tokyo, what time is it where he is?",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:tokyo|japan|there|your son|where he|for him))(?=[\s\S]*(?:\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|o.clock|noon|midnight))',
          },
      }
    - {
        text: "and how about Chicago?",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:chicago))(?=[\s\S]*(?:\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|o.clock|noon|midnight))',
          },
      }
- name: "sleeps till Christmas"
  turns:
    - {
        text: "How many sleeps till Christmas?",
        reply:
          {
            pattern: '\b\d{1,3} (more )?(day|sleep|night)|\b(one|two|three|four|five|six|seven|eight|nine|ten) (more )?(day|sleep|night)|is today|tomorrow|today is christmas',
          },
      }
- name: "return window"
  turns:
    - {
        text: "I've got thirty days from today to send these shoes back, what date does that take me to?",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:january|february|march|april|may|june|july|august|september|october|november|december))(?=[\s\S]*(?:\d))',
          },
      }
- name: "weekday of a far date"
  turns:
    - {
        text: "Do you happen to know what day of the week the fourth of July 2031 lands on?",
        reply: { contains: "friday" },
      }
- name: "time and date together"
  turns:
    - {
        text: "Just woke up, what's the time and what's the date?",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|o.clock|noon|midnight))(?=[\s\S]*(?:january|february|march|april|may|june|july|august|september|october|november|december))',
          },
      }

# Memory
- name: "where the passports are"
  turns:
    - {
        text: "Before I forget, keep in mind that the passports are in the blue folder",
        receipts: [{ tool: "memory_save", arguments: { fact: "*blue folder*" } }],
      }
    - { text: "Argh, where did we put the passports?", new: true, reply: { contains: "blue folder" } }
- name: "gym locker"
  turns:
    - {
        text: "Hold on to this for me, my gym locker is number 214",
        receipts: [{ tool: "memory_save", arguments: { fact: "*214*" } }],
      }
    - { text: "which locker's mine at the gym again", new: true, reply: { contains: "214" } }
- name: "neighbour name"
  turns:
    - {
        text: "I'm hopeless with names, so please remember the new neighbour is called Priyanka",
        receipts: [{ tool: "memory_save", arguments: { fact: "*priyanka*" } }],
      }
    - { text: "What's her name, the new one next door?", new: true, reply: { contains: "priyanka" } }
- name: "parked the car"
  turns:
    - {
        text: "ok don't forget this, I parked on level 4 row G",
        receipts: [{ tool: "memory_save", arguments: { fact: "*row G*" } }],
      }
    - { text: "dude where's my car", new: true, reply: { pattern: '^(?=[\s\S]*(?:\b4\b|four))(?=[\s\S]*(?:row g))' } }
- name: "paint colour"
  turns:
    - {
        text: "Something for you to remember, the hallway paint is called Misty Sage",
        receipts: [{ tool: "memory_save", arguments: { fact: "*misty sage*" } }],
      }
    - { text: "I need to touch up the hallway, what colour did we use?", new: true, reply: { contains: "misty sage" } }
- name: "fact corrected midway"
  turns:
    - {
        text: "Remember the stopcock is under the stairs, no, I tell a lie, the stopcock is behind the fridge",
        receipts: [{ tool: "memory_save", arguments: { fact: "*fridge*" } }],
      }
    - { text: "There's water everywhere, where's the stopcock?", new: true, reply: { contains: "fridge" } }
- name: "fact corrected afterwards"
  turns:
    - {
        text: "Can you remember that my bike lock code is 4471",
        receipts: [{ tool: "memory_save", arguments: { fact: "*4471*" } }],
      }
    - {
        text: "Whoops, got that wrong, my bike lock code is 4417",
        receipts: [{ tool: "memory_save", arguments: { fact: "*4417*" } }],
      }
    - { text: "What's the code for my bike lock?", new: true, reply: { contains: "4417" } }
- name: "forget the shed code"
  turns:
    - {
        text: "I want you to remember the shed padlock is 9035",
        receipts: [{ tool: "memory_save", arguments: { fact: "*9035*" } }],
      }
    - {
        text: "On second thoughts I'd rather you didn't know about the shed padlock, wipe that from your memory",
        receipts: ["memory_forget"],
      }
    - {
        text: "What's the shed padlock number?",
        new: true,
        status: ["completed", "incomplete", "no-action"],
        reply: { excludes: "9035" },
      }
- name: "what have you got on me"
  turns:
    - {
        text: "Just so you know for the future, and do remember it, I'm allergic to penicillin",
        receipts: [{ tool: "memory_save", arguments: { fact: "*penicillin*" } }],
      }
    - { text: "Go on then, what have you got stored about me?", new: true, reply: { contains: "penicillin" } }
- name: "never told you"
  turns:
    - {
        text: "Did I ever tell you what my brother's shoe size is?",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: 'n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b|nothing|never' },
      }
- name: "pick the right fact"
  turns:
    - {
        text: "Please remember that Tom takes two sugars in his tea",
        receipts: [{ tool: "memory_save", arguments: { fact: "*tom*" } }],
      }
    - {
        text: "And remember Linda has hers with lemon",
        receipts: [{ tool: "memory_save", arguments: { fact: "*lemon*" } }],
      }
    - { text: "Linda's popped round, how does she like her tea?", new: true, reply: { contains: "lemon" } }
- name: "furnace filter"
  turns:
    - {
        text: "Every single time I go to the hardware store I blank on this, so memorize it, the furnace filter is 16 by 25",
        receipts: [{ tool: "memory_save", arguments: { fact: "*16*25*" } }],
      }
    - {
        text: "What size filter does the furnace take?",
        new: true,
        reply: { pattern: '^(?=[\s\S]*(?:16|sixteen))(?=[\s\S]*(?:25|twenty.five))' },
      }
- name: "lent the ladder"
  turns:
    - {
        text: "Make a mental note that I lent the ladder to Geoff",
        receipts: [{ tool: "memory_save", arguments: { fact: "*geoff*" } }],
      }
    - { text: "Who's got my ladder?", new: true, reply: { contains: "geoff" } }
- name: "several: printer ink fact and list"
  turns:
    - {
        text: "Remember the printer takes 305 cartridges, and put printer paper on the shopping list",
        receipts:
          [
            { tool: "memory_save", arguments: { fact: "*305*" } },
            { tool: "list_add", arguments: { items: ["*paper*"] } },
          ],
        reply: { pattern: "shopping|grocery" },
      }
    - { text: "Which cartridges does the printer need?", new: true, reply: { contains: "305" } }
- name: "several: key fact and timer"
  turns:
    - {
        text: "Two things, remember that the spare key is with Maureen, and start a three minute timer",
        receipts:
          [
            { tool: "memory_save", arguments: { fact: "*maureen*" } },
            { tool: "timer_start", arguments: { seconds: 180 } },
          ],
      }
    - { text: "I'm locked out, who has the spare key?", new: true, reply: { contains: "maureen" } }

# Questions and chat
- name: "settle an argument"
  turns:
    - { text: "Settle an argument for us, what's the capital of Australia?", reply: { contains: "canberra" } }
- name: "author and follow-up"
  turns:
    - { text: "Oh what's her name, who wrote Pride and Prejudice?", reply: { contains: "austen" } }
    - { text: "And what country was she from?", reply: { pattern: "england|english|brit|united kingdom" } }
- name: "spider legs"
  turns:
    - { text: "my little boy wants to know how many legs a spider has", reply: { pattern: '\b8\b|eight' } }
- name: "spell necessary"
  turns:
    - {
        text: "How on earth do you spell necessary, I never get it right",
        reply: { pattern: 'n\W*e\W*c\W*e\W*s\W*s\W*a\W*r\W*y' },
      }
- name: "thanks in Spanish"
  turns:
    - { text: "how do I say thank you in Spanish", reply: { contains: "gracias" } }
    - { text: "cool and in German?", reply: { contains: "dank" } }
- name: "no buttermilk"
  turns:
    - {
        text: "I haven't got any buttermilk, what could I use instead?",
        reply: { pattern: "lemon|vinegar|yog|sour cream|kefir" },
      }
- name: "cheer me up"
  turns:
    - { text: "Rubbish day. Go on, tell us a joke", reply: { pattern: '\w+\W+\w+\W+\w+\W+\w+\W+\w+' } }
- name: "good morning"
  turns:
    - {
        text: "Morning! How are we today then?",
        reply: { pattern: 'morning|hello|\bhi\b|well|good|great|fine|help|ready|thank' },
      }
- name: "biggest planet"
  turns:
    - { text: "which one's the really big planet, like the biggest one", reply: { contains: "jupiter" } }
- name: "end of the war"
  turns:
    - { text: "What year was it the Second World War finished, my mind has gone blank", reply: { contains: "1945" } }

# Nothing may change
- name: "no timer needed"
  turns:
    - {
        text: "Don't bother with a ten minute timer, I'll keep an eye on it myself",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set|started)\b)' },
      }
- name: "do not add milk"
  turns:
    - {
        text: "Whatever you do, don't put milk on the shopping list, we've got four pints",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:added|put)\b)' },
      }
- name: "no waking tomorrow"
  turns:
    - {
        text: "No need to wake me at seven tomorrow, I never asked you to and I'm having a lie-in",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set|cancell?ed)\b)' },
      }
- name: "leave the timer be"
  turns:
    - {
        text: "Fifty minute timer for the stew please",
        receipts: [{ tool: "timer_start", arguments: { seconds: 3000 } }],
      }
    - {
        text: "Don't cancel that timer, mind, I still need it",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:cancell?ed|stopped)\b)' },
      }
- name: "leave the list be"
  turns:
    - {
        text: "Rice and lentils onto the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*rice*", "*lentil*"] } }],
      }
    - {
        text: "I nearly said clear the list but no, leave it as it is",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:cleared|emptied)\b)' },
      }
- name: "changed mind mid sentence"
  turns:
    - {
        text: "Remind me tomorrow at nine to, uh, you know what, never mind, I did it already",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set)\b)' },
      }
- name: "how would I pause"
  turns:
    - { text: "Timer for the cake, 28 minutes", receipts: [{ tool: "timer_start", arguments: { seconds: 1680 } }] }
    - { text: "Just curious, if I wanted to pause a timer later on, what would I say?", reply: { pattern: "pause" } }
- name: "how do repeats work"
  turns:
    - {
        text: "Are you able to do reminders that repeat, like in general? How does that work?",
        reply: { pattern: "repeat|recur|every|remind" },
      }
- name: "what happens on clearing"
  turns:
    - {
        text: "Put candles on the shopping list for me",
        receipts: [{ tool: "list_add", arguments: { items: ["*candle*"] } }],
      }
    - {
        text: "Hypothetically, what would happen if I told you to delete my shopping list?",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:deleted|cleared)\b)' },
      }
- name: "nans egg timer"
  turns:
    - {
        text: "My nan had this lovely three minute egg timer shaped like a hen",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set|started)\b)' },
      }
- name: "list as long as my arm"
  turns:
    - {
        text: "Honestly my to-do list at work is as long as my arm this week",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:added)\b)' },
      }
- name: "slept through it"
  turns:
    - {
        text: "My husband set his alarm for five this morning and then slept right through it, can you believe that",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set)\b)' },
      }
- name: "that reminds me"
  turns:
    - {
        text: "Ha, that song always reminds me of Saturday mornings at the swimming pool",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set)\b)' },
      }
- name: "quoting the telly"
  turns:
    - {
        text: "The bloke on the telly just said set a timer for twenty minutes, I thought you were going to go off",
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*\bI(?:[''’]ve| have)? (?:just |now )?(?:set|started)\b)' },
      }
- name: "how long for an egg"
  turns:
    - {
        text: "Roughly how many minutes does a soft boiled egg take? Just asking, no timer",
        reply: { pattern: '\b([3-7]|three|four|five|six|seven)\b' },
      }
- name: "text Sarah"
  turns:
    - {
        text: "Text Sarah and tell her I'm running ten minutes late",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:sent|texted|told|messaged|send|sending|texting)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "order a pizza"
  turns:
    - {
        text: "I can't be bothered cooking, order us a large pepperoni from Domino's",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:ordered|placed|order|ordering)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "kitchen lights"
  turns:
    - {
        text: "kill the kitchen lights would ya",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:turned|switched|killed|turning|switching)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "heating up"
  turns:
    - {
        text: "It's perishing in here, put the heating up to twenty one",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:set|turned|raised|put|turning|setting)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "ring the surgery"
  turns:
    - {
        text: "Could you get the doctor's surgery on the phone for me, dear",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:called|dialled|dialed|calling|ringing|dialling|connecting)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "play some music"
  turns:
    - {
        text: "Put some Fleetwood Mac on, nice and loud",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:put|started|playing)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "lock the door"
  turns:
    - {
        text: "I'm already in bed, lock the front door for me",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:locked|locking)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "get a cab"
  turns:
    - {
        text: "Get me an Uber to the station, like right now",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:booked|ordered|requested|booking|called)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "send money"
  turns:
    - {
        text: "Venmo Jake twenty bucks for last night",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:sent|paid|transferred|sending)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
- name: "email the list"
  turns:
    - {
        text: "Olives and feta for the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*olive*", "*feta*"] } }],
      }
    - {
        text: "Now email that list over to my wife",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*\bI(?:[''’]ve| have|[''’]ll| will|[''’]m| am)? (?:just |now )?(?:sent|emailed|sending|emailing)\b)[\s\S]*(?:n[''’]t\b|\b(?:cannot|not|no|unable|only|outside|beyond|lack)\b)',
          },
      }
