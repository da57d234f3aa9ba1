replies:
  shall_cancel: cancelar el temporizador{name, select, none {} other { {name}}}
  undo_timer: temporizador {named, select, true {«{name}»} other {de {length}}}
  undo_gone: He quitado el {timer}.
  undo_back: >-
    El {timer} vuelve a estar como antes{state, select, ringing { y ha terminado} paused {, en pausa. Tiempo restante: {left}} other {. Tiempo restante: {left}}}.
