# What requests mean in test/sample-home.ts. "!" needs approval, "?" only reads, "@Room," is where it is heard, and ">>" parts turns.
switching:
  on kitchen_light:
    - Please turn on the kitchen light
    - switch the light in the kitchen on
    - turn the lights on in the kitchen
    - kitchen lights on
    - lights on in the kitchen
    - "@Kitchen, turn on the lights"
    - "@kitchen, lights on"
    - "@Küche, turn on the light in here"
    - turn on the kitchen
    - schalte das Küchenlicht ein
    - mach in der Küche das Licht an
    - kannst du bitte das Licht in der Küche einschalten?
    - enciende la luz de la cocina
    - allume la lumière de la cuisine
    - turn on the light >> the kitchen
    - turn on the lights >> in the kitchen
  off ceiling reading_lamp:
    - turn off the lounge lights
    - shut off the living room light
    - "@Living Room, kill the lights"
    - Licht im Wohnzimmer aus
    - apaga las luces del salón
    - éteins les lumières du salon
    - turn off the kitchen light >> and the living room
  off reading_lamp:
    [
      turn off the reading lamp,
      turn off Anna's lamp,
      "@Living Room, turn off the lamp",
      switch off the lamp in the lounge,
    ]
  off bedroom_1_light bedroom_2_light:
    [
      Shut off the upstairs lights please,
      turn off all the lights upstairs,
      turn off all the bedroom lights,
      mach oben das Licht aus,
    ]
  on bedroom_2_light:
    [turn on the bedroom two light, turn on the bedroom light >> the second one, turn on the bedroom light >> bedroom 2]
  off kitchen_light ceiling reading_lamp bedroom_1_light bedroom_2_light:
    ["@Kitchen, turn off all the lights", schalte alle Lichter aus, turn off the lights >> all of them]
  off kitchen_light kitchen_speaker: [turn off everything in the kitchen]
  off kitchen_light:
    [
      turn on the kitchen light >> turn it off,
      is the kitchen light on >> switch it off,
      enciende la luz de la cocina >> apágala,
      allume la lumière de la cuisine >> éteins-la,
    ]
  on coffee_maker: [turn on the coffee maker]
  off fridge_plug: [turn off the fridge]
  on bedroom_fan: [turn on the fan, enciende el ventilador]
  on irrigation_valve: [turn on the sprinklers, turn on the water in the back yard, water the backyard]
  on heat thermostat: [turn on the heating]
  on movie_night: [activate movie night, turn on the movie night scene, aktiviere die Szene Movie Night]
  on kitchen_light; off reading_lamp: [turn on the kitchen light and then turn off the reading lamp]
  off kitchen_light; off bedroom_fan:
    [
      turn off the kitchen light and the fan,
      turn the kitchen light and the fan off,
      schalte das Küchenlicht und den Ventilator aus,
    ]
levels:
  set 30 kitchen_light:
    - set the kitchen light to 30%
    - dim the kitchen lights to thirty percent
    - set the brightness of the kitchen light to 30
    - set kitchen light brightness to 30 percent
    - turn on the kitchen light at 30%
    - stelle das Licht in der Küche auf 30 Prozent
    - pon la luz de la cocina al 30%
    - règle la lumière de la cuisine à 30 %
  up kitchen_light:
    [
      turn on the kitchen light >> a bit brighter,
      "@Kitchen, brighter",
      make the kitchen light brighter,
      mach das Küchenlicht an >> etwas heller,
      sube la luz de la cocina,
    ]
  down reading_lamp: [dim the living room lights, turn down the reading lamp a little, baisse la lumière du salon]
  set red ceiling: [make the ceiling red, set the living room lights to red, pon la luz del salón en rojo]
  set 21 thermostat:
    [
      set the thermostat to 21,
      set the temperature to 21 degrees,
      turn the heating up to 21,
      stell die Heizung auf 21 Grad,
      mets le chauffage à 21 degrés,
    ]
  up 2 thermostat: [turn the heating up by two degrees, make it 2 degrees warmer]
  set 50 bedroom_blinds: [open the bedroom blinds halfway, set the blinds to 50%]
  set 100 bedroom_fan: [set the fan to high, set the fan speed to 100%]
  set 0 kitchen_speaker: [set the volume to 0%, turn the kitchen speaker volume down to 0]
  set 20 tv: ["@Living Room, set the volume to 20", set the volume on the TV to 20%]
  up kitchen_speaker: [louder, turn it up, volume up, turn up the music, lauter, sube el volumen, monte le son]
moving and securing:
  open living_room_curtains: [open the curtains, open the living room blinds, abre las cortinas, ouvre les rideaux]
  close bedroom_blinds: [lower the blinds, mach die Rollläden zu, baja la persiana, ferme les volets]
  close garage_door_opener: [close the garage door, shut the garage, schließe das Garagentor]
  "! open garage_door_opener": [open the garage, abre la puerta del garaje, ouvre la porte du garage]
  lock smart_lock:
    [
      lock the front door,
      lock the entry lock,
      schließ die Haustür ab,
      bloquea la puerta principal,
      verrouille la porte d'entrée,
      lock the door >> the front one,
    ]
  "! unlock rear_door_lock": [unlock the back door, unlock the garage]
  "! open smart_lock": [open the front door]
  lock smart_lock rear_door_lock: [lock all the doors >> yes, lock up >> yes]
  "! disarm house_alarm": [disarm the alarm]
  arm home house_alarm: [arm the alarm in home mode]
  "! on gate_buzzer": [turn on the gate buzzer]
  "! start unreadable": [run the unreadable script]
playing and cleaning:
  pause kitchen_speaker: [pause, pause the music, pausa la música, mets la musique en pause, Musik pausieren]
  resume tv: [resume, unpause the TV]
  next kitchen_speaker:
    [
      next song,
      skip this track,
      play the next song on the kitchen speaker,
      nächstes Lied,
      siguiente canción,
      chanson suivante,
    ]
  previous kitchen_speaker: [go back to the previous track]
  stop kitchen_speaker: [stop the music, turn off the music in the kitchen, Musik aus]
  mute tv: [mute the TV, coupe le son de la télé]
  play Kind of Blue kitchen_speaker:
    [
      play Kind of Blue in the kitchen,
      play the album Kind of Blue on the kitchen speaker,
      spiele Kind of Blue in der Küche,
    ]
  start robbie:
    [start the vacuum, start cleaning, start Robbie, vacuum the living room, passe l'aspirateur, starte den Staubsauger]
  stop robbie: [stop vacuuming, stop the vacuum]
  dock robbie: [send the vacuum back to its dock, Robbie return to base, tell the vacuum to go home]
later:
  off in ten minutes kitchen_light:
    [turn off the kitchen light in ten minutes, "in ten minutes, turn the kitchen light off"]
  off in zehn Minuten kitchen_light: [schalte das Küchenlicht in zehn Minuten aus]
  off tonight at 11 kitchen_light: [turn off the kitchen light tonight at 11]
  on bedroom_fan; off 20 minutes bedroom_fan: [turn on the fan for 20 minutes]
  on ceiling reading_lamp; off 2 seconds ceiling: [turn on the living room lights for 2 seconds]
  off 2 seconds reading_lamp: [turn on the reading lamp for 2 seconds >> yes]
  "! unlock in an hour smart_lock": [unlock the front door in an hour]
questions:
  "? on kitchen_light":
    [
      is the kitchen light on?,
      did I leave the kitchen light on,
      ist das Licht in der Küche an?,
      "¿está encendida la luz de la cocina?",
      la lumière de la cuisine est-elle allumée ?,
    ]
  "? open which kitchen_window bedroom_2_window":
    [
      "@Kitchen, which windows are open?",
      welche Fenster sind offen?,
      qué ventanas están abiertas,
      quelles fenêtres sont ouvertes ?,
    ]
  "? open any kitchen_window bedroom_2_window": [are any windows open?, is there a window open]
  "? on count bedroom_1_light bedroom_2_light": [how many lights are on upstairs?, how many upstairs lights are on]
  "? locked every smart_lock rear_door_lock": [are all the doors locked?, is everything locked?]
  "? locked smart_lock": [is the front door locked]
  "? open garage_door_opener": [is the garage door open?]
  "? garage_door_opener rear_door_lock": ["is the garage door open, closed, or locked?"]
  "? kitchen_temperature":
    [
      what's the temperature in the kitchen?,
      how warm is it in the kitchen,
      wie warm ist es in der Küche?,
      qué temperatura hace en la cocina,
      quelle est la température de la cuisine ?,
    ]
  "? 20 kitchen_temperature": [is the temperature in the kitchen above 20 degrees?]
  "? playing kitchen_speaker": [is music playing in the kitchen?]
  "? thermostat": [what is the temperature in the living room, what is the thermostat set to]
  "? smart_lock_battery": [what's the battery level of the smart lock, how much battery does the smart lock have]
  "? low smart_lock_battery": [is the smart lock battery low?]
  "? fridge_plug_power": [how much power is the fridge using]
  "? detected any backyard_motion": [is there any motion in the backyard]
  "? robbie": [what is the vacuum doing, what's the status of Robbie]
  "? hardware_store": [what's on the hardware store list]
a part of a room's name, and other words for the same thing:
  set 20 bedroom_1_light: ["@Bedroom 1, set the brightness in the bedroom to 20"]
  off fridge_plug: [turn off the refrigerator]
  on coffee_maker: [turn on the coffee machine]
  on irrigation_valve: [turn on the water outside]
  "? smart_lock_battery":
    [
      what's the front door lock's battery level,
      how much charge is remaining on the front door,
      how's the lock battery doing,
    ]
  "? fridge_plug_power": [how many watts is the refrigerator drawing, what is the power being used by the fridge]
a place after the rest:
  set 22 thermostat: [set the temperature to 22 in the living room]
  up 10 kitchen_speaker: [increase the volume by 10% in the kitchen]
  "? off every kitchen_light": [are all of the lights turned off in the kitchen]
  "? kitchen_speaker": [what song is playing in the kitchen]
what a word means for this sort of device:
  close bedroom_blinds: [blinds down, bring the blinds down, lower the blinds all the way]
  down bedroom_blinds: [lower the blinds a bit]
  close living_room_curtains: [draw the curtains]
  set 0 kitchen_speaker: [turn the volume all the way down]
  set 1 kitchen_light: [turn the kitchen light all the way down]
  resume tv: [turn the living room music back on]
  mute tv: [turn off the sound on the TV]
  pause tv: [pause the movie]
  "? cool thermostat": [is the air conditioning on]
  "? playing any kitchen_speaker tv": [is anything playing]
what there is, and where:
  "? where coffee_maker": [which room is the coffee maker in]
  "? any bedroom_fan": [is there a fan upstairs]
  "? least smart_lock_battery": [which device has the lowest battery]
exceptions:
  off ceiling reading_lamp bedroom_1_light bedroom_2_light:
    - turn off all the lights except the kitchen
    - turn off all the lights apart from the kitchen light
    - alle Lichter aus außer in der Küche
    - apaga todas las luces menos la de la cocina
    - éteins toutes les lumières sauf celle de la cuisine
  off ceiling: [turn off the lounge lights but not the reading lamp]
following on:
  off kitchen_light bedroom_fan:
    - turn on the kitchen light and the fan >> turn them off
    - dim the kitchen light and turn on the fan >> switch them both off
    - turn on the kitchen light and the fan >> turn both off
    - turn on the kitchen light and the fan >> turn all of them off
    - turn on the kitchen light and the fan >> schalte sie aus
    - turn on the kitchen light and the fan >> schalte beide aus
    - turn on the kitchen light and the fan >> éteins les deux
    - turn on the kitchen light and the fan >> apágalos
    - turn on the kitchen light and the fan >> éteins-les
    - turn on the kitchen light and the fan >> tu peux les éteindre
  down reading_lamp: [règle la Reading Lamp à 70 % >> un peu moins fort]
  down kitchen_speaker: [moins fort, más bajo]
  dock robbie: [start Robbie >> send him home]
  on movie_night: [movie night]
in doubt:
  asks:
    [
      turn off the light,
      turn on the lights,
      turn on the bedroom lights,
      lock the door,
      lock the door lock,
      lock all the locks,
      "@Garage, turn on the light",
    ]
  model:
    - turn on the secret light
    - turn on the attic light
    - turn off the dishwasher
    - don't turn off the kitchen light
    - turn off all the lights except the attic
    - turn off all the lights except the fan
    - turn off the kitchen light if nobody is there
    - why did the kitchen light turn off
    - how do I turn on the kitchen light
    - the kitchen light is on
    - kitchen light on?
    - turn it off
    - turn on the heating at 20
    - turn up the air conditioning
    - set the thermostat to 50%
    - turn off the kitchen light every day at ten
    - turn off the alarm
    - turn off the kitchen and bedroom fans
    - turn the kitchen and bedroom fans off
    - kitchen light
    - tell me a story >> movie night
    - it's too cold in here
    - play a game with me
    - tell me a story >> next
    - what is a light
    - clean the fridge
    - open the window
    - dim the kitchen light 50%
    - what is power
    - is coffee good
    - turn the kitchen light up in the garage
    - what's the temperature in Paris
