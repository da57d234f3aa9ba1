# `sayso eval` replays these after examples/everyday.yaml. They were written and labelled by a model.

- { text: Remind me to call the vet tomorrow at 10 am, receipts: [&reminder reminder_set], reply: vet }
- { text: "On Friday at nine, remind me about the recycling", receipts: [*reminder], reply: { contains: recycling, pattern: Friday|today|tomorrow } }
- { text: Remind me every weekday at 7:30 am to take my tablets, receipts: [*reminder], reply: { contains: ["7:30", tablets] } }
- { text: "Don't let me forget to water the plants tomorrow evening", receipts: [*reminder], reply: plants }
- name: a reminder with no time
  turns:
    - { text: Remind me to book a haircut, reply: { pattern: '\?' } }
    - { text: Saturday at 11 am, receipts: [*reminder], reply: { contains: haircut, pattern: Saturday|today|tomorrow } }
- name: list reminders
  turns:
    - &rent { text: Remind me to pay the rent on Monday at 8 am, receipts: [*reminder] }
    - { text: "What reminders have I got coming up?", reply: rent }
- name: cancel a reminder
  turns:
    - *rent
    - { text: Cancel the reminder about the rent, receipts: [reminder_cancel] }
- { text: "Are reminders something you can do?" }
