sentences:
  change: |
    [<later>] [<want_to>] <deed> [<except>] [<later>]
    {thing:just_name} !(<question_mark>) {action=on} {only=scene} {alone=true}
    (stopp|stop|halt) {action=stop} {halts=true}
  question: |
    [<asking>] <query>
  likewise: |
    {thing} {joined=true}
    und [auch] <object> [auch]
    (auch <object>|<object> auch)
  list: |
    (setz[e]|schreib[e]|pack[e]|füg[e]) {items:text} (auf|zu|zur|zum|in) <list> [hinzu] {action=add}
    (entfern[e]|lösch[e]|nimm) {items:text} (von|aus) <list> {action=remove}
    (hak[e] {items:text} (auf|in) <list> ab|streich[e] {items:text} von <list>) {action=complete}
    (was (steht|ist) auf <list>|lies [mir] <list> vor)
  cancel: |
    (lösch[e]|streich[e]) [alle|die] geplante[n] änderung[en] [für {thing}]
    brich {thing:just_it} ab
    [nein|ach|warte]... ((doch|lieber) nicht|vergiss (es|das)|lass (es|das) [sein]|abbrechen|[das] hat sich erledigt) {retracts=true}
  planned: |
    (welche änderungen sind|was ist (im|für das|fürs) haus) geplant

answers:
  home_which: "[ich meine] [nur] [das|die|den] {thing} [eine|eins] [<except>]"

rules:
  thing: |
    (es|ihn|(sie [alle|beide]|beide) {plural=true}|das) {it=true}
    [<the>] {named:device_name} [<where>]
    [<the>] {place:place_name}[n|en|s]~<kind>
    [<the>] [<place>] [{words+:name_word}]... <kind> [<where>]
    [<the>] {words+:name_word}... [<where>]
    [<the>] <place>
    <where> [[<the>] (<kind>|{named:device_name})]
    [<the>] [{unknown:unknown_name}] <kind> [(im|in der) {unknown:unknown_name}]
    alles {all=true} [<where>]
  just_name: "{named:device_name}"
  except: (außer|bis auf) {except:thing}
  just_it: (es|das) {it=true}
  article: der|die|das|den|dem|des|mein[e|en|em|er]|unser[e|en|em|er]
  the: |
    <article>
    (alle|beide {both=true}|sämtliche|jede[s|n]) [<article>] {all=true}
  place: "{place:place_name}|{place:storey}"
  storey: |
    unten|erdgeschoss => downstairs
    oben|obergeschoss => upstairs
  where: |
    (im|am|vom|beim|(in|an|auf|von|bei|für) [<article>]|der|des) <place>
    !(!(oben|unten)) {place:storey}
    (im|am|vom|(in|an|auf|von) [<article>]|der|des) {words+:name_word}...
    (hier [drin[nen]]|in diesem (raum|zimmer)) {here=true}
    (überall|im [ganzen] haus|in der [ganzen] wohnung) {all=true}
  pl: "{plural=true}"
  kind: |
    (licht[er<pl>]|beleuchtung<pl>) {kind=light}
    (lampe|leuchte)[n<pl>] {kind=lamp}
    (ventilator[en<pl>]|lüfter|lüftung) {kind=fan}
    (schalter|steckdose[n<pl>]) {kind=switch}
    (rollo[s<pl>]|(rollladen|rolladen)<pl>|jalousie[n<pl>]) {kind=blind}
    (vorhang[e<pl>]|gardine[n<pl>]) {kind=curtain}
    markise[n<pl>] {kind=shading}
    fenster<pl> {kind=window}
    garage[ntor|ntür] {kind=garage}
    [garten|hof]tor {kind=gate}
    (tür[en<pl>]|(haus|eingangs|wohnungs)tür {words+=front}|hintertür {words+=back}) {kind=door}
    [tür]schloss[er<pl>] {kind=lock}
    (ventil[e<pl>]|wasser) {kind=valve}
    <watering> {kind=sprinkler}
    thermostat[e<pl>] {kind=thermostat}
    (heizung[en<pl>] {loosely=true}|heizkörper) {kind=heating}
    klimaanlage {kind=cooling}
    luft(be|ent)feuchter {kind=humidifier}
    (staubsauger|saugroboter|sauger|roboter) {kind=vacuum}
    (musik|lied|song|ton|wiedergabe|player) {kind=player}
    (lautsprecher|radio|anlage) {kind=speaker}
    (fernseher|tv) {kind=tv}
    szene {kind=scene}
    skript {kind=script}
    alarm[anlage] {kind=alarm}
    temperatur {kind=temperature}
    [luft]feuchtigkeit {kind=humidity}
    (batterie[n<pl>]|akku|(batterie|akku|lade)stand) {kind=battery}
    leistung {kind=power}
    [strom|energie]verbrauch {kind=energy}
    bewegung[smelder] {kind=motion}
    rauch[melder] {kind=smoke}
    luftqualität {kind=aqi}

  generic: steckdose|schalter|stecker|relais|szene|skript|modus
  watering: "[rasen]sprenger|[garten]bewässerung"
  way_in: "[haus|garagen|garten|hof|eingangs|keller|hinter|wohnungs|terrassen|einfahrts|roll|schiebe](tür|tor)[öffner|schloss|summer]|schloss|summer|alarmanlage|einfahrt"
  side: |
    hintertür|hintereingang => back rear
    haustür[schloss]|eingang|flur|diele => front main entry entrance
  list_noun: liste
  hint: |
    kalt|kühl|friere|warm|heiß|wärmer|kälter => thermostat heating cooling fan temperature
    stickig|luft|feucht|trocken => fan window humidifier humidity carbon_dioxide
    dunkel|hell|düster|sehe|lesen|blendet|sonne => light shading
    laut[er]|leise[r]|hören => player
    schmutzig|dreckig|staub|krümel => vacuum
    rasen|pflanzen|garten => sprinkler valve
    jemand => motion
  whole_house: alle[s]|überall|jede[s|n]|beide|sämtliche|ganze[n]|haus
  at_once: jetzt|sofort

  later: "{time:time_phrase}"
  # A time may stand on either side of it.
  object: "[<later>|wieder|jetzt] {thing} [<later>|für {lasting:length_phrase}|wieder|jetzt]"
  a_bit: "[noch] (etwas|ein (bisschen|wenig|stück))|noch|viel"
  percent: "(%|prozent) {percent=true}"
  degrees: (°|grad) [c|celsius] {of=temperature}
  amount: "{amount:number} [<percent>|<degrees>]"
  level: |
    <amount>
    ([das] maximum|voll) {amount=100} {percent=true}
    (die hälfte|halb) {amount=50} {percent=true}
    [das] minimum {amount=1} {percent=true}
  measure: |
    helligkeit {of=brightness}
    lautstärke {of=volume}
    temperatur {of=temperature}
    position {of=position}
    geschwindigkeit {of=speed}
    [luft]feuchtigkeit {of=humidity}
  color: |
    rot => red
    orange => orange
    gelb => yellow
    grün => green
    blau => blue
    lila|violett => purple
    rosa|pink => pink
    türkis => cyan
    weiß => 4000
    warm~weiß => 2700
    kalt~weiß|tageslicht => 6000
  hvac_mode: |
    heizen => heat
    kühlen => cool
    auto[matik] => auto
  arm_mode: |
    abwesend => away
    zu~hause => home
    nacht => night
  setting: "<level>|{color}|{mode:hvac_mode}"
  subject: |
    <object>
    [die] <measure> [[von|vom] <object>]
  turn: schalt[e]|mach[e]|dreh[e]|stell[e]|knips[e]
  turning: schalten|machen|drehen|stellen
  set: stell[e]|setz[e]|änder[e]|mach[e]|dreh[e]|fahr[e]|regel[e]|schalt[e]
  on_off: (an|ein){action=on}|(aus|ab){action=off}
  up_down: (hoch|rauf|höher){action=up}|(runter|herunter|niedriger){action=down}
  comparative: |
    heller {action=up} {of=brightness}
    dunkler {action=down} {of=brightness}
    lauter {action=up} {of=volume}
    leiser {action=down} {of=volume}
    wärmer {action=up} {of=temperature}
    (kälter|kühler) {action=down} {of=temperature}
    schneller {action=up} {of=speed}
    langsamer {action=down} {of=speed}
  music: "[die] (musik|wiedergabe)"
  track: lied|titel|song|stück|track
  on_player: "!(!(auf|im|in|am|hier)) {thing}|auf {thing}"
  no_music: ein[e|en]|mit|es|das|weiter|musik|[die] musik|etwas musik|[den|das] (nächste[n|s]|vorherige[n|s])|[<word>]... (spiel|schach|quiz|nachricht[en])
  deed: |
    <switching>|<adjusting>|<moving>|<securing>|<playing>|<cleaning>|<running>
  switching: |
    <turn> !(<music>) <object> [und {also:thing}] <on_off>
    !(<music>) <object> <on_off>~<turning>
    !(es|das|sie|<music>) <object> <on_off> !(<question_mark>)
    {thing:kind_only} <on_off> {within:where_only}
    (aktivier[e] <object>|<object> aktivieren) {action=on}
    (deaktivier[e] <object>|<object> deaktivieren) {action=off}
  kind_only: "[<the>] <kind>"
  where_only: <where>
  adjusting: |
    [<set>|dimm[e]] <subject> auf <setting> [ein|[ein]stellen|setzen|ändern|dimmen|fahren] {action=set}
    (mach[e]|färb[e]) <object> {color} {action=set}
    [dreh[e]|stell[e]|mach[e]] <subject> [<a_bit>|um <amount>] <up_down>~[drehen|stellen]
    ((erhöh[e]) {action=up}|(senk[e]|verringer[e]|reduzier[e]) {action=down}) <subject> [<a_bit>|um <amount>]
    <subject> [<a_bit>|um <amount>] (erhöhen {action=up}|(senken|verringern|reduzieren) {action=down})
    (dimm[e] <object> [<a_bit>]|<object> dimmen) {action=down} {of=brightness}
    [mach[e]|stell[e]|dreh[e]] [<object>] [<a_bit>|[um] <amount>] <comparative> [machen|stellen|drehen]
  moving: |
    (öffne <object>|[mach[e]|zieh[e]] <object> auf|<object> (öffnen|auf(machen|ziehen))) {action=open}
    (schließ[e] <object>|[mach[e]|zieh[e]] <object> zu|<object> (schließen|zu(machen|ziehen))) {action=close}
    (fahr[e] <object> (hoch|rauf)|<object> hochfahren) {action=open} {of=position}
    ((fahr[e]|lass[e]) <object> [he]runter|<object> [he]runter(fahren|lassen)) {action=close} {of=position}
    öffne <object> (auf|zu|zur) (<level>|hälfte {amount=50}) {action=set} {of=position}
  securing: |
    ((schließ[e]|sperr[e]) <object> (ab|zu)|(verriegle|verriegel[e]|verschließ[e]|sperr[e]) <object>|<object> (abschließen|absperren|zusperren|verriegeln)) {action=lock}
    ((schließ[e]|sperr[e]) <object> auf|(entriegle|entriegel[e]|entsperr[e]) <object>|<object> (aufschließen|aufsperren|entriegeln|entsperren)) {action=unlock}
    (<turn> <object> scharf|<object> scharf~<turning>) {action=arm}
    (<turn> <object> unscharf|entschärf[e] <object>|<object> (entschärfen|unscharf~<turning>)) {action=disarm}
  playing: |
    (pause|pausier[e] [<object>]|[<object>] (pausieren|anhalten)|halt[e] <object> an) {action=pause} {bare=true}
    (setz[e] <object> fort|[<object>] (fortsetzen|weiter~spielen)|spiel[e] [<object>] weiter) {action=resume} {bare=true}
    ((spiel[e]|start[e]) [etwas] <music> [<on_player>] [ab]|[<turn>] <music> [<on_player>] [wieder] an) {action=resume} {implied=player}
    (stopp[e] <music> [<on_player>]|[<turn>] <music> [<on_player>] (aus~[<turning>]|stoppen)) {action=stop} {implied=player}
    ([spiel[e]] [den|das|zum] nächste[r|s|n] [<track>]|überspring[e] [(den|das|diese[n|s]) <track>]|[<track>] überspringen) [<on_player>] {action=next} {bare=true}
    [spiel[e]] [den|das|zum] (vorherige|vorige)[r|s|n] [<track>] [<on_player>] {action=previous} {bare=true}
    [<turn>] [<object>] stumm~[<turning>] {action=mute} {bare=true}
    (heb[e] die stummschaltung [<object>] auf|stummschaltung [<object>] aufheben) {action=unmute}
    spiel[e] [mir] [(etwas|musik) von|etwas|das (lied|album)|den song|die playlist] !(<no_music>|etwas) {query:text} [<on_player>] [ab] {action=play} {implied=player}
  cleaning: |
    ([staub]saug[e] [<object>]|[<object>] [staub]saugen) {action=start} {implied=vacuum}
    (schick[e] <object> [zurück] (zur [lade]station|zur basis|nach hause|zurück)|<object> [zurück] zur ([lade]station|basis) [schicken]) {action=dock}
  running: |
    (start[e] !(<music>) <object>|führ[e] <object> aus|<object> (starten|ausführen)) {action=start}
    (aktivier[e]|start[e]) [die|das] (szene {only=scene}|skript {only=script}) {thing} {action=on}
    (stopp[e] !(<music>) <object>|!(<music>) <object> stoppen) {action=stop}

  state: |
    an|ein[geschaltet]|angeschaltet => on
    aus[geschaltet] => off
    offen|auf|geöffnet => open
    zu|geschlossen => closed
    abgeschlossen|verriegelt|verschlossen|abgesperrt => locked
    aufgeschlossen|entriegelt => unlocked
    leer|schwach|niedrig => low
    pausiert => paused
    scharf => armed
    unscharf => disarmed
    zu~hause => home
    nicht erreichbar|offline => unavailable
  be: ist|sind
  still: "[noch|gerade|schon]"
  query: |
    <be> <still> !(alle) {thing} <still> {is:state}
    <be> !(!(alle[s])) {thing} <still> {is:state} {form=every}
    <be> <still> (irgendein[e]|ein[e]|irgendwelche) {thing} <still> {is:state} {form=any}
    läuft {thing} <still> {is=running}
    ob {thing} <still> {is:state} <be>
    (welche[s|r] {form=which}|wie~viele {form=count}) ({thing} <be>|{thing:kind_only} <be> {within:where_only}) <still> {is:state}
    wie~viele {thing} (gibt es|habe ich|haben wir) {form=count}
    (wie|was) ist der (status|zustand) [von] {thing}
    (wie [hoch]|was) ist {thing} {measured=true}
    wie (warm|kalt) ist ([es] {thing}|es drinnen) {implied=temperature}
    wie~viel grad (sind|hat|ist) es {thing} {implied=temperature}
    wie (hell {of=brightness}|laut {of=volume}) ist {thing}
    auf (was|wie~viel grad|welche temperatur) ist {thing} [ein]gestellt
    wie~viel (akku|batterie) hat {thing} [noch] {implied=battery}
    ist jemand {thing} {implied=motion} {is=detected} {form=any}
    (was|welches lied) (läuft|spielt) <still> [<on_player>] {implied=player}
  list: "[<article>] {list:list_name}[~liste]"
  list_name: "!(<article>) <name_word>..."

replies:
  not_connected: Um dein Zuhause zu steuern, verbinde Home Assistant auf der Seite Home im Panel.
  unreachable: Ich erreiche Home Assistant gerade nicht und habe deshalb nichts gesendet.
  token_refused: Home Assistant nimmt mein Token nicht mehr an, gib mir also auf der Seite Home im Panel ein neues.
  not_admin: Home Assistant zeigt die Freigaben nur Administratoren, gib mir also auf der Seite Home im Panel das Token eines Administrators.
  test_failed: >-
    {trouble, select, token_refused {Home Assistant hat das Token abgelehnt.} not_admin {Das Token gehört keinem Administrator.}
    other {Unter {address} antwortet kein Home Assistant.}}
  test_passed: Home Assistant {version} hat geantwortet. Für Assist freigegeben sind {devices} Geräte in {areas} Bereichen.

  state: >-
    {word, select, on {an} off {aus} open {offen} closed {geschlossen} opening {am Öffnen} closing {am Schließen}
    locked {abgeschlossen} unlocked {aufgeschlossen} locking {am Abschließen} unlocking {am Aufschließen} jammed {blockiert}
    playing {auf Wiedergabe} paused {pausiert} idle {im Leerlauf} standby {im Standby} muted {stumm} cleaning {am Saugen}
    docked {in der Station} returning {auf dem Weg zur Station} heat {auf Heizen} cool {auf Kühlen} heat_cool {auf Automatik}
    auto {auf Automatik} dry {auf Entfeuchten} fan_only {auf Lüften} armed {scharf} arming {gleich scharf} disarmed {unscharf}
    detected {ausgelöst} triggered {ausgelöst} clear {ruhig} low {schwach} running {in Betrieb} home {zu Hause} not_home {unterwegs}
    unavailable {nicht erreichbar} unknown {unbekannt} other {{raw}}}
  is: "{names} {count, plural, one {ist} other {sind}} {state}."
  at_level: auf {amount}
  at_volume: Lautstärke {amount}
  reads: bei {amount}
  set_to: eingestellt auf {amount}
  more: "{count} weitere"
  others: "Es gibt noch {count, plural, one {ein weiteres} other {# weitere}}."
  "yes": Ja.
  "no": Nein.
  none_is: Nichts davon ist {state}.
  count_is: "{count} von {total} {count, plural, one {ist} other {sind}} {state}."
  there_are: Es gibt {count}.
  is_in: "{name} ist im Bereich {area}."
  is_nowhere: "{name} hat in Home Assistant keinen Bereich."
  now_playing: "Es läuft „{title}“{artist, select, none {} other { von {artist}}}."
  ran: Ich habe {names} gestartet.
  skipped: "{action, select, next {Einen Titel weiter.} other {Einen Titel zurück.}}"
  found: Ich habe „{title}“ gefunden.
  nothing_found: Zu „{query}“ habe ich nichts zum Abspielen gefunden.

  silent: "{names} {count, plural, one {hat} other {haben}} nicht geantwortet."
  refused: Home Assistant meldet einen Fehler bei {names}.
  unavailable: "{names} {count, plural, one {ist} other {sind}} nicht erreichbar."
  cannot: "{names} {count, plural, one {kann} other {können}} das nicht."
  out_of_range: Bei {names} geht nur {least} bis {most}.
  changed_since: "{names} {count, plural, one {wurde} other {wurden}} inzwischen geändert, also lasse ich es so."
  gone: Home Assistant gibt dieses Gerät nicht mehr für Assist frei.
  now_opens: Das kann eine Tür oder ein Schloss öffnen, deshalb habe ich es nicht getan. Sag es noch einmal, dann frage ich vorher nach.
  no_such: Ich kenne kein Gerät namens „{words}“.
  no_such_but: Ich kenne kein Gerät namens „{words}“. Am nächsten kommt {names}.
  what_value: Worauf soll ich es stellen?
  which: Meinst du {options}?
  which_room: In welchem Raum, oder welches Gerät?
  too_many: Das sind {count} Geräte, und ich ändere höchstens {most} auf einmal. Welcher Raum oder welche Etage?
  lock_all: Soll ich {names} abschließen?

  to_do: >-
    {names} {action, select, on {einschalten} off {ausschalten} set {auf {value} stellen} up {höher stellen} down {niedriger stellen}
    open {öffnen} close {schließen} lock {abschließen} unlock {aufschließen} start {starten} stop {stoppen} pause {pausieren}
    resume {fortsetzen} next {weiterspringen lassen} previous {zurückspringen lassen} mute {stummschalten} unmute {wieder laut schalten}
    play {„{value}“ spielen lassen} dock {zur Station schicken} arm {scharf schalten} other {unscharf schalten}}
  to_put_back: "{names} zurückstellen"
  planned: Ich werde {when} {what}.
  in_time: um {time}
  at_time: um {time}
  cancelled: "Gestrichen: {what}."
  already_so: "{now} Soll ich {length} warten und dann {what}?"
  shall_cancel: Ich soll noch {what}. Soll ich das streichen?
  shall_i: Soll ich {what}?
  nothing_planned: Für deine Geräte ist nichts geplant.
  cannot_plan: Das kann ich nur bis zu eine Woche im Voraus oder für die nächste solche Uhrzeit planen. Für Wiederholungen gibt es Routinen.
  too_many_plans: Es sind schon {most} Änderungen geplant, mehr geht nicht. Streiche zuerst eine.
  was_to: Ich sollte {what}.
  missed: Ich sollte {what}, lief zu der Zeit aber nicht und habe es deshalb gelassen.

  list_has: "{count, plural, =0 {{list} ist leer.} one {Auf {list}: {items}.} other {Auf {list} stehen # Einträge: {items}.}}"
  not_on_list: „{item}“ steht nicht auf {list}.
  listed: >-
    Ich habe {items} {action, select, add {auf {list} gesetzt} remove {von {list} entfernt} complete {auf {list} abgehakt}
    other {wieder auf {list} gesetzt}}.
  to_list: >-
    {items} {action, select, add {auf {list} setzen} remove {von {list} entfernen} complete {auf {list} abhaken}
    other {wieder auf {list} setzen}}
  day_called: "die Aufgaben aus Home Assistant"
  day_due: "Heute fällig: {items}."
  day_count: "In Home Assistant {count, plural, one {ist eine Aufgabe} other {sind # Aufgaben}} fällig."
