replies:
  undo_name: >-
    {kind, select, alarm {The alarm} hidden {A private reminder} routine {The routine "{text}"} other {The reminder "{text}"}}
  undo_gone: >-
    {name} is gone again.
  undo_back: >-
    {name} is back as it was.
  undo_many: >-
    {count} reminders are back as they were.
  undo_many_gone: >-
    {count} reminders are gone again.
