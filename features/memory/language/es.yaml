replies:
  undo_gone: Ya no guardo «{text}».
  undo_back: «{text}» vuelve a ser válido.
  undo_final: Olvidar es definitivo, así que no puedo recuperarlo. Puedes volver a decírmelo.
