70:
  request: so you know, the gate code is 8812
  tasks: [memory]
120:
  request: which shelf did I leave the torch on?
  tasks: [memory]
