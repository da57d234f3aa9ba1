replies:
  undo_data: The data of {store} is back as it was.
  undo_panels: The panels are back as they were.
