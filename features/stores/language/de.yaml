rules:
  kind: store|app|anwendung
  kinds: stores|apps|anwendungen
  version: version|revision
  article: der|die|das|den|dem|des|mein[e|en|em|er|es]
  shipped: (gewohnheit[s|en]|habit[s]) => habits
  called: "{store:known_store}|{store:shipped}"
  the_store: "[<article>] [<kind>] <called>[~tracker][~<kind>]"
  the_panel: "[<article>] [panel|<kind>] <called>[~tracker][~(<kind>|panel)]"
  previous: (vorherig|vorig|letzt|alt)(e|en) <version>
  an_app: "[ein[e|en]|den|die] <called>~(tracker|app|anwendung)"
  panels: (alle|die|meine) panels
  larger: größer|breiter
  smaller: kleiner|schmaler
  no_name: "!(de(r|n|m|s)|die|das|(ein|mein|unser|neu)[e|en|em|er|es]|von|vom) <function_word>|<courtesy>"

sentences:
  list: |
    [<asking>|liste] [alle] meine <kinds> [an|auf]
    welche <kinds> (hab[e] ich [installiert]|sind installiert)
  publish: |
    veröffentliche [die neue <version> (von|der|des)] <the_store>
    <the_store> veröffentlichen
  activate: |
    aktivier[e] [die (neue|neueste) <version> (von|der|des)] <the_store>
    <the_store> aktivieren
  roll_back: |
    setz[e] <the_store> auf die <previous> zurück
    <the_store> auf die <previous> zurücksetzen
    [geh[e]] zurück zur <previous> (von|der|des) <the_store>
    mach[e] das [letzte] update (von|der|des) <the_store> rückgängig
  bring_back: |
    (hol[e] <the_store> zurück|stell[e] <the_store> wieder her|installier[e] <the_store> (wieder|erneut))
    <the_store> (zurückholen|wiederherstellen)
  install: |
    ((installier[e]|mach[e]|bau[e]|erstell[e]) [mir]|<wish>) <an_app>
    richte [mir] <an_app> ein
    [mir] <an_app> (installieren|einrichten|erstellen|bauen)
  open: |
    (öffne <the_panel>|zeig[e] [mir] <the_panel> [an]|mach[e] <the_panel> auf|[mir] <the_panel> (öffnen|[an]zeigen))
    (mach[e] <the_panel> <larger>|vergrößere <the_panel>|<the_panel> (vergrößern|<larger> machen)) {size=large}
    (mach[e] <the_panel> <smaller>|verkleinere <the_panel>|<the_panel> (verkleinern|<smaller> machen)) {size=normal}
    ([ver]schieb[e]|setz[e]) <the_panel> [ganz] nach oben {position=1}
  close: |
    schließ[e] (<the_panel>|<panels>)
    (mach[e] (<the_panel>|<panels>) zu|blende (<the_panel>|<panels>) aus)
    (<the_panel>|<panels>) (schließen|ausblenden)

replies:
  its_data: "die Daten des Stores {name}"
  its_files: "die Dateien des Stores {name}"
  shall_publish: "den Store {name}{replaces, plural, =0 {} other { anstelle von Revision #}} veröffentlichen und aktivieren"
  shall_activate: Revision {revision} von {name} aktivieren
  shall_bring_back: Revision {revision} von {name} mit ihren Daten zurückholen
  shall_roll_back: "{name} auf Revision {revision} zurücksetzen"
  shall_change: den Store {name} ändern
  undo_data: Die Daten von {store} sind wieder wie vorher.
  undo_panels: Die Panels sind wieder wie vorher.
  installed: Du hast {stores}.
  none_installed: Du hast keine Stores.
  listed: "{name} (Revision {revision}{state, select, live {} published {, nicht aktiv} other {, stillgelegt}})"
  ready: "Bereit zum Veröffentlichen: {stores}."
  removed: "Entfernt, die Daten sind noch da: {stores}."
  passed: Ich habe so eine Anwendung, und sie hat alle {checks} Prüfungen bestanden.
  live: Revision {revision} von {name} ist aktiv.
  set_aside: Revision {revision} von {name} ist aktiviert, aber stillgelegt.
  not_activated: "{name} ließ sich nicht aktivieren: {cause}"
  nothing_changed: Es hat sich nichts geändert.
  still_live: Revision {revision} ist mit ihren Daten weiter aktiv.
  not_recovered: "Auch Revision {revision} ließ sich nicht wiederherstellen und ist mit ihren Daten stillgelegt: {cause}"
  changed_since: "{name} hat sich seit meiner Frage geändert."
  not_by_voice: Dafür sind neue Rechte nötig, die sich nicht per Stimme erteilen lassen. Frag noch einmal, und bestätige es im Panel oder in einem Terminal.
  keeps_only: "Wo sich Daten widersprechen, bleiben nur die {prefer, select, shelved {beiseitegelegten} other {aktuellen}} Werte."
  panel_opened: Ich habe das Panel {title} geöffnet.
  panel_moved: Ich habe das Panel {title} verschoben.
  panel_resized: Ich habe die Größe des Panels {title} geändert.
  panel_is_open: Das Panel {title} ist offen.
  panel_closed: Ich habe das Panel {title} geschlossen.
  panel_not_open: Das Panel {title} ist nicht offen.
  panels_closed: Ich habe die Panels geschlossen.
  panels_open: "Offen: {names}."
  none_open: Es ist kein Panel offen.
  no_such_panel: Es gibt kein Panel namens {words}.
  with_panels: "Diese haben eins: {names}."
  none_with_panels: Noch hat keine Anwendung eins. Du kannst auf der Seite Stores eine installieren oder mich bitten, eine zu bauen.
  it_may: Der Store darf {grant}.
  it_does: Der Store {edit}.
  it_no_longer: "Das entfällt: Der Store {edit}."
  grant_memory: lesen, was ich mir über dich gemerkt habe
  grant_panels: sein Panel öffnen und schließen
  grant_submit: Anfragen an den Agenten senden
  grant_turns: deine Anfragen und ihre Antworten mitlesen und sie abbrechen
  grant_sessions: deine Sitzungen und Gespräche auflisten, durchsuchen, umbenennen und wechseln
  grant_fetch: Daten mit {host} austauschen
  grant_every_tool: die Aufgabe „{task}“ jedes Werkzeug benutzen lassen
  grant_tool: die Aufgabe „{task}“ {tool} benutzen lassen
  grant_codex: Codex für die Aufgabe „{task}“ ausführen
  grant_model: das Modell {model} für die Aufgabe „{task}“ benutzen
  edit_adds: fügt die Aufgabe „{task}“ hinzu
  edit_tells: "sagt der Aufgabe „{task}“: {text}"
  edit_takes_sessions: übernimmt die Wahl der Sitzung von {holder}
  edit_shelves: legt beiseite, was seit seiner Migration eingegeben wurde, bis diese Migration wieder aktiv ist
  edit_migrates: migriert seine Daten
