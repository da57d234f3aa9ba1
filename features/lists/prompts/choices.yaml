20:
  request: we're nearly out of rice, stick it down
  tasks: [list]
30:
  request: please don't add anything to my list yet
  tasks: [converse]
110:
  request: put lemons on the list and time the fish for 9 minutes
  tasks: [list, timer]
150:
  previous: Added jam to your shopping list.
  request: oh, we have that already
  tasks: [list]
190:
  request: what's still to be done around the house?
  tasks: [list]
250:
  request: add, er, no, forget it, I've got some
  tasks: [converse]
260:
  request: my sister told me to put eggs on the list and I just laughed
  tasks: [converse]
