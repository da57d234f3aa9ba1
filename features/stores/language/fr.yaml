replies:
  undo_data: Les données de {store} sont de nouveau comme avant.
  undo_panels: Les panneaux sont de nouveau comme avant.
