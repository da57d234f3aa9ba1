165:
  previous: Cleared 6 items from your shopping list.
  request: argh, no, I still needed all of those
  tasks: [undo]
  kind: request
345:
  request: that alarm I got rid of earlier, can I have it back as it was?
  tasks: [undo]
  kind: request
