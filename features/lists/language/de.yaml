replies:
  undo_list: >-
    {list, select, shopping {Einkaufsliste} other {Liste „{list}“}}
  undo_many: >-
    {count} Einträge
  undo_items_back: Ich habe {items} wieder auf deine {list} gesetzt.
  undo_items_gone: Ich habe {items} wieder von deiner {list} genommen.
  undo_list_back: Deine {list} ist wieder da.
  undo_list_gone: Deine {list} ist wieder weg.
