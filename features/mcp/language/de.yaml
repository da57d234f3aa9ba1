replies:
  ran: "{server} hat {tool} ausgeführt."
  answered: "{server} hat geantwortet: {text}"
  answered_at_length: "{server} hat {tool} ausgeführt und ausführlich geantwortet."
  reported: "{server} hat einen Fehler gemeldet: „{text}“"
  unreachable: Ich konnte {server} nicht erreichen.
  unusable: Ich kann {server} nicht benutzen.
  silent: Der Server hat noch nicht geantwortet.
  disabled: Der Server ist abgeschaltet.
  no_tools: Der Server hat keine Werkzeuge.
  tool_gone: "{server} hat dieses Werkzeug nicht mehr."
  not_read_only: "{server} kennzeichnet dieses Werkzeug nicht mehr als nur lesend."
