replies:
  shall_cancel: den Timer{name, select, none {} other { {name}}} abbrechen
  undo_timer: Timer {named, select, true {„{name}“} other {({length})}}
  undo_gone: Der {timer} ist wieder weg.
  undo_back: >-
    Der {timer} ist wieder wie vorher{state, select, ringing { und abgelaufen} paused { und pausiert. Restzeit: {left}} other {. Restzeit: {left}}}.
