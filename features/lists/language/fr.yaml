replies:
  undo_list: >-
    {list, select, shopping {liste de courses} other {liste « {list} »}}
  undo_many: >-
    {count} éléments
  undo_items_back: J'ai remis {items} sur ta {list}.
  undo_items_gone: J'ai retiré {items} de ta {list}.
  undo_list_back: J'ai rétabli ta {list}.
  undo_list_gone: J'ai supprimé ta {list}.
