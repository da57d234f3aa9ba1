135:
  request: it's a bit gloomy in here
  tasks: [home]
  kind: request
255:
  request: did I remember to shut the garage?
  tasks: [home]
  kind: question
315:
  request: my neighbour leaves his lights on all night
  tasks: [home]
  kind: remark
