# Arguments with which each built-in tool succeeds after the `before` requests. Any other tool is called with none.
before:
  - set a timer for 2 hours
  - add jam and tea to the shopping list
  - remind me tomorrow at 9 pm to ring the vet
  - remember that my bike is blue
arguments:
  calculate: { expression: 6 * 7 }
  convert_units: { quantity: 5 miles, to: km }
  list_add: { list: shopping, items: [rice] }
  list_read: { list: shopping }
  list_remove: { list: shopping, items: [jam] }
  list_clear: { list: shopping }
  memory_search: { about: bike }
  reminder_set: { text: water the plants, when: tomorrow at 8 pm }
  timer_start: { duration: 5 minutes }
  timer_extend: { duration: 5 minutes }
  web_search: { query: news }
