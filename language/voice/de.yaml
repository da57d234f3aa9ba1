rules:
  backchannel: (<hum>|ja|genau|okay|gut|klar|verstehe|ach so|stimmt)...
  interruption: (nein|nee|warte|moment|was|wie bitte|falsch|halt)...
  dismissal: (<stop>|ok|okay|danke|alles klar|schon gut|fertig|ich weiß|<silence>)...
  silence: |
    [timer|wecker|alarm] (aus|ausschalten|ausmachen|stopp|stoppen)
    (mach|schalt[e]) (ihn|das|es|den (timer|wecker|alarm)) aus|stopp[e] [den] (timer|wecker|alarm)
  mode: |
    geh[e] schlafen|schlafmodus|(hör[e] nur|warte) auf (deinen namen|das aktivierungswort) => wake
    hör[e] nicht mehr zu|hör[e] auf zuzuhören|[mach[e]|schalt[e]] [das] mikro[fon] (aus|stumm) => push
    hör[e] (immer|weiter|dauerhaft) zu|bleib[e] wach => continuous
  mode_request: "[nein] {value:mode}"
  carrying_on: und|oder|aber|in|im|am|um|auf|für|von|vom|mit|zu[m|r]|als|namens
  leaving_open: und|oder|aber|weil|dass|für|von|vom|im|zum|zur|ins|dem|einen|einem|meinen|meinem|meiner|namens
  aside: <courtesy>|<filler>|ach|also|jetzt|dann

replies:
  wake: Ich gehe schlafen.
  push: Ich höre nur zu, wenn du die Taste drückst.
  continuous: Ich höre weiter zu.
  alarm: deinen {label}
  time_is_up: Die Zeit für {alarms} ist um.
  model_failed: Tut mir leid, das Sprachmodell hat nicht geantwortet.
  failed: Tut mir leid, etwas ist schiefgegangen.
