replies:
  undo_list: >-
    {list, select, shopping {lista de la compra} other {lista «{list}»}}
  undo_many: >-
    {count} elementos
  undo_items_back: He vuelto a poner {items} en tu {list}.
  undo_items_gone: He quitado {items} de tu {list}.
  undo_list_back: He recuperado tu {list}.
  undo_list_gone: He eliminado tu {list}.
