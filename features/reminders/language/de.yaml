replies:
  undo_name: >-
    {kind, select, alarm {Der Wecker} hidden {Eine private Erinnerung} routine {Die Routine „{text}“} other {Die Erinnerung „{text}“}}
  undo_gone: >-
    {name} ist wieder weg.
  undo_back: >-
    {name} ist wieder wie vorher.
  undo_many: >-
    {count} Erinnerungen sind wieder wie vorher.
  undo_many_gone: >-
    {count} Erinnerungen sind wieder weg.
