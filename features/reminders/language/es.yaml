replies:
  undo_name: >-
    {kind, select, alarm {La alarma} hidden {Un recordatorio privado} routine {La rutina «{text}»} other {El recordatorio «{text}»}}
  undo_gone: >-
    {name} ya no existe.
  undo_back: >-
    {name} vuelve a estar como antes.
  undo_many: >-
    {count} recordatorios vuelven a estar como antes.
  undo_many_gone: He quitado {count} recordatorios.
