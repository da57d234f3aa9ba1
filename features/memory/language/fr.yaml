replies:
  undo_gone: Je ne retiens plus « {text} ».
  undo_back: « {text} » est de nouveau valable.
  undo_final: L'oubli est définitif, je ne peux donc pas le récupérer. Tu peux me le redire.
