replies:
  undo_gone: I no longer keep "{text}".
  undo_back: >-
    "{text}" holds again.
  undo_final: Forgetting is final, so I can't bring that back. You can tell me again.
