rules:
  negation: not|don't|never|nothing
  oops: (oops|whoops|oh no|no|nope|wait|sorry|hang on|my mistake|that was (wrong|a mistake))...
  that: it|that|this|them|those
  change: change|changes|action|step|thing|one|command|request
  last: |
    <that>
    (the|that|this|your|my) [last|latest|most recent] <change>
    [the] last <change>
    (what|everything|the last thing) (you|i) [just] (did|changed|said)
  as_before: (as|how|like|the way|to how|to what|to the way) (it was|they were) [before]
  few: |
    [the|my|your|those] last {count:whole} [<change>|things|actions|steps|commands|requests]
    [the|my|your|those] {count:whole} (last|latest|most recent) (<change>|things|actions|steps|commands|requests)
  # Anywhere in a request, these ask to have something again.
  wanting_back: restore|recover|undelete|un-delete|(bring|get|put|give|want|have|need) [<word>]... back !(to|as|how|like|the way)

sentences:
  last: |
    [<oops>] (undo|revert|reverse) [<last>]
    [<oops>] (put|take|change|set|bring|roll) (<that>|everything|it all|them all) back [again|<as_before>]
    [<oops>] (take|roll) back <last>
    [<oops>] restore (<that>|everything)
    [<oops>] (ctrl|control) z
  earlier: |
    [and] undo (again|more|one more|another [<change>]|further) [too]
    [and] (undo|revert) the (<change> before [that|it]|previous <change>) [too|as well]
  redo: |
    [<oops>] redo [<that>|the [last] <change>]
    [<oops>] undo (the|that|my|your) [last] undo
  few: |
    [<oops>] (undo|revert|reverse|take back) <few>
  retract: |
    [<oops>|actually] (scratch|strike) that
  named: |
    [<oops>] (undo {plainly=true} (!(my|our)|!(!(my|our)) {owned=true})|revert|reverse|take back) !(<last>|<few>|again|more|one more|another|further|the <change> before|the previous <change>|(the|that|my|your) [last] undo) [the (last|latest)|[the|my] [last] changes (to|in)|[the|my] [last] change (to|in)] {what:words}
  restore: |
    [<oops>] (restore|bring back|undelete|un-delete) (my|the|our) {what:words}
    [<oops>] bring (my|the|our) {what:words} back

replies:
  to_undo: undo {what}
  to_undo_last: undo the last change
  to_undo_earlier: undo the change before that
  to_undo_few: undo the last {count} changes
  to_undo_redo: take the last undo back
  nothing: There is nothing here to undo from the last day.
  nothing_to_redo: There is nothing to redo.
  no_such: I can't find such a change from the last day, so I've undone nothing.
  no_such_removal: I can't find that among the things removed in the last day, so I've changed nothing.
  which: Which change shall I undo, {what}?
  unsure: Shall I undo {what}?
  holds_more: That was part of a larger change. Shall I undo all of {what}?
  removes: Undoing {what} would take something away. Shall I do it?
  quoted: '"{text}"'
  that: that
  the_call: the call of {tool}
  done: I've undone {what}.
  done_again: I've taken that undo back.
  moved: We're back in the conversation from before.
  partial: What it did outside its own data stays.
  undone: I've already undone {what}.
  as_it_was: There is nothing left of {what} to undo.
  conflict: I can't undo {what}, because it has been changed since, and I won't overwrite that.
  final: I have no way to undo {what}.
  final_elsewhere: I can't undo what {owner} did, because it happened outside Sayso.
  uncertain: I can't undo {what}, because I can't tell whether it went through.
  too_large: I can't undo {what}, because it was too large to keep a copy of.
  expired: I can't undo {what}, because it is too old, and I no longer have a copy.
  erased: I can't undo {what}, because my copy was erased along with something else.
  needs_approval: Undoing {what} needs your approval. Say "undo that", or press Undo beside its receipt.
