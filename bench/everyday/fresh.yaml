# Written and labelled by a model after the parsers and examples were tuned. Tune nothing on these.
- { text: "Stick a timer on for 35 minutes", receipts: [{ tool: timer_start, arguments: { seconds: 2100 } }] }
- {
    text: "I'm steeping some tea, give me a shout in four minutes",
    receipts: [{ tool: timer_start, arguments: { seconds: 240 } }],
  }
- { text: "can we get a ninety second timer going", receipts: [{ tool: timer_start, arguments: { seconds: 90 } }] }
- name: is it nearly done
  turns:
    - &bread {
        text: Start a bread timer for 40 minutes,
        receipts: [{ tool: timer_start, arguments: { seconds: 2400 } }],
      }
    - { text: "Where are we with the bread?", reply: { pattern: (forty|thirty-nine|40|39) minutes } }
- name: no longer needed
  turns:
    - *bread
    - { text: "The bread's out already, so you can drop that timer", receipts: [timer_cancel] }
- name: a bit longer
  turns:
    - *bread
    - { text: "It could do with an extra ten minutes", receipts: [{ tool: timer_extend, arguments: { seconds: 600 } }] }
- {
    text: "Cat litter needs to go on the shopping list",
    receipts: [{ tool: list_add, arguments: { items: [cat litter] } }],
  }
- {
    text: "Would you add sunscreen and a hat to the holiday list?",
    receipts: [{ tool: list_add, arguments: { items: [sunscreen, "*hat"] } }],
  }
- name: run through a list
  turns:
    - &fruit {
        text: Put pears and grapes on my shopping list,
        receipts: [{ tool: list_add, arguments: { items: [pears, grapes] } }],
      }
    - { text: "Run through the shopping list for me", reply: { contains: [pears, grapes] } }
- name: an item is not needed
  turns:
    - *fruit
    - {
        text: "Lose the grapes from the shopping list",
        receipts: [{ tool: list_remove, arguments: { items: ["*grapes"] } }],
      }
- { text: "What's the local time in Nairobi?", receipts: [{ tool: time_now, arguments: { place: nairobi* } }] }
- { text: "How long have I got until Christmas Eve?", receipts: [time_days_until] }
- { text: "Can you tell me what 7 lots of 23 comes to?", reply: "161" }
- { text: "I'm 180 centimetres tall. How many inches is that?", reply: { pattern: '70\.[89]|71' } }
- { text: "What's a 20 percent tip on 65 dollars?", reply: "13" }
- name: a fact for later
  turns:
    - {
        text: "For future reference, my bike lock code is 7731",
        receipts: [{ tool: memory_save, arguments: { fact: "*7731*" } }],
      }
    - { text: "What was the code for my bike lock?", new: true, reply: "7731" }
- {
    text: "I need a reminder tomorrow at 4 pm to collect the dry cleaning",
    receipts: [reminder_set],
    reply: dry cleaning,
  }
- { text: "Get me up at 6:15 tomorrow morning", receipts: [reminder_set], reply: "6:15" }
- name: halve a result
  turns:
    - { text: "What's 340 plus 120?", reply: "460" }
    - { text: "And half of that?", reply: "230" }
- name: a length given late
  turns:
    - { text: I want a timer for the potatoes, reply: { pattern: '\?' } }
    - { text: "Let's say 18 minutes", receipts: [{ tool: timer_start, arguments: { seconds: 1080 } }] }
- text: "Add yoghurt to the shopping list and give me a five minute timer"
  receipts: [{ tool: list_add, arguments: { items: [yoghurt] } }, { tool: timer_start, arguments: { seconds: 300 } }]
- { text: "What's the date today, and how many grams are in 8 ounces?", reply: { pattern: '20\d\d.*22[67]' } }
- { text: "I'd rather you didn't set a timer for 15 minutes" }
- name: thinking aloud
  turns:
    - *fruit
    - { text: "One of these days I ought to empty that shopping list" }
- name: asking what is possible
  turns:
    - *bread
    - { text: "Is it possible to pause a timer?" }
- { text: "The manual tells you to start a 30 minute timer before cleaning, which seems odd" }
- text: Put some jazz on in the living room
  status: &either [completed, incomplete]
  reply: &cannot { pattern: "can.?t|cannot|couldn.t|unable|not able|don.t have|do not have|no (way|access)" }
- { text: "Book a table for two at eight tonight", status: *either, reply: *cannot }
- { text: "Which ocean lies between Europe and America?", reply: Atlantic }
- { text: "What gas do plants take in from the air?", reply: { pattern: carbon dioxide|CO2 } }
