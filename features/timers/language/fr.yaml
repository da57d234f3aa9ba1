replies:
  shall_cancel: annuler le minuteur{name, select, none {} other { {name}}}
  undo_timer: minuteur {named, select, true {« {name} »} other {de {length}}}
  undo_gone: J'ai retiré le {timer}.
  undo_back: Le {timer} est de nouveau comme avant{state, select, ringing { et il est terminé} paused {, en pause. Il reste {left}} other {. Il reste {left}}}.
