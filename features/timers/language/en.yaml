replies:
  shall_cancel: cancel the timer{name, select, none {} other { {name}}}
  undo_timer: >-
    {named, select, true {{name}} other {{attribute}}} timer
  undo_gone: The {timer} is gone again.
  undo_back: The {timer} is back {state, select, ringing {as it was, and is done} paused {as it was, paused with {left} left} other {as it was, with {left} left}}.
