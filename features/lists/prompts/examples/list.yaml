we're out of rice, washing-up liquid and, um, pears. No, plums:
  [list_add: { items: [rice, washing-up liquid, plums], list: shopping }]
I really must ring the bank, put it with my jobs: [list_add: { items: [ring the bank], list: to-do }]
what did I need from the supermarket?: [list_read: { list: shopping }]
I got the rice, so that can come off: [list_remove: { items: [rice] }]
don't put sweets on there: Okay, I won't.
begin a camping list with a tent and matches: [list_add: { items: [tent, matches], list: camping }]
swap the matches for a lighter, then read it back:
  [
    list_remove: { items: [matches], list: camping },
    list_add: { items: [lighter], list: camping },
    list_read: { list: camping },
  ]
the camping list itself can go: [list_delete: { list: camping }]
all the shopping's done, wipe it clean: [list_clear: { list: shopping }]
that's the last of the honey, so it had better go on the list: [list_add: { items: [honey], list: shopping }]
