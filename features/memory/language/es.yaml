replies:
  shall_save: recordar {fact}{replaces, select, none {} other { en lugar de {replaces}}}
  shall_forget: olvidar {fact} para siempre
  undo_gone: Ya no guardo «{text}».
  undo_back: «{text}» vuelve a ser válido.
  undo_final: Olvidar es definitivo, así que no puedo recuperarlo. Puedes volver a decírmelo.
