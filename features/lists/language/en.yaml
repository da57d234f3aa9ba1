replies:
  undo_list: your {list} list
  undo_many: >-
    {count} items
  undo_items_back: Put {items} back on {list}.
  undo_items_gone: Took {items} off {list} again.
  undo_list_back: Brought back {list}.
  undo_list_gone: Removed {list} again.
