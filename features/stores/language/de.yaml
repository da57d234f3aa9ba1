replies:
  shall_publish: "den Store {name}{replaces, plural, =0 {} other { anstelle von Revision #}} veröffentlichen und aktivieren"
  shall_activate: Revision {revision} von {name} aktivieren
  shall_bring_back: Revision {revision} von {name} mit ihren Daten zurückholen
  shall_roll_back: "{name} auf Revision {revision} zurücksetzen"
  shall_change: den Store {name} ändern
  undo_data: Die Daten von {store} sind wieder wie vorher.
  undo_panels: Die Panels sind wieder wie vorher.

rules:
  no_name: "!(de(r|n|m|s)|die|das|(ein|mein|unser|neu)[e|en|em|er|es]|von|vom) <function_word>|<courtesy>"
