brr, it's chilly in the den: [home_control: { action: up, device: den thermostat }]
I can't see a thing in here: [home_control: { action: "on", device: the lights }]
could we have the reading lamp at about a third: [home_control: { action: set, device: reading lamp, value: "33" }]
did I leave any windows open?: [home_state: { device: the windows, is: open }]
ugh, not this song again: [home_control: { action: next, device: the music }]
don't touch the heating: Okay, I won't.
how's the air in the cellar?: [home_state: { device: cellar humidity }]
we're off to bed, so shut the shutters and kill the telly in ten minutes:
  [
    home_control: { action: close, device: the shutters },
    home_control: { action: "off", device: the TV, when: in ten minutes },
  ]
let the plumber in at the side door: [home_control: { action: unlock, device: side door }]
the rug's covered in crumbs: [home_control: { action: start, device: the vacuum }]
