oh no, I needed those, get them back: [undo: {}]
that was the wrong one, reverse it: [undo: {}]
earlier I had you wipe the camping list, I want it as it was: [undo: { what: camping list }]
and take back the one before that too: [undo: { step: earlier }]
take back those three changes: [undo: { count: 3 }]
don't undo anything, it's fine: Okay, I won't.
no, it was right the first time, redo it: [undo: { step: redo }]
