20:
  request: we're nearly out of rice, stick it down
  tasks: [list]
  kind: request
30:
  request: please don't add anything to my list yet
  tasks: [list]
  kind: refusal
110:
  request: put lemons on the list and time the fish for 9 minutes
  tasks: [list, timer]
  kind: request
160:
  previous: Added jam to your shopping list.
  request: oh, we have that already
  tasks: [list]
  kind: cancel
180:
  request: could you jot parsley, no, not parsley, dill on the list for me?
  tasks: [list]
  kind: request
210:
  request: what's still to be done around the house?
  tasks: [list]
  kind: question
280:
  request: add, er, no, forget it, I've got some
  tasks: [list]
  kind: refusal
310:
  request: my sister told me to put eggs on the list and I just laughed
  tasks: [list]
  kind: remark
360:
  request: I'm not good with gadgets. Later on, when I've got the milk, what do I say to cross it off?
  tasks: [list]
  kind: help
380:
  previous: Added leeks to your shopping list.
  request: ooh, and the thingy, you know, nutmeg, as well
  tasks: [list]
  kind: request
390:
  request: Tom, put your boots on the shopping list yourself
  tasks: [list]
  kind: remark
510:
  request: we did get batteries onto the list, didn't we?
  tasks: [list]
  kind: question
