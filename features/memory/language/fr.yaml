replies:
  shall_save: retenir {fact}{replaces, select, none {} other { à la place de {replaces}}}
  shall_forget: oublier {fact} pour de bon
  undo_gone: Je ne retiens plus « {text} ».
  undo_back: « {text} » est de nouveau valable.
  undo_final: L'oubli est définitif, je ne peux donc pas le récupérer. Tu peux me le redire.
