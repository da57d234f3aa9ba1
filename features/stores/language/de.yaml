replies:
  undo_data: Die Daten von {store} sind wieder wie vorher.
  undo_panels: Die Panels sind wieder wie vorher.
