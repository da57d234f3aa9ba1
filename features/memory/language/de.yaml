replies:
  undo_gone: Ich merke mir „{text}“ nicht mehr.
  undo_back: „{text}“ gilt wieder.
  undo_final: Vergessen ist endgültig, das kann ich nicht zurückholen. Du kannst es mir noch einmal sagen.
