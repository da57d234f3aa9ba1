replies:
  shall_save: mir {fact}{replaces, select, none {} other { statt {replaces}}} merken
  shall_forget: "{fact} endgültig vergessen"
  undo_gone: Ich merke mir „{text}“ nicht mehr.
  undo_back: „{text}“ gilt wieder.
  undo_final: Vergessen ist endgültig, das kann ich nicht zurückholen. Du kannst es mir noch einmal sagen.
