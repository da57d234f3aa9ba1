sentences:
  start: |
    <lead> [<set>] [<a>] <new> [<and_call>]
    <lead> <put> [<a>] <new> [ein|an] [<and_call>]
    <lead> [mir] [<a>] <new> <to_set> [<and_call>]
    <lead> (<set>|<put>) [<a>] <unset> [ein|an]
    <lead> [mir] [<a>] <unset> <to_set>
    neuer <timer>
    (sag|gib) mir in <length> bescheid
    zähl[e] <length> (runter|herunter)
  another: |
    <lead> [<set>|<put>] (noch einen|einen (weiteren|zweiten)|einen) (für|auf) (<length>|{count:whole})
  longer: und <length>
  naming: <called>|<and_call>
  correction: <correction> (<length>|{count:whole}) [daraus]
  status: |
    [<asking>] <how_long> [noch] (läuft|geht|dauert|braucht|brauchen|hat|haben) <it> [noch] [übrig]
    [<asking>] <how_long> <it> noch (läuft|geht|dauert|braucht|hat)
    [<asking>] <how_long> [ist|sind|bleibt|bleiben|verbleibt|habe ich] [noch] [übrig] (auf|bei|beim|für|im|am|vom) <it> [noch] [übrig]
    [<asking>] <how_long> (noch|(ist|bleibt|verbleibt|habe ich) [noch] [übrig]) {vague=true}
    [<asking>] wann (ist|sind) <it> (fertig|abgelaufen|zu ende|um|vorbei)
    [<asking>] wann (endet|klingelt) <it>
    [<asking>] wann läuft <it> ab
    [<asking>|(wie|was) ist] [der|die|den] (status|stand|restzeit|verbleibende zeit) [von|vom|für] <the_timer>
    <the_timer>~(status|restzeit)
    (läuft|laufen) <the_timer> noch
    (was macht|zeig[e] [mir]|prüf[e]) <the_timer>
    [<asking>] (welche|wie viele) timer (laufen|habe ich|gibt es|sind (aktiv|gestellt)) [gerade|noch]
    (läuft|laufen|gibt es|habe ich) [gerade|noch] (ein[en]|irgendwelche) timer
  extend: |
    <lead> (verlänger[e]|erhöh[e]) <it> [um] <more>
    <lead> <it> [um] <more> (verlängern|erhöhen)
    [mach[e]|stell[e]] <it> [um] <length> (mehr|länger)
    <lead> (stell[e]|setz[e]|pack[e]) <length> auf <the_timer> {or_start=true}
    <lead> (füg[e]|gib) (<more> [zu|zum] <it>|[zu|zum] <it> <more>) [hinzu|dazu]
    <lead> (<more> [zu|zum] <it>|[zu|zum] <it> <more>) (hinzufügen|addieren)
    ([noch] <length> (mehr|länger|dazu)|noch <length>|verlänger[e] um <more>|um <more> verlängern) {vague=true}
  shorten: |
    <lead> (verkürz[e]|kürz[e]|reduzier[e]|verringer[e]) <it> [um] <length>
    <lead> <it> [um] <length> (verkürzen|kürzen|reduzieren|verringern)
    [mach[e]|stell[e]] <it> [um] <length> (weniger|kürzer)
    <lead> (zieh[e]|nimm|entfern[e]) (<length> (von|vom) <it>|(von|vom) <it> <length>) [ab|weg]
    <lead> (<length> (von|vom) <it>|(von|vom) <it> <length>) (abziehen|wegnehmen|entfernen)
    (<length> (weniger|kürzer)|verkürz[e] um <length>|um <length> verkürzen) {vague=true}
  pause: |
    <lead> (pausier[e]|unterbrich|unterbreche) <it>
    <lead> halt[e] <it> an
    <lead> <it> (pausieren|anhalten|unterbrechen)
    [stell[e]|setz[e]] <the_timer> [auf] pause
  resume: |
    <lead> (setz[e]|führ[e]) <it> [wieder] fort
    <lead> lass[e] <it> [wieder] weiter~laufen
    <lead> <it> [wieder] (fortsetzen|fortführen|weiter~laufen [lassen])
    <the_timer> weiter|[mach] weiter mit <the_timer>
  restart: start[e] (<the> <kind>|<pronoun>) [wieder]|<it> wieder starten
  cancel: |
    <lead> (stop[p][e]|beend[e]|lösch[e]|entfern[e]|deaktivier[e]) (<the_timer>|<pronoun>)
    <lead> (brich|brech[e]) (<the_timer>|<pronoun>) ab
    <lead> (schalt[e]|mach[e]|stell[e]) <the_timer> (aus|ab)
    <lead> (<the_timer>|<pronoun>) (stoppen|beenden|löschen|entfernen|abbrechen|ausschalten|abschalten|ausmachen|abstellen|deaktivieren)
    <the_timer> (aus|stop[p])
  snooze: "[<it>] <snoozing> [[für|um] <more>]"
  dismiss: <dismissal>

answers:
  timer_length: "[für|auf|etwa|ungefähr] <length>"
  timer_which: "[<the>] ({name:which}[~<timer>]|(für|mit) [<the>] {name:which})"

rules:
  timer: timer[s]|countdown[s]|kurzzeitwecker[s]|eieruhr
  the: de(r|n|m|s)|die|das|(mein|unser)[e|en|em|er|es]
  a: "[noch] (ein[e|en]|nen|<the> {definite=true}) [neue[n|r]|weitere[n|r]|zweite[n|r]]|neue[n|r]"
  lead: "[und] [<want_to>]"
  set: <set_verb> {verb=true}
  set_verb: (start[e]|erstell[e]|aktivier[e]|beginn[e]|gib) [mir|uns]|<wish>
  put: <put_verb> {verb=true}
  put_verb: (stell[e]|setz[e]|mach[e]|richte|schalt[e]) [mir|uns]
  to_set: <to_set_verb> {verb=true}
  to_set_verb: stellen|einstellen|starten|setzen|erstellen|machen|einrichten|aktivieren
  lasting: für|auf|von|über|mit|in
  new: |
    [{name}~]<timer> [<lasting>] <length>
    <timer> [<lasting>] <length> <called>
    <timer> <called> [<lasting>] <length>
    <length>[~{name}]~<timer>
    <length>~<timer> <called>
  unset: "[{name}~]<timer>|<timer> <called>"
  called: (namens|mit [dem] namen|genannt|für [<the>]|fürs) {name}
  and_call: und (nenn[e] ihn {name}|ihn {name} nennen)
  length: "{seconds:duration}"
  more: "[noch|weitere] <length>"
  how_long: wie~lang[e]|wie~viel zeit|wie viele (minuten|sekunden)
  lengthen: verlänger[e|n]|erhöh[e|en]|füg[e]|hinzufügen
  snoozing: schlummer[n|e]|snooze[n]
  verb: |
    <timer>|start[e|en]|stell[e|en]|setz[e|en]|erstell[e|en]|mach[e|en]|stop[p][e|en]|beend[e|en]|lösch[e|en]|entfern[e|en]
    pausier[e|en]|pause|halt[e]|anhalten|abbrechen|brich|brech[e]|verlänger[e|n]|verkürz[e|en]|kürz[e|en]|erhöh[e|en]
    reduzier[e|en]|verringer[e|n]|fortsetzen|fort|weiter|lass[e]|zeig[e]|status|stand|restzeit|schalt[e]|änder[e|n]
    aktivier[e|en]|deaktivier[e|en]|unterbrich|unterbreche|einstellen|brauche|länger|kürzer|weitere[n|r]|aktuelle[n|r]

  description: |
    {seconds:duration}
    {place:ordinal}
    (letzt|neuest)e[n|r|m] {place=-1}
    (alle|beide|sämtliche) {all=true}
    (pausiert|angehalten)e[n|r|m] {state=paused}
    laufende[n|r|m] {state=running}
    klingelnde[n|r|m] {state=ringing}
  which: "!(alle|beide|sämtliche) <description>|{name}"
  kind: |
    [aktuelle[n|r]] <timer> [<called>|(für|von|über|mit) {lasting:duration}]
    {name:which}~<timer>
  the_timer: |
    [<the>|diese[n|r|m]] <kind>
    (alle[n|r]|beide[n|r]|sämtliche[n|r]) [<the>] <timer> {name=all}
  pronoun: (ihn|er|ihm|den) {pronoun=true}
  unsaid: <the> {name} {unsaid=true}
  it: <the_timer>|<pronoun>|<unsaid>

replies:
  kind: "{named, select, true {{name}} other {{attribute}}}"
  label: "{kind}-Timer"
  the: den {label}
  twin: "{kind} (noch {left})"
  no_time: 0 Sekunden
  done: Dein {label} ist abgelaufen.
  started: "{named, select, true {{name}-Timer, } other {}}{length}, ab jetzt."
  status: >-
    Der {label} {state, select, ringing {ist abgelaufen} paused {ist pausiert. Restzeit: {left}} other {läuft. Restzeit: {left}}}.
  changed: >-
    Neue Restzeit für den {label}: {left}.{state, select, paused { Er ist weiter pausiert.} other {}}
  paused: "Der {label} ist pausiert. Restzeit: {left}."
  resumed: "Der {label} läuft weiter. Restzeit: {left}."
  already: Der {label} {state, select, running {läuft schon} paused {ist schon pausiert} other {klingelt schon}}.
  cancelled: Ich habe den {label} gelöscht.
  stopped: Ich habe {timers} ausgeschaltet.
  none: Es gibt keine Timer.
  gone: Diesen Timer gibt es nicht mehr.
  none_ringing: Es klingelt kein Timer.
  which: "Welcher Timer: {options}?"
  no_such: Es gibt keinen Timer „{name}“, nur {timers}.
  near: Es gibt keinen Timer „{name}“. Meinst du den {label}?
  too_short: Ein Timer läuft mindestens eine Sekunde.
  too_long: Ein Timer läuft höchstens {longest}.
  too_much: "{status} So viel kann ich nicht abziehen."
  too_many: Es gibt schon {count} Timer. Lösche zuerst einen.
  name_too_long: Der Name eines Timers darf höchstens {count} Zeichen haben.
  name_reserved: Ein Timer kann nicht „{name}“ heißen.
  name_taken: "{status} Lösche ihn zuerst oder nimm einen anderen Namen."
  not_ringing: Ein Timer kann nur schlummern, während er klingelt. {status}
  undo_timer: Timer {named, select, true {„{name}“} other {({length})}}
  undo_gone: Der {timer} ist wieder weg.
  undo_back: >-
    Der {timer} ist wieder wie vorher{state, select, ringing { und abgelaufen} paused { und pausiert. Restzeit: {left}} other {. Restzeit: {left}}}.
  shall_start: einen Timer{name, select, none {} other { namens {name}}}{length, select, none {} other { für {length}}} starten
  shall_cancel: den Timer{name, select, none {} other { {name}}} abbrechen
