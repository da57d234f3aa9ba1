replies:
  undo_name: >-
    {kind, select, alarm {L'alarme} hidden {Un rappel privé} routine {La routine « {text} »} other {Le rappel « {text} »}}
  undo_gone: >-
    {name} n'existe plus.
  undo_back: >-
    {name} est de nouveau comme avant.
  undo_many: >-
    {count} rappels sont de nouveau comme avant.
  undo_many_gone: J'ai retiré {count} rappels.
