replies:
  shall_save: remember {fact}{replaces, select, none {} other {, in place of {replaces}}}
  shall_forget: forget {fact} for good
  undo_gone: I no longer keep "{text}".
  undo_back: >-
    "{text}" holds again.
  undo_final: Forgetting is final, so I can't bring that back. You can tell me again.
