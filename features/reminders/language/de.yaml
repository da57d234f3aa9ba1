sentences:
  set: "{reminder}"
  routine: "{routine}"
  before: |
    <remind> {lead:length} (vorher|davor) [daran]
    <remind> {lead:length} vor [dem|der|meinem|meiner] {event:text} [{day:timing}]
    <remind> {lead:length} (vorher|davor) an [den|die|das|meine[n]] {event:text} [{day:timing}]
  list: |
    [<asking>] (welche[n]|wie viele|was für) {which:naming} (hab[e] ich|gibt es|sind|ist|stehen) [{during:loose_timing}] [<are_set>|an]
    ((zeig|nenn|sag|list|prüf)[e]|lies|gib) [mir] {which:naming} [an|auf|vor]
    [mir] {which:naming} (anzeigen|zeigen|auflisten|vorlesen)
    (hab[e] ich|gibt es|ist|sind) [{during:loose_timing}] {which:naming} [an|aktiv]
    [<asking>] (wann|(um|auf|für) (wie~viel uhr|wann)) (ist|sind|klingelt|klingeln|steht|kommt) [{during:loose_timing}] {which:naming}
    was (sind|ist) !(ein[e]) {which:naming}
  cancel: |
    ((lösch|entfern|streich|stornier)[e]|(löschen|entfernen) sie) ({which:naming}|<it>)
    [<want_to>] {which:naming} (löschen|entfernen|streichen|abbrechen)
    brich {which:naming} ab
    erinner[e] mich nicht mehr (an|ans) {topic:text}
  switch_off: |
    (schalt|mach|stell)[e] {which:naming} (aus|ab)
    deaktivier[e] {which:naming}
    {which:naming} (ausschalten|ausmachen|deaktivieren)
  skip: |
    überspring[e] ({which:naming}|<it>|{day:day_alone})
    (lass[e]|setz[e]) {which:naming} (aus|ausfallen)
    {which:naming} (überspringen|auslassen|aussetzen)
  move: |
    (verschieb|verleg|änder)[e] <target> auf {when:new_timing}
    (verschieb|verleg|stell)[e] <target> {when:shifting}
    <correction> {when:new_timing} {it=true}
    stell[e] <target> auf {when:new_timing} um
    <target> auf {when:new_timing} (verschieben|verlegen|ändern|umstellen)
  snooze: |
    (schlummern|snooze[n]) [[für|bis] ({when:loose_timing}|{when:length})]
    [noch] {when:length} schlummern
    erinner[e] mich [{when:timing}] (noch~mal|noch einmal|erneut|wieder) [{when:timing}] [daran]

answers:
  reminder_when: "[sagen wir|lieber|dann] ({when:loose_timing}|{when:length})"
  reminder_text: "(an|ans|daran [dass]|dass|!(<link>|<correction>|<retiming>|<order>|<firm_no>|<firm_yes>|<soft_yes>|<call_off>|nichts|danke)) {subject}"

rules:
  reminder: |
    [{before+:timing}] <remind> [{before+:timing}] [<about>|[daran|dran] <clause>|!(<link>|<piece>) <to_do>]
    [{before+:timing}] <remind> [{before+:timing}] (daran|dran) [{beside:timing}] !(dass) {subject}
    erinner[e] mich <comma> {beside:timing} !(<link>) <to_do>
    [mich] [{before+:timing}] <about> erinnern
    mich [{before+:timing}] [daran|dran] erinnern [<clause>|[{beside:timing}] !(<link>) <to_do>]
    [{before+:timing}] <set> [eine] [neue] erinnerung [{before+:loose_timing}] [ein] [<label>]
    <set> {before+:loose_timing} eine erinnerung [ein] [<label>]
    [neue] erinnerung {before+:loose_timing} [<label>]
    [eine] erinnerung [{before+:loose_timing}] (erstellen|stellen|setzen|einrichten)
    [{before+:timing}] (weck[e] mich|wecken sie mich) [{before+:loose_timing}] [auf] {alarm=true}
    (mich|<want_to>) {before+:timing} (wecken|aufwecken|geweckt werden) {alarm=true}
    [{before+:timing}] <set> [{before+:loose_timing}] <an_alarm> [{before+:loose_timing}] [ein] {alarm=true}
    [mir] [{before+:loose_timing}] <an_alarm> [{before+:loose_timing}] (stellen|einstellen|setzen) {alarm=true}
    <alarm> {before+:loose_timing} {alarm=true}
  link: an|ans|daran|dran|dass
  about: (an|ans) {subject} [{beside:timing}]
  clause: dass {subject} {clause=true}
  to_do: "!(!([<word>]... (zu <word>|<stem>zu<stem>))) {subject}"
  label: <about>|(<comma>|für !(<when_alone>)) !(<link>|<piece>) {subject}
  set: ((stell|setz|erstell|mach|richt)[e]|stellen sie) [mir]|<wish>
  remind: erinner[e] mich|erinnern sie mich|erinnerst du mich
  alarm: wecker|alarm|weckruf
  an_alarm: "[einen|den|meinen|nen] [neuen] <alarm>"
  routine: |
    {when:timing} !(!(<routine_verb>)) {request} {leads=true}
    !(!(<routine_verb>)) {request} {when:timing}
    {verb:reporting} {when:timing} {request} {leads=true}
    {verb:commanding} {when:timing} {request}
  commanding: (schalt|mach|spiel|öffne|schließ|prüf|such|send|schick|leer|füg|setz|start)[e]
  routine_verb: <reporting>|<commanding>
  reporting: ((sag|zeig|nenn|erzähl)[e]|gib|lies) mir
  reading: <reporting>|liste|zeig[e]|prüf[e]|such[e]|fass[e]
  not_routine: <alarm>|erinner<stem>|routine[n]
  calendar: kalender

  no_subject: was|wie|wer|wo|warum|wann|welche[r|s|n]|ob|nicht|nie|noch~mal|noch einmal|erneut|wieder
  pointing: das|es|<whole>
  question_word: was|wie|wer|wo|wann|welche[r|s|n]
  owner: für|von|vom|der|die|das|den|dem|des|zum|zur|seit|vor|nach|auf|herr[n]|frau
  owned: ""
  and: und|oder|dann
  vague_time: bevor|nachdem|später|bald|während|nachher|nächste[n|r|s]|uhr|mitternacht
  vague_repeat: jede[n|r|s|m]|alle <whole>|immer|(<times>|<whole>~mal) ((am|im|pro|je|die|in der) (<unit>|stunde)|täglich|wöchentlich|monatlich|jährlich)
  day_name: (am|zum) {topic} <weekday>
  decimal_time: ""
  retiming: (verschieb|verleg|änder|mach|stell)[e] (es|das|sie|ihn|die [uhr]zeit)|sagen wir|doch
  named_holiday: <holiday>
  day_word: <stem>(tag|abend)|abend|silvester|neujahr
  statement: dass|ob
  timed_verb: reservieren|buchen|vereinbaren|anzusetzen
  habit: <part>s

  are_set: gestellt|eingestellt|gesetzt|geplant|aktiv
  it: (ihn|sie|es|das) {it=true}
  target: "{which:naming}|<it>"
  day_alone: "{value:some_days}"
  kind: |
    erinnerung[en {all=true}] {kind=reminder}
    routine[n {all=true}] {kind=routine}
    (wecker|alarm[e {all=true}]|weckruf) {kind=alarm}
  determiner: |
    [(alle[n]|beide|sämtliche) {all=true}] [der|die|den|das|mein[e|en]|ein[e|en]|diese[n|r]] [aktuellen|gestellten|anstehenden]
    (meine|die) !(!(wecker)) {all=true}
  place: "{place:ordinal}|letzte[n|r] {place=-1}|nächste[n|r] {place=1} {once=true}"
  time_word: "!(<the>|am|um|für) {value:when_alone}|{value:period}"
  period: |
    morgige[n|r] {days+:tomorrow}
    heutige[n|r] {today=true}
    (tägliche[n|r] {unit=day}|wöchentliche[n|r] {unit=week}|monatliche[n|r] {unit=month})
  tomorrow: "{days=1}"
  detail: |
    [nur] [von|vom] {times+:when_alone}
    <are_set>
    (die|den|der) ((ich|du) [mir] [<are_set>] (hab[e]|hast)|<are_set> (ist|sind))
    (einmal|dieses mal|diesmal) {once=true}
  named: |
    <determiner> [<place>] [{times+:time_word}] [{topic}[s]~]<kind> [<detail>]...
    <determiner> [<place>] [{times+:time_word}] <kind> [<detail>]... (an|ans|für|zum|zur|wegen|namens|<comma>) {topic:text} [{times+:when}]
  reference: |
    {named}
    (alle[s]|beide) {all=true}
    <determiner> [<place>] [{times+:time_word}] [<detail>]...
    <determiner> [<place>] [{times+:time_word}] [an|ans|mit|für] {topic:text} [<detail>]...
    <detail>... [an|ans|für|zum|zur|wegen] {topic:text}
  whole_month: "[für [den]] {month} [<in_year>] {stretch=month}"
  private: private[n]
  waking: <alarm>|aufstehen|aufwachen|wecken
  new_timing: "{said+:loose_timing} [nur {said+:loose_timing}]"
  clause_break: (und|dann) !([am] <weekday>)
  placed: <determiner> <place> [{topic}] <kind>
  skipping: überspring<stem>|überspring|auslassen|ausfallen

formats:
  articles: der die das den dem des ein eine einen einem mein meine meinen zu
  opposites: an/aus ein/aus auf/ab rein/raus
  negations: nicht kein keine keinen nie
  endings: en e n s

replies:
  what_about: Woran soll ich dich erinnern?
  once_or_daily: Einmal oder jeden Tag? Nenne den Tag oder sag „jeden Tag“.
  once_or_monthly: Einmal oder jeden Monat? Nenne den Monat oder sag „jeden Monat“.
  repeats: Das wiederholt sich. Wie soll der ganze Zeitplan aussehen?
  too_long: Eine Erinnerung darf höchstens {limit} Zeichen haben.
  full: Es gibt schon {limit} Erinnerungen. Lösche zuerst eine.

  name: >-
    {kind, select, alarm {der Wecker} routine {die Routine „{text}“} hidden_routine {eine private Routine}
    hidden_reminder {eine private Erinnerung} other {die Erinnerung „{text}“}}
  reminder_set: "Ich erinnere dich {when}: {text}"
  follows: Sie wandert mit dem Termin.
  already_set: "Diese Erinnerung hast du schon, {when}: {text}"
  too_late: Das läge in der Vergangenheit.
  how_long_before: Sag, wie lange vorher, etwa eine Stunde.
  event: Ein Termin
  private_set: Ich erinnere dich {when} noch einmal. Es ist eine private Erinnerung.
  alarm_set: Dein Wecker klingelt {when}.
  routine_set: Ich führe „{text}“ {when} aus, {plan}.
  plan: "{count, plural, =0 {ohne Werkzeuge} other {und werde dabei nur {uses}}}"
  no_host: Sayso läuft dann nicht, es käme also zu spät. Lass `sayso serve` laufen oder führe `sayso service install` aus.
  changed: "{name} kommt jetzt {when}."
  cancelled: "Gelöscht: {what}."
  several: "{count} {kind, select, alarm {Wecker} routine {Routinen} other {Erinnerungen}}"
  scheduled: "{name} {first}{rest}"
  still_comes: "Sonst gilt weiterhin: {schedule}."
  others_stay: Was sich wiederholt, kommt an den anderen Tagen weiterhin.
  more: Und {count} weitere, die auf der Seite „Reminders“ stehen.
  none: Du hast keine Erinnerungen.
  no_such_alarm: Kein Wecker heißt so.
  none_like_that: So etwas ist nicht eingestellt.
  not_found: Ich finde „{which}“ nicht unter deinen Erinnerungen.
  which_one: "Was ist gemeint: {options}?"
  a_later_one: etwas Späteres
  free_day: "An diesem Tag gibt es nichts zu ändern. Eingestellt ist {reminder}."
  one_at_a_time: Ich kann nur eine auf einmal ändern.
  routine_fixed: Diese Routine wurde so erlaubt, wie sie ist. Lösche sie und lege eine neue an.
  crowded: Das kommt viele Male am Tag. Ich kann einen ganzen Tag auslassen, aber keinen ändern.
  none_fired: Gerade war keine Erinnerung fällig.
  plan_differs: Diese Routine liefe {plan}, und das wurde nicht genehmigt.
  to_set: die Erinnerung {text} für {when} anlegen
  to_set_untimed: die Erinnerung {text} anlegen
  to_cancel: löschen, was unter deinen Erinnerungen zu {which} passt
  to_cancel_any: deine Erinnerung löschen
  to_change: "{which} auf {when} verschieben"
  to_reword: "{which} in {text} ändern"
  to_change_both: "{which} in {text} ändern und auf {when} verschieben"
  to_run: "{request} {when} ausführen"
  to_grant: >-
    {request} {when} ohne Nachfrage ausführen
  only_to: "{what}, und dabei nur {uses}"
  use_through: „{action}“ über {owner} ausführen
  use_named: „{action}“ verwenden
  use_list: deine Listen ändern
  use_list_read: deine Listen lesen
  use_list_names: deine Listen lesen
  use_timer: Timer stellen und ändern
  use_timer_status: deine Timer prüfen
  use_reminder_list: deine Erinnerungen lesen
  use_memory_search: mein Gedächtnis durchsuchen
  use_time: Uhrzeit und Datum nachsehen

  due: "Erinnerung: {text}"
  alarm_due: Das ist dein Wecker für {clock}.
  late: "Das kommt zu spät: Es war {instant} fällig."
  routine_ran: Die Routine „{text}“ ist gelaufen.
  routine_stopped: Die Routine „{text}“ wurde gestoppt.
  routine_failed: Die Routine „{text}“ ist fehlgeschlagen. {error}
  routine_not_started: Die Routine „{text}“ konnte nicht starten. {error}
  routine_lost_server: >-
    Die Routine „{text}“ ist nicht gelaufen, weil der MCP-Server {server} nach deiner Erlaubnis entfernt oder ersetzt
    wurde. Lösche die Routine und lege sie neu an.
  routine_not_restored: Die Routine „{text}“ lief nach der Wiederherstellung nicht, weil sie seit der Sicherung schon gelaufen sein kann.

  undo_name: >-
    {kind, select, alarm {Der Wecker} hidden {Eine private Erinnerung} routine {Die Routine „{text}“} other {Die Erinnerung „{text}“}}
  undo_gone: >-
    {name} ist wieder weg.
  undo_back: >-
    {name} ist wieder wie vorher.
  undo_many: >-
    {count} Erinnerungen sind wieder wie vorher.
  undo_many_gone: >-
    {count} Erinnerungen sind wieder weg.
  day_called: "deine Erinnerungen|Wecker"
  day_one: "{text} um {clock}"
  day_some: "{count, plural, one {Eine Erinnerung} other {Deine Erinnerungen}}: {all}."
  day_count: "Du hast heute {count, plural, one {eine Erinnerung} other {# Erinnerungen}}."
  use_briefing: "dein Briefing geben"
  use_briefing_choose: "dein Briefing ändern"
  only_this_one: "Sie gilt nur für diesen Termin, nicht für die ganze Serie."
