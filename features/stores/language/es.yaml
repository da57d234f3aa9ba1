replies:
  undo_data: Los datos de {store} vuelven a estar como antes.
  undo_panels: Los paneles vuelven a estar como antes.
