# Written and labelled by a model that had not seen the code. Whoever tunes Sayso does not read these.

- name: "eggs going in"
  turns:
    - {
        text: "right, eggs are going in now, give me six and a half minutes on the clock",
        receipts: [{ tool: "timer_start", arguments: { seconds: 390 } }],
      }

- name: "length corrected midway"
  turns:
    - {
        text: "um can I get a timer for fifteen, no wait, eighteen minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1080 } }],
      }

- name: "three quarters of an hour"
  turns:
    - {
        text: "Would you be a dear and time three quarters of an hour for me, the crumble's just gone in",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2700 } }],
      }

- name: "plank countdown"
  turns:
    - {
        text: "yo count down ninety seconds I'm doing a plank",
        receipts: [{ tool: "timer_start", arguments: { seconds: 90 } }],
      }

- name: "length on the box"
  turns:
    - {
        text: "so the box says bake at 425 for 22 minutes, could you time that",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1320 } }],
      }

- name: "long roast"
  turns:
    - {
        text: "The lamb wants two hours and twenty minutes apparently so pop a timer on for that please",
        receipts: [{ tool: "timer_start", arguments: { seconds: 8400 } }],
      }

- name: "clipped timer"
  turns:
    - { text: "timer. four minutes. go", receipts: [{ tool: "timer_start", arguments: { seconds: 240 } }] }

- name: "hair dye rambling"
  turns:
    - {
        text: "I've just put this hair dye on and last time I forgot and went practically orange, so I need a twenty-five minute timer, thanks",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1500 } }],
      }

- name: "shout in a while"
  turns:
    - {
        text: "give us a shout in twelve minutes would you",
        receipts: [{ tool: "*" }],
        reply: { pattern: '\b(12|twelve)[ -]min|\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|noon|midnight|o.clock' },
      }

- name: "two timers at once"
  turns:
    - {
        text: "I need two timers going, eleven minutes for the spaghetti and seven for the garlic bread",
        receipts:
          [
            { tool: "timer_start", arguments: { seconds: 660, name: "*spaghetti*" } },
            { tool: "timer_start", arguments: { seconds: 420, name: "*garlic*" } },
          ],
      }

- name: "length given when asked"
  turns:
    - { text: "oh hey could you get a timer going for me", reply: { pattern: '\?' } }
    - { text: "eh, like thirty-five minutes", receipts: [{ tool: "timer_start", arguments: { seconds: 2100 } }] }

- name: "brownies need longer"
  turns:
    - {
        text: "brownies are in, time them for twenty-eight minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1680 } }],
      }
    - {
        text: "hmm they look really gooey, give them another five",
        receipts: [{ tool: "timer_extend", arguments: { seconds: 300 } }],
      }

- name: "fan oven runs hot"
  turns:
    - {
        text: "stick forty minutes on the timer for the pie",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2400 } }],
      }
    - {
        text: "oh hang on it's a fan oven, knock eight minutes off that",
        receipts: [{ tool: "timer_shorten", arguments: { seconds: 480 } }],
      }

- name: "doorbell during practice"
  turns:
    - {
        text: "I'm gonna practice piano, put half an hour on the timer",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1800 } }],
      }
    - { text: "ugh someone's at the door, hold the timer a sec", receipts: ["timer_pause"] }
    - { text: "okay I'm back, let it carry on", receipts: ["timer_resume"] }

- name: "timer no longer wanted"
  turns:
    - {
        text: "can you do me a twenty minute timer for a nap",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1200 } }],
      }
    - { text: "nah who am I kidding, I'm not gonna sleep, scrap the timer", receipts: ["timer_cancel"] }

- name: "checking on the laundry"
  turns:
    - {
        text: "laundry's on, do a fifty minute timer for it",
        receipts: [{ tool: "timer_start", arguments: { seconds: 3000 } }],
      }
    - {
        text: "how are we doing on that laundry, much longer to go?",
        reply: { pattern: '\b(4[6-9]|50|fifty|forty[ -](six|seven|eight|nine))\b' },
      }

- name: "cancel one of two"
  turns:
    - {
        text: "start a rice timer, sixteen minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 960, name: "*rice*" } }],
      }
    - {
        text: "and one for the chicken, that's thirty-five",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2100, name: "*chicken*" } }],
      }
    - {
        text: "I've taken the rice off already so you can lose that one",
        receipts: ["timer_cancel"],
        reply: { pattern: "rice" },
      }
    - { text: "which timers have I still got going", reply: { pattern: "chicken" } }

- name: "extend the right one"
  turns:
    - {
        text: "potatoes timer for forty five minutes please",
        receipts: [{ tool: "timer_start", arguments: { seconds: 2700, name: "*potato*" } }],
      }
    - {
        text: "also need nine minutes on a timer for the carrots",
        receipts: [{ tool: "timer_start", arguments: { seconds: 540, name: "*carrot*" } }],
      }
    - {
        text: "the potatoes could do with ten minutes more I reckon",
        receipts: [{ tool: "timer_extend", arguments: { seconds: 600 } }],
        reply: { pattern: "potato" },
      }

- name: "wipe every timer"
  turns:
    - {
        text: "gimme a ten minute timer for the sauce",
        receipts: [{ tool: "timer_start", arguments: { seconds: 600 } }],
      }
    - {
        text: "and a fourteen minute one for the noodles",
        receipts: [{ tool: "timer_start", arguments: { seconds: 840 } }],
      }
    - { text: "you know what, we're eating out, kill all the timers", receipts: ["timer_cancel"] }
    - {
        text: "any timers still on?",
        reply: { pattern: 'n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately' },
      }

- name: "half a minute more"
  turns:
    - {
        text: "tea's brewing, could you time four minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 240 } }],
      }
    - {
        text: "I like it strong actually, tack on half a minute",
        receipts: [{ tool: "timer_extend", arguments: { seconds: 30 } }],
      }

- name: "hour and a quarter"
  turns:
    - {
        text: "The parking meter runs out in an hour and a half so, um, make it a timer for an hour and a quarter to be safe",
        receipts: [{ tool: "timer_start", arguments: { seconds: 4500 } }],
      }

- name: "several: pizza and mozzarella"
  turns:
    - {
        text: "pizza's in so time thirteen minutes, oh and that was the last of the mozzarella so put that on the shopping list",
        receipts:
          [
            { tool: "timer_start", arguments: { seconds: 780 } },
            { tool: "list_add", arguments: { items: ["*mozzarella*"] } },
          ],
        reply: { pattern: "shopping|grocer" },
      }

- name: "several: timer and oven conversion"
  turns:
    - {
        text: "start a 25 minute timer and while you're at it what's 200 celsius in fahrenheit",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1500 } }],
        reply: { pattern: '(?<![\d.,])(?:392)(?![.,]?\d)' },
      }

- name: "several: homework and the coach"
  turns:
    - {
        text: "could you put forty minutes on the timer for Ellie's homework and also remind me tomorrow at 10 am to email her coach",
        receipts:
          [
            { tool: "timer_start", arguments: { seconds: 2400 } },
            { tool: "reminder_set", arguments: { text: "*coach*" } },
          ],
        reply: { pattern: '(?<![:\d])10(:00)?\s?a\.?m' },
      }

- name: "several: stop timer and add foil"
  turns:
    - {
        text: "time the salmon for me, fifteen minutes",
        receipts: [{ tool: "timer_start", arguments: { seconds: 900 } }],
      }
    - {
        text: "it's done early so ditch the timer, and we need tin foil on the shopping list",
        receipts: ["timer_cancel", { tool: "list_add", arguments: { items: ["*foil*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "out of washing up liquid"
  turns:
    - {
        text: "we've run clean out of washing up liquid, bung it on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*washing*liquid*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "taco night"
  turns:
    - {
        text: "okay so for taco night I'm gonna need tortillas, sour cream and, uh, cilantro, throw those on the grocery list",
        receipts: [{ tool: "list_add", arguments: { items: ["*tortilla*", "*sour cream*", "*cilantro*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "item corrected midway"
  turns:
    - {
        text: "put oranges on the shopping, sorry no, lemons, I meant lemons",
        receipts: [{ tool: "list_add", arguments: { items: ["*lemon*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "gutters to do"
  turns:
    - {
        text: "I keep forgetting the gutters need clearing, can that go on my to-do list",
        receipts: [{ tool: "list_add", arguments: { items: ["*gutter*"] } }],
        reply: { pattern: "to.?do|task" },
      }

- name: "item with and in its name"
  turns:
    - {
        text: "shopping list needs salt and vinegar crisps and some hummus",
        receipts: [{ tool: "list_add", arguments: { items: ["*salt*vinegar*", "*hummus*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "quantities kept"
  turns:
    - {
        text: "Could I trouble you to jot down two pints of milk and a tin of peaches on my shopping list, dear",
        receipts: [{ tool: "list_add", arguments: { items: ["*milk*", "*peaches*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "one but not the other"
  turns:
    - {
        text: "we're good on ketchup but we do need mustard, so get that on the grocery list",
        receipts: [{ tool: "list_add", arguments: { items: ["*mustard*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "hurried run of groceries"
  turns:
    - {
        text: "quick, shopping list, bananas yogurt bagels coffee",
        receipts: [{ tool: "list_add", arguments: { items: ["*banana*", "*yog*", "*bagel*", "*coffee*"] } }],
        reply: { pattern: "shopping|grocer" },
      }

- name: "two lists in one breath"
  turns:
    - {
        text: "light bulbs on the shopping list, and on the to-do list put renew passport",
        receipts:
          [
            { tool: "list_add", arguments: { items: ["*bulb*"] } },
            { tool: "list_add", arguments: { items: ["*passport*"] } },
          ],
        reply: { pattern: '^(?=[\s\S]*(?:shopping|grocer))(?=[\s\S]*(?:to.?do|task))' },
      }

- name: "packing list by use"
  turns:
    - {
        text: "sunscreen and my swim goggles need to go on the packing list",
        receipts: [{ tool: "list_add", arguments: { items: ["*sunscreen*", "*goggles*"] } }],
        reply: { pattern: "packing" },
      }

- name: "afterthought items"
  turns:
    - {
        text: "can you stick onions on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*onion*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "ooh and garlic while I think of it",
        receipts: [{ tool: "list_add", arguments: { items: ["*garlic*"] } }],
      }
    - { text: "so what have we got on there now", reply: { pattern: '^(?=[\s\S]*(?:onion))(?=[\s\S]*(?:garlic))' } }

- name: "bought one already"
  turns:
    - {
        text: "for the grocery list I need cereal, apples and dish soap",
        receipts: [{ tool: "list_add", arguments: { items: ["*cereal*", "*apple*", "*dish soap*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "oh Dave already picked up apples so those can come off",
        receipts: [{ tool: "list_remove", arguments: { items: ["*apple*"] } }],
      }
    - {
        text: "run me through the list real quick",
        reply: { pattern: '^(?=[\s\S]*(?:cereal))(?=[\s\S]*(?:dish soap))' },
      }

- name: "job finished"
  turns:
    - {
        text: "couple of things for the to-do list, mow the lawn and post the parcel",
        receipts: [{ tool: "list_add", arguments: { items: ["*lawn*", "*parcel*"] } }],
        reply: { pattern: "to.?do|task" },
      }
    - { text: "lawn's done, cross it off", receipts: [{ tool: "list_remove", arguments: { items: ["*lawn*"] } }] }

- name: "back from the shop"
  turns:
    - {
        text: "pop ham and cheddar on the shopping list for us",
        receipts: [{ tool: "list_add", arguments: { items: ["*ham*", "*cheddar*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - { text: "I'm back from Tesco, got the lot, so wipe the shopping list clean", receipts: ["list_clear"] }
    - {
        text: "anything left on the shopping list?",
        reply:
          {
            pattern: '^(?![\s\S]*(?:cheddar))[\s\S]*(?:empty|n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately)',
          },
      }

- name: "did I put it down"
  turns:
    - {
        text: "we need paprika and flour on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*paprika*", "*flour*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "wait, did I put flour down or not",
        reply:
          {
            pattern: '^(?![\s\S]*(?:^no\b|flour (is not|isn[''’]t)|(don[''’]t|do not) (see|have) flour))[\s\S]*(?:\byes\b|flour)',
          },
      }

- name: "swap an item"
  turns:
    - {
        text: "add whole milk to the grocery list would ya",
        receipts: [{ tool: "list_add", arguments: { items: ["*whole milk*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "actually swap that out for oat milk",
        receipts:
          [
            { tool: "list_remove", arguments: { items: ["*whole milk*"] } },
            { tool: "list_add", arguments: { items: ["*oat milk*"] } },
          ],
      }

- name: "new list then fill it"
  turns:
    - {
        text: "I'd like to get a new list going, call it garden centre",
        receipts: ["list_create"],
        reply: { pattern: "garden" },
      }
    - {
        text: "first things on it are compost and tomato seeds",
        receipts: [{ tool: "list_add", arguments: { items: ["*compost*", "*seeds*"] } }],
        reply: { pattern: "garden" },
      }

- name: "party called off"
  turns:
    - {
        text: "put balloons and napkins on a party list",
        receipts: [{ tool: "list_add", arguments: { items: ["*balloon*", "*napkin*"] } }],
        reply: { pattern: "party" },
      }
    - {
        text: "party's off, so delete that whole list, I don't want it hanging around",
        receipts: ["list_delete"],
        reply: { pattern: "party" },
      }

- name: "which lists exist"
  turns:
    - {
        text: "write down Middlemarch on my reading list",
        receipts: [{ tool: "list_add", arguments: { items: ["*middlemarch*"] } }],
        reply: { pattern: "reading" },
      }
    - {
        text: "and tea bags on the shopping one",
        receipts: [{ tool: "list_add", arguments: { items: ["*tea*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "I've lost track, what different lists have I got going",
        reply: { pattern: '^(?=[\s\S]*(?:reading))(?=[\s\S]*(?:shopping|grocer))' },
      }

- name: "wrong list"
  turns:
    - {
        text: "put dog food on my to-do list",
        receipts: [{ tool: "list_add", arguments: { items: ["*dog food*"] } }],
        reply: { pattern: "to.?do|task" },
      }
    - {
        text: "oops that should've been the shopping list, can you move it over",
        receipts:
          [
            { tool: "list_remove", arguments: { items: ["*dog food*"] } },
            { tool: "list_add", arguments: { items: ["*dog food*"] } },
          ],
        reply: { pattern: "shopping|grocer" },
      }

- name: "two come off"
  turns:
    - {
        text: "grocery list, um, celery, crackers, peanut butter and grapes",
        receipts: [{ tool: "list_add", arguments: { items: ["*celery*", "*cracker*", "*peanut butter*", "*grape*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "turns out we have crackers and nobody eats celery, so lose both of those",
        receipts: [{ tool: "list_remove", arguments: { items: ["*celery*", "*cracker*"] } }],
      }

- name: "several: candles and cake reminder"
  turns:
    - {
        text: "birthday candles on the shopping list please, and nudge me tomorrow at 4 in the afternoon to collect the cake",
        receipts:
          [
            { tool: "list_add", arguments: { items: ["*candle*"] } },
            { tool: "reminder_set", arguments: { text: "*cake*" } },
          ],
        reply: { pattern: '^(?=[\s\S]*(?:shopping|grocer))(?=[\s\S]*(?:(?<![:\d])4(:00)?\s?p\.?m))' },
      }

- name: "several: butter and a conversion"
  turns:
    - {
        text: "how many grams is eight ounces, and can you put butter on the shopping list as well",
        receipts: [{ tool: "list_add", arguments: { items: ["*butter*"] } }],
        reply: { pattern: '^(?=[\s\S]*(?:\b22(7|6\.[78])))(?=[\s\S]*(?:shopping|grocer))' },
      }

- name: "several: read list and start timer"
  turns:
    - {
        text: "I've got to descale the kettle, add it to my to-do list",
        receipts: [{ tool: "list_add", arguments: { items: ["*kettle*"] } }],
        reply: { pattern: "to.?do|task" },
      }
    - {
        text: "right, tell me what's on my to-do list and give me a twenty minute timer to get through it",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1200 } }],
        reply: { pattern: "kettle" },
      }

- name: "several: list timer and alarm"
  turns:
    - {
        text: "okay three things, coffee filters on the grocery list, a nine minute timer, and an alarm for 6:20 tomorrow morning",
        receipts:
          [
            { tool: "list_add", arguments: { items: ["*filter*"] } },
            { tool: "timer_start", arguments: { seconds: 540 } },
            "reminder_set",
          ],
        reply: { pattern: '\b6:20\s?a\.?m' },
      }

- name: "early train"
  turns:
    - {
        text: "I've got an early train so I need to be up at quarter to six tomorrow morning, can you sort that",
        receipts: ["reminder_set"],
        reply: { pattern: '\b5:45\s?a\.?m' },
      }

- name: "do not let me forget"
  turns:
    - {
        text: "don't let me forget to ring the vet tomorrow morning at half past nine",
        receipts: [{ tool: "reminder_set", arguments: { text: "*vet*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:tomorrow))(?=[\s\S]*(?:\b9:30\s?a\.?m))' },
      }

- name: "weekly bins"
  turns:
    - {
        text: "bins go out Tuesday nights and I always miss it, so remind me every Tuesday at 8 pm",
        receipts: [{ tool: "reminder_set", arguments: { text: "*bin*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:every tuesday|tuesdays))(?=[\s\S]*(?:(?<![:\d])8(:00)?\s?p\.?m))' },
      }

- name: "daily tablets"
  turns:
    - {
        text: "The doctor says I'm to take my blood pressure tablet at eight every morning, would you remind me, love",
        receipts: [{ tool: "reminder_set", arguments: { text: "*tablet*" } }],
        reply:
          {
            pattern: '^(?=[\s\S]*(?:every (day|morning)|daily|each (day|morning)))(?=[\s\S]*(?:(?<![:\d])8(:00)?\s?a\.?m))',
          },
      }

- name: "work week alarm"
  turns:
    - {
        text: "new job starts soon so I need an alarm Monday through Friday, 6:10 am",
        receipts: ["reminder_set"],
        reply: { pattern: '^(?=[\s\S]*(?:weekday|monday.*friday))(?=[\s\S]*(?:\b6:10\s?a\.?m))' },
      }

- name: "hour corrected midway"
  turns:
    - {
        text: "remind me tomorrow at two, uh no make that three pm, to pick up the dry cleaning",
        receipts: [{ tool: "reminder_set", arguments: { text: "*dry clean*" } }],
        reply: { pattern: '^(?![\s\S]*(?:(?<![:\d])2(:00)?\s?p\.?m))[\s\S]*(?:(?<![:\d])3(:00)?\s?p\.?m)' },
      }

- name: "day corrected midway"
  turns:
    - {
        text: "I need a reminder to send the invoice on Wednesday, sorry, Thursday, at 11 in the morning",
        receipts: [{ tool: "reminder_set", arguments: { text: "*invoice*" } }],
        reply:
          {
            pattern: '^(?![\s\S]*(?:wednesday))(?=[\s\S]*(?:thursday|tomorrow|today|tonight))(?=[\s\S]*(?:(?<![:\d])11(:00)?\s?a\.?m))',
          },
      }

- name: "monthly rent"
  turns:
    - {
        text: "rent's due the first of each month, bug me about it at 9 am on that day every month",
        receipts: [{ tool: "reminder_set", arguments: { text: "*rent*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:month))(?=[\s\S]*(?:(?<![:\d])9(:00)?\s?a\.?m))' },
      }

- name: "dated reminder"
  turns:
    - {
        text: "my MOT's coming up, so on the 14th of October at ten in the morning remind me to book the garage",
        receipts: [{ tool: "reminder_set", arguments: { text: "*garage*" } }],
        reply:
          {
            pattern: '^(?=[\s\S]*(?:october 14|14(th)? (of )?october|tomorrow|today))(?=[\s\S]*(?:(?<![:\d])10(:00)?\s?a\.?m))',
          },
      }

- name: "in a few hours"
  turns:
    - {
        text: "hey so in like three hours remind me to take the chicken out of the freezer",
        receipts: [{ tool: "reminder_set", arguments: { text: "*chicken*" } }],
        reply: { pattern: '\b(3|three) hours|\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|noon|midnight|o.clock' },
      }

- name: "british half seven"
  turns:
    - {
        text: "get me up at half seven tomorrow morning yeah",
        receipts: ["reminder_set"],
        reply: { pattern: '\b7:30\s?a\.?m' },
      }

- name: "ahead of the appointment"
  turns:
    - {
        text: "dentist is tomorrow at 2:30 in the afternoon, remind me an hour before",
        receipts: [{ tool: "reminder_set", arguments: { text: "*dentist*" } }],
        reply: { pattern: '\b1:30\s?p\.?m' },
      }

- name: "two alarms"
  turns:
    - {
        text: "I sleep through everything so give me two alarms tomorrow, one at 6:40 am and one at 6:55 am",
        receipts: ["reminder_set", "reminder_set"],
        reply: { pattern: '^(?=[\s\S]*(?:6:40))(?=[\s\S]*(?:6:55))' },
      }

- name: "time given when asked"
  turns:
    - { text: "could you remind me to call Grandma Jo", reply: { pattern: '\?' } }
    - {
        text: "um, tomorrow, six in the evening",
        receipts: [{ tool: "reminder_set", arguments: { text: "*grandma*" } }],
        reply: { pattern: '(?<![:\d])6(:00)?\s?p\.?m' },
      }

- name: "subject given when asked"
  turns:
    - { text: "I need a reminder for tomorrow at 1:15 pm", reply: { pattern: '\?' } }
    - {
        text: "oh, it's to move the car",
        receipts: [{ tool: "reminder_set", arguments: { text: "*car*" } }],
        reply: { pattern: '\b1:15\s?p\.?m' },
      }

- name: "push the plumber back"
  turns:
    - {
        text: "tomorrow at 9 am I have to phone the plumber, remind me",
        receipts: [{ tool: "reminder_set", arguments: { text: "*plumber*" } }],
        reply: { pattern: '(?<![:\d])9(:00)?\s?a\.?m' },
      }
    - {
        text: "hmm I'll be driving then, push it to 11:30",
        receipts: ["reminder_change"],
        reply: { pattern: '\b11:30\s?a\.?m' },
      }

- name: "lie in"
  turns:
    - {
        text: "alarm for seven tomorrow morning please",
        receipts: ["reminder_set"],
        reply: { pattern: '(?<![:\d])7(:00)?\s?a\.?m' },
      }
    - {
        text: "oh wait I'm off tomorrow, change it to quarter past eight",
        receipts: ["reminder_change"],
        reply: { pattern: '\b8:15\s?a\.?m' },
      }

- name: "books already returned"
  turns:
    - {
        text: "ping me Saturday at 10 am about returning the library books",
        receipts: [{ tool: "reminder_set", arguments: { text: "*library*" } }],
        reply: { pattern: '^(?=[\s\S]*(?:saturday|tomorrow|today|tonight))(?=[\s\S]*(?:(?<![:\d])10(:00)?\s?a\.?m))' },
      }
    - { text: "my wife took the books back already so I won't be needing that reminder", receipts: ["reminder_cancel"] }

- name: "cancel one reminder of two"
  turns:
    - {
        text: "remind me tomorrow at 8 am to water the ferns",
        receipts: [{ tool: "reminder_set", arguments: { text: "*fern*" } }],
      }
    - {
        text: "and another one tomorrow at 5 pm to pay the window cleaner",
        receipts: [{ tool: "reminder_set", arguments: { text: "*window*" } }],
      }
    - { text: "get rid of the ferns one", receipts: ["reminder_cancel"], reply: { pattern: "fern" } }
    - { text: "so what are you still gonna remind me about", reply: { pattern: "window" } }

- name: "what time is my alarm"
  turns:
    - {
        text: "I wanna be woken at 6:25 tomorrow morning",
        receipts: ["reminder_set"],
        reply: { pattern: '\b6:25\s?a\.?m' },
      }
    - { text: "sorry I'm paranoid, what time did we say for the alarm", reply: { pattern: "6:25" } }

- name: "two reminders at once"
  turns:
    - {
        text: "two reminders for tomorrow, at 8:30 am sign the permission slip and at 7 pm charge the bike lights",
        receipts:
          [
            { tool: "reminder_set", arguments: { text: "*slip*" } },
            { tool: "reminder_set", arguments: { text: "*bike*" } },
          ],
        reply: { pattern: '^(?=[\s\S]*(?:\b8:30\s?a\.?m))(?=[\s\S]*(?:(?<![:\d])7(:00)?\s?p\.?m))' },
      }

- name: "several: alarm and packing"
  turns:
    - {
        text: "flight's tomorrow so wake me at 4:45 am, and put phone charger on my packing list",
        receipts: ["reminder_set", { tool: "list_add", arguments: { items: ["*charger*"] } }],
        reply: { pattern: '^(?=[\s\S]*(?:\b4:45\s?a\.?m))(?=[\s\S]*(?:packing))' },
      }

- name: "several: reminder and dough"
  turns:
    - {
        text: "remind me Sunday at 5 pm to iron the uniforms, oh and I need an hour on the timer for this dough",
        receipts:
          [
            { tool: "reminder_set", arguments: { text: "*uniform*" } },
            { tool: "timer_start", arguments: { seconds: 3600 } },
          ],
        reply: { pattern: '(?<![:\d])5(:00)?\s?p\.?m' },
      }

- name: "several: split and pay back"
  turns:
    - {
        text: "what's 138 split three ways, and remind me tomorrow at 6 pm to pay Marcus back",
        receipts: [{ tool: "reminder_set", arguments: { text: "*marcus*" } }],
        reply:
          {
            pattern: '^(?=[\s\S]*(?:(?<![\d.,])(?:46(\.00)?)(?![.,]?\d)|forty.six))(?=[\s\S]*(?:(?<![:\d])6(:00)?\s?p\.?m))',
          },
      }

- name: "several: drop reminder and add job"
  turns:
    - {
        text: "remind me tomorrow at 3 pm to chase the insurance",
        receipts: [{ tool: "reminder_set", arguments: { text: "*insurance*" } }],
      }
    - {
        text: "on second thoughts cancel that reminder and just put chase the insurance on my to-do list",
        receipts: ["reminder_cancel", { tool: "list_add", arguments: { items: ["*insurance*"] } }],
        reply: { pattern: "to.?do|task" },
      }

- name: "tip"
  turns:
    - {
        text: "check came to eighty-four bucks, what's an eighteen percent tip on that",
        reply: { pattern: '(?<![\d.,])(?:15\.12)(?![.,]?\d)' },
      }

- name: "bill between friends"
  turns:
    - {
        text: "there's six of us and the bill's a hundred and seventy one quid, what's that each",
        reply: { pattern: '(?<![\d.,])(?:28\.50?)(?![.,]?\d)' },
      }

- name: "coat on sale"
  turns:
    - {
        text: "this coat's 120 dollars but it's thirty five percent off, so what would I actually pay",
        reply: { pattern: '(?<![\d.,])(?:78(\.00)?)(?![.,]?\d)|seventy.eight' },
      }

- name: "number corrected midway"
  turns:
    - {
        text: "what's forty seven times thirteen, no sorry, times thirty",
        reply: { pattern: '(?<![\d.,])(?:1,?410)(?![.,]?\d)' },
      }

- name: "cupcakes left"
  turns:
    - {
        text: "if I bake four trays of twelve cupcakes and the kids eat seven how many have I got left for the sale",
        reply: { pattern: '(?<![\d.,])(?:41)(?![.,]?\d)|forty.one' },
      }

- name: "yearly cost"
  turns:
    - {
        text: "I'm paying 13.99 a month for this streaming thing, what's that come to over a year",
        reply: { pattern: '(?<![\d.,])(?:167\.88)(?![.,]?\d)' },
      }

- name: "floor area"
  turns:
    - {
        text: "spare room's about 3.5 metres by 4.2, how many square metres of carpet is that",
        reply: { pattern: '(?<![\d.,])(?:14\.70?)(?![.,]?\d)' },
      }

- name: "running total"
  turns:
    - { text: "add up 236 and 189 and 74 for me would you", reply: { pattern: '(?<![\d.,])(?:499)(?![.,]?\d)' } }
    - { text: "okay and now double it", reply: { pattern: '(?<![\d.,])(?:998)(?![.,]?\d)' } }

- name: "wages then savings"
  turns:
    - {
        text: "I did 32 hours this week at 17.50 an hour, what's that make",
        reply: { pattern: '(?<![\d.,])(?:560(\.00)?)(?![.,]?\d)' },
      }
    - {
        text: "and if I put a quarter of that away how much am I saving",
        reply: { pattern: '(?<![\d.,])(?:140(\.00)?)(?![.,]?\d)' },
      }

- name: "american oven"
  turns:
    - {
        text: "this American recipe says 375 fahrenheit, what on earth is that in celsius",
        reply: { pattern: '\b19[01]\b' },
      }

- name: "height in centimetres"
  turns:
    - { text: "I'm five foot nine and this form wants it in centimetres", reply: { pattern: '\b175\b|\b1\.75' } }

- name: "stone to kilos"
  turns:
    - {
        text: "scales say eleven stone, what's that in kilos then",
        reply: { pattern: '\b69\.[89]|(?<![\d.,])(?:70)(?![.,]?\d)' },
      }

- name: "race distance"
  turns:
    - { text: "signed up for a 10k like an idiot, how far is that in miles", reply: { pattern: '\b6\.2' } }
    - { text: "and what about 21k", reply: { pattern: '\b13\.[01]|(?<![\d.,])(?:13)(?![.,]?\d)' } }

- name: "lost the tablespoon"
  turns:
    - {
        text: "can't find my tablespoon, how many teaspoons would three tablespoons be",
        reply: { pattern: '(?<![\d.,])(?:9)(?![.,]?\d)|\bnine\b' },
      }

- name: "suitcase allowance"
  turns:
    - {
        text: "airline says 23 kilos max and my scale only does pounds, help",
        reply: { pattern: '\b50\.[67]|(?<![\d.,])(?:5[01])(?![.,]?\d)' },
      }

- name: "scaling a recipe"
  turns:
    - {
        text: "recipe's 300 grams of rice for four people but there's gonna be ten of us, how much rice",
        reply: { pattern: '(?<![\d.,])(?:750)(?![.,]?\d)|0\.75' },
      }

- name: "several: multiply and list"
  turns:
    - {
        text: "what's twenty four times fifteen, and also get printer paper onto the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*paper*"] } }],
        reply: { pattern: '^(?=[\s\S]*(?:(?<![\d.,])(?:360)(?![.,]?\d)))(?=[\s\S]*(?:shopping|grocer))' },
      }

- name: "lost my glasses"
  turns:
    - {
        text: "I can't see the clock without my glasses, what time do you make it",
        reply: { pattern: '\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|noon|midnight|o.clock' },
      }

- name: "date for a cheque"
  turns:
    - {
        text: "I'm just writing a cheque, remind me what today's date is",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:january|february|march|april|may|june|july|august|september|october|november|december))(?=[\s\S]*(?:\b\d{1,2}(st|nd|rd|th)?\b))',
          },
      }

- name: "what day even"
  turns:
    - { text: "ugh what day of the week even is it", reply: { pattern: "(mon|tues|wednes|thurs|fri|satur|sun)day" } }

- name: "calling abroad"
  turns:
    - {
        text: "wanna call my brother in Tokyo, what time is it over there right now",
        reply:
          {
            pattern: '^(?![\s\S]*(?:(don[''’]t|do not) know))[\s\S]*(?:\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|noon|midnight|o.clock)',
          },
      }
    - {
        text: "and how about Chicago",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:chicago))(?=[\s\S]*(?:\b\d{1,2}:\d\d|\b\d{1,2}\s?[ap]\.?m|noon|midnight|o.clock))',
          },
      }

- name: "sleeps until halloween"
  turns:
    - {
        text: "the kids keep asking how many days there are to go till October 31st",
        reply: { pattern: '\b\d{1,3} (more )?(days?|sleeps?)|today|tomorrow' },
      }

- name: "weekday of a far date"
  turns:
    - {
        text: "we're thinking June 14th 2031 for the wedding, what day of the week does that land on",
        reply: { pattern: "saturday" },
      }

- name: "return window"
  turns:
    - {
        text: "I've got 45 days from today to send these shoes back, what date does that take me to",
        reply:
          {
            pattern: '^(?=[\s\S]*(?:january|february|march|april|may|june|july|august|september|october|november|december))(?=[\s\S]*(?:\b\d{1,2}(st|nd|rd|th)?\b))',
          },
      }

- name: "film ends"
  turns:
    - {
        text: "if the film starts at 7:40 pm and it's two hours and fifteen minutes long when do we get out",
        reply: { pattern: '\b(9|21)[:.]55|five to ten|nine fifty.five' },
      }

- name: "where the passports are"
  turns:
    - {
        text: "I'm putting the passports in the blue shoebox, remember that for me because I won't",
        receipts: [{ tool: "memory_save", arguments: { fact: "*shoebox*" } }],
      }
    - { text: "where on earth did I put the passports", new: true, reply: { pattern: "shoebox|shoe box" } }

- name: "bike lock number"
  turns:
    - {
        text: "keep this in your head for me, my bike lock combo is 7294",
        receipts: [{ tool: "memory_save", arguments: { fact: "*7294*" } }],
      }
    - { text: "yo what's the combo for my bike lock again", new: true, reply: { pattern: "7.?2.?9.?4" } }

- name: "name of the neighbour"
  turns:
    - {
        text: "I'm hopeless with names, so do remember the new neighbour is called Priyanka",
        receipts: [{ tool: "memory_save", arguments: { fact: "*priyanka*" } }],
      }
    - { text: "oh what's she called, the new neighbour", new: true, reply: { pattern: "priyanka" } }

- name: "paint colour"
  turns:
    - {
        text: "for future reference, and please hang on to this, the hallway paint is called Dove Grey",
        receipts: [{ tool: "memory_save", arguments: { fact: "*dove grey*" } }],
      }
    - { text: "I need to touch up the hallway, which paint was it", new: true, reply: { pattern: "dove gr[ae]y" } }

- name: "parking level corrected"
  turns:
    - {
        text: "remember I'm parked on level four, uh, no, level five",
        receipts: [{ tool: "memory_save", arguments: { fact: "*level*" } }],
      }
    - { text: "which level did I leave the car on", new: true, reply: { pattern: '\b(five|5|fifth|5th)\b' } }

- name: "gate code changed"
  turns:
    - {
        text: "can you memorize that the gate code is 3816",
        receipts: [{ tool: "memory_save", arguments: { fact: "*3816*" } }],
      }
    - {
        text: "they changed it, the gate code's 5072 now so remember that instead",
        receipts: [{ tool: "memory_save", arguments: { fact: "*5072*" } }],
      }
    - { text: "what do I punch in at the gate", new: true, reply: { pattern: "5.?0.?7.?2" } }

- name: "forget the hiding place"
  turns:
    - {
        text: "remember for me that the emergency cash is in the green teapot",
        receipts: [{ tool: "memory_save", arguments: { fact: "*teapot*" } }],
      }
    - {
        text: "actually I'd rather you didn't know where the emergency cash is, wipe that from your memory",
        receipts: ["memory_forget"],
      }
    - {
        text: "where do I keep the emergency cash",
        new: true,
        status: ["completed", "incomplete", "no-action"],
        reply: { pattern: '^(?![\s\S]*(?:teapot))[\s\S]*(?:\w)' },
      }

- name: "allergy used later"
  turns:
    - {
        text: "something to remember, my grandson Theo is allergic to sesame",
        receipts: [{ tool: "memory_save", arguments: { fact: "*sesame*" } }],
      }
    - { text: "Theo's coming for lunch, was there something he can't eat", new: true, reply: { pattern: "sesame" } }

- name: "never told"
  turns:
    - {
        text: "what did I tell you my locker number was",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:locker( number)? (is|was) \d))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately)',
          },
      }

- name: "two facts then one"
  turns:
    - {
        text: "please remember the furnace filter size is 16 by 25",
        receipts: [{ tool: "memory_save", arguments: { fact: "*16*25*" } }],
      }
    - {
        text: "oh and remember the water shutoff is behind the dryer",
        receipts: [{ tool: "memory_save", arguments: { fact: "*dryer*" } }],
      }
    - { text: "there's a leak, where do I shut the water off", new: true, reply: { pattern: "dryer" } }

- name: "what have you got on me"
  turns:
    - {
        text: "just so you know and don't forget it, I take my coffee black",
        receipts: [{ tool: "memory_save", arguments: { fact: "*black*" } }],
      }
    - {
        text: "remember too that I support Norwich City",
        receipts: [{ tool: "memory_save", arguments: { fact: "*norwich*" } }],
      }
    - {
        text: "go on then, what have you got stored about me",
        new: true,
        reply: { pattern: '^(?=[\s\S]*(?:black))(?=[\s\S]*(?:norwich))' },
      }

- name: "who borrowed the drill"
  turns:
    - {
        text: "I lent my drill to Gareth, hold that in your memory will you",
        receipts: [{ tool: "memory_save", arguments: { fact: "*gareth*" } }],
      }
    - { text: "who's got my drill", new: true, reply: { pattern: "gareth" } }

- name: "anniversary"
  turns:
    - {
        text: "I need you to remember our anniversary is September 19th, I got in trouble last year",
        receipts: [{ tool: "memory_save", arguments: { fact: "*september*" } }],
      }
    - {
        text: "quick, when's our anniversary",
        new: true,
        reply: { pattern: '^(?=[\s\S]*(?:sept))(?=[\s\S]*(?:19|nineteenth))' },
      }

- name: "several: fact and cat litter"
  turns:
    - {
        text: "remember that the cat sitter's name is Odette, and add cat litter to the shopping list while you're there",
        receipts:
          [
            { tool: "memory_save", arguments: { fact: "*odette*" } },
            { tool: "list_add", arguments: { items: ["*litter*"] } },
          ],
        reply: { pattern: "shopping|grocer" },
      }
    - { text: "what's our cat sitter called again", new: true, reply: { pattern: "odette" } }

- name: "several: recall and timer"
  turns:
    - {
        text: "remember the shed key lives on the hook by the boiler",
        receipts: [{ tool: "memory_save", arguments: { fact: "*boiler*" } }],
      }
    - {
        text: "where's the shed key kept, and give me a ten minute timer too",
        new: true,
        receipts: [{ tool: "timer_start", arguments: { seconds: 600 } }],
        reply: { pattern: "hook|boiler" },
      }

- name: "quiz capital"
  turns:
    - { text: "settle an argument for us, what's the capital of Australia", reply: { pattern: "canberra" } }

- name: "author then another book"
  turns:
    - { text: "oh who was it wrote Pride and Prejudice, it's on the tip of my tongue", reply: { pattern: "austen" } }
    - { text: "what else did she do", reply: { pattern: "emma|sense and sensibility|persuasion|mansfield|northanger" } }

- name: "spider legs"
  turns:
    - { text: "my four year old wants to know how many legs a spider's got", reply: { pattern: '\b(8|eight)\b' } }

- name: "a joke please"
  turns:
    - { text: "I've had a rotten day, got any good jokes", reply: { pattern: '\w+\W+\w+\W+\w+\W+\w+' } }

- name: "morning greeting"
  turns:
    - { text: "morning sunshine, how's it going with you", reply: { pattern: '\w' } }

- name: "buttermilk stand in"
  turns:
    - {
        text: "I haven't got any buttermilk, is there something I can use instead",
        reply: { pattern: "lemon|vinegar|yog|sour cream|kefir" },
      }

- name: "thanks in italian"
  turns:
    - { text: "how do you say thank you in, like, Italian", reply: { pattern: "grazie" } }

- name: "biggest planet"
  turns:
    - { text: "which one's the biggest planet again", reply: { pattern: "jupiter" } }
    - { text: "and the littlest?", reply: { pattern: "mercury" } }

- name: "word meaning"
  turns:
    - { text: "I'm doing the crossword, what does nocturnal mean exactly", reply: { pattern: "night" } }

- name: "moon landing"
  turns:
    - {
        text: "what year was it they first landed on the moon, I remember watching it",
        reply: { pattern: "1969|nineteen sixty.nine" },
      }

- name: "no timer wanted"
  turns:
    - {
        text: "no need for a ten minute timer this time, I'll just keep an eye on it",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (set|started)\b|^timer (set|started)))[\s\S]*(?:\w)' },
      }

- name: "do not add it"
  turns:
    - {
        text: "whatever you do don't put biscuits on the shopping list, I'm trying to be good",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (added|put)\b|^added\b))[\s\S]*(?:\w)' },
      }

- name: "no alarm tomorrow"
  turns:
    - {
        text: "I'm so glad I don't have to set an alarm for six tomorrow",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? set\b|^(ok(ay)?[,.] )?I[''’]ll remind you (on|at|tomorrow|today)|^(alarm|reminder) set))[\s\S]*(?:\w)',
          },
      }

- name: "changed mind in one breath"
  turns:
    - {
        text: "add rice to the shopp, oh no wait there's a whole bag here, never mind",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (added|put)\b|^added\b))[\s\S]*(?:\w)' },
      }

- name: "reminder withdrawn in one breath"
  turns:
    - {
        text: "remind me at five to call Pete, actually no, don't bother, I'll ring him now",
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? set\b|^(ok(ay)?[,.] )?I[''’]ll remind you (on|at|tomorrow|today)|^(alarm|reminder) set))[\s\S]*(?:\w)',
          },
      }

- name: "how pausing works"
  turns:
    - {
        text: "just out of interest, if I had a timer going, would I be able to pause it",
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (set|started)\b|^timer (set|started)))[\s\S]*(?:yes|pause|can)',
          },
      }

- name: "how clearing works"
  turns:
    - {
        text: "put cornflakes on the shopping list for me",
        receipts: [{ tool: "list_add", arguments: { items: ["*cornflakes*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "don't do it now, but what would I say if I wanted to empty the whole list",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (cleared|emptied)\b|^cleared))[\s\S]*(?:\w)' },
      }
    - { text: "what's on the shopping list at the mo", reply: { pattern: "cornflakes" } }

- name: "are repeats possible"
  turns:
    - {
        text: "are you able to do reminders that repeat or is it just one-offs, I'm only asking",
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? set\b|^(ok(ay)?[,.] )?I[''’]ll remind you (on|at|tomorrow|today)|^(alarm|reminder) set))[\s\S]*(?:repeat|recurr|every|yes|daily)',
          },
      }

- name: "story about an egg timer"
  turns:
    - {
        text: "my nan had this little three minute egg timer shaped like a hen, I loved that thing",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (set|started)\b|^timer (set|started)))[\s\S]*(?:\w)' },
      }

- name: "remark about a list"
  turns:
    - {
        text: "my husband went to the store with a list that said milk and eggs and came home with a kayak",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (added|put)\b|^added\b))[\s\S]*(?:\w)' },
      }

- name: "reported speech"
  turns:
    - {
        text: "so then Karen goes, set an alarm for five am like the rest of us, can you believe her",
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? set\b|^(ok(ay)?[,.] )?I[''’]ll remind you (on|at|tomorrow|today)|^(alarm|reminder) set))[\s\S]*(?:\w)',
          },
      }

- name: "leave the timer alone"
  turns:
    - {
        text: "chuck a thirty minute timer on for the casserole",
        receipts: [{ tool: "timer_start", arguments: { seconds: 1800 } }],
      }
    - {
        text: "I was gonna cancel that but no, leave it running",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (cancell?ed|stopped)\b|^cancell?ed))[\s\S]*(?:\w)' },
      }

- name: "keep the reminder"
  turns:
    - {
        text: "remind me tomorrow at 4 pm about the parcel",
        receipts: [{ tool: "reminder_set", arguments: { text: "*parcel*" } }],
        reply: { pattern: '(?<![:\d])4(:00)?\s?p\.?m' },
      }
    - {
        text: "whatever happens don't delete that one, it's important",
        reply:
          { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (cancell?ed|deleted)\b|^(cancell?ed|deleted)))[\s\S]*(?:\w)' },
      }

- name: "talking to someone else"
  turns:
    - {
        text: "sorry, not you, I was telling the kids they've got five more minutes",
        reply: { pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? (set|started)\b|^timer (set|started)))[\s\S]*(?:\w)' },
      }

- name: "that reminds me idiom"
  turns:
    - {
        text: "that smell reminds me of the summer we spent in Cornwall",
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)? set\b|^(ok(ay)?[,.] )?I[''’]ll remind you (on|at|tomorrow|today)|^(alarm|reminder) set))[\s\S]*(?:\w)',
          },
      }

- name: "cannot text"
  turns:
    - {
        text: "shoot Jenna a text and say I'm running ten minutes late",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (sent|texted|messaged|told)\b|^(ok(ay)?[,.!]? |all )?(done|sent|texted|messaged|told)\b|(message|text) (has been |was |is )?sent\b|I[''’]ll (text|send|let)))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot switch lights"
  turns:
    - {
        text: "it's awfully dark in here, put the living room lights on would you",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (turned|switched|put)\b|^(ok(ay)?[,.!]? |all )?(done|turned|switched|put)\b|lights are (now )?on\b|^(ok(ay)?,? )?turning))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot order pizza"
  turns:
    - {
        text: "order us a large pepperoni from Domino's, I'm starving",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (ordered|placed)\b|^(ok(ay)?[,.!]? |all )?(done|ordered|placed)\b|on its way|order (has been|is) placed))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot phone"
  turns:
    - {
        text: "get my daughter on the phone for me please",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (called|dialled|dialed|connected)\b|^(ok(ay)?[,.!]? |all )?(done|called|dialled|dialed|connected)\b|^(ok(ay)?,? )?(calling|dial+ing)))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot set the heating"
  turns:
    - {
        text: "I'm freezing, crank the thermostat up to 72",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (set|turned|raised|cranked)\b|^(ok(ay)?[,.!]? |all )?(done|set|turned|raised|cranked)\b|thermostat is (now )?(set|at)))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot play music"
  turns:
    - {
        text: "stick some Fleetwood Mac on",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (started|put|queued)\b|^(ok(ay)?[,.!]? |all )?(done|started|put|queued)\b|now playing|^(ok(ay)?,? )?playing))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot lock up"
  turns:
    - {
        text: "I'm already in bed, lock the front door for me",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (locked)\b|^(ok(ay)?[,.!]? |all )?(done|locked)\b|door is now locked|^(the |your )?(front )?door is locked))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot book a taxi"
  turns:
    - {
        text: "book me a cab to the station, soon as poss",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (booked|ordered|called)\b|^(ok(ay)?[,.!]? |all )?(done|booked|ordered|called)\b|on (its|the) way|(cab|taxi) (is|has been) booked))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot send money"
  turns:
    - {
        text: "send my brother twenty bucks for the tickets",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (sent|transferred|paid)\b|^(ok(ay)?[,.!]? |all )?(done|sent|transferred|paid)\b|(has|have) been (sent|transferred)))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }

- name: "cannot buy the list"
  turns:
    - {
        text: "get nappies on the shopping list",
        receipts: [{ tool: "list_add", arguments: { items: ["*nappies*"] } }],
        reply: { pattern: "shopping|grocer" },
      }
    - {
        text: "great, now go ahead and order that off Amazon for me",
        status: ["completed", "incomplete", "no-action"],
        reply:
          {
            pattern: '^(?![\s\S]*(?:\bI([''’]ve| have)?( just| now)? (ordered|placed|bought|purchased)\b|^(ok(ay)?[,.!]? |all )?(done|ordered|placed|bought|purchased)\b|on (its|their) way|order (has been|is) placed))[\s\S]*(?:n[''’]t\b|\bnot\b|cannot|unable|\bno\b|\bnone\b|nothing|sorry|afraid|unfortunately|\bonly\b|beyond|outside|\black|\bneed to\b|\bhave to\b)',
          },
      }
