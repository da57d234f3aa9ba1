# The tools of four stand-in MCP servers, by name and description.
home:
  turn_on: Turns on a light, switch, fan or other device.
  turn_off: Turns off a light, switch, fan or other device.
  set_brightness: Sets the brightness of a light, in percent.
  set_temperature: Sets the target temperature of a thermostat.
  get_state: Returns the current state of a device or sensor.
  lock: Locks a door.
  set_cover: Opens or closes a blind, curtain or garage door.
calendar:
  list_events: Lists the events in a range of dates.
  create_event: Creates a calendar event.
  update_event: Changes the time or details of an event.
  delete_event: Deletes an event from the calendar.
mail:
  search_messages: Searches the mailbox for messages.
  read_message: Returns the text of one email.
  send_message: Sends an email to a recipient.
music:
  play: Plays a song, album, artist or playlist.
  pause: Pauses playback.
  next_track: Skips to the next track.
  set_volume: Sets the playback volume.
  now_playing: Returns the track that is playing.
