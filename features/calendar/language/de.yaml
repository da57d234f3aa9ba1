sentences:
  agenda: |
    wie sieht mein tag <during> aus
    was (steht|liegt) [bei mir] <during> [noch|so|alles] an
    was (hab[e] ich|haben wir) <during> [noch|so|alles] [vor|für termine]
    was ist [bei mir] <during> (geplant|los)
    was (steht|ist|hab[e] ich) [<during>|als nächstes {next=true}] <in_calendar> [<during>]
    (welche|was für|wie viele) termine (hab[e] ich|haben wir) [<during>] [noch] [<in_calendar>]
    (welche|was für|wie viele) termine stehen [<during>] (an|<in_calendar>)
    (hab[e] ich|haben wir) [<during>] [noch] ([irgendwelche] termine|einen termin|(etwas|was) vor) [<during>]
    wie sieht mein <schedule> [<during>] aus
    [(zeig[e]|nenn[e]|sag[e]|lies) [mir]] (meinen <schedule>|meine termine) [<during>] [vor]
  free: |
    (bin ich|sind wir) {when+:loose_timing} [noch] (frei|verfügbar|beschäftigt|verplant)
    (hab[e] ich|haben wir) {when+:loose_timing} [noch] (zeit|frei)
    wann (bin ich [{when+:loose_timing}] frei|hab[e] ich [{when+:loose_timing}] zeit)
  find: |
    (wann|um wie viel uhr|an welchem tag) (ist|beginnt|hab[e] ich|haben wir) <named> [noch~mal]
    wann (muss|geh[e]) ich (zum|zur) {what}
    (wo ist|wer ist bei) <named>
    wann fängt <named> an
    (wann|wo) findet <named> statt
    was ist !(!((mein|der) (nächste|erste)[r])) <named>
    (wann|wo) ist (das|er|es) {it=true}
  add: |
    (trag[e]|plan[e]) [mir] [<at_time>] <new> [<at_time>] [<into>] [<at_time>] ein {booked=true}
    (schreib[e]|setz[e]|pack[e]) [<at_time>] <new> [<at_time>] <into> [<at_time>]
    füg[e] [<at_time>] <new> [<at_time>] <into> [<at_time>] (hinzu|ein)
    (erstell[e]|plan[e]|mach[e]) [<at_time>] <new> [<at_time>] [<into>]
    leg[e] [<at_time>] <new> [<at_time>] an
    [<want_to>] <new> [<at_time>] <into> [<at_time>] eintragen
  move: |
    (verschieb[e]|verleg[e]|leg[e]) <target> auf {to+:loose_timing}
    [<want_to>] <target> auf {to+:loose_timing} (verschieben|verlegen)
    (verschieb[e]|verleg[e]) <target> {to+:shifting}
    <correction> {to+:loose_timing} {it=true}
  cancel: |
    (lösch[e]|streich[e]|entfern[e]|stornier[e]) <target> [aus (meinem|dem) <schedule>]
    sag[e] <target> ab
    [<want_to>] <target> [aus (meinem|dem) <schedule>] (absagen|löschen|streichen|entfernen)
  again: und [was ist mit|was ist] {when+:loose_timing}

answers:
  calendar_when: ({when+:loose_timing}|{when+:whole_days})
  calendar_half: |
    (am (morgen|vormittag)|morgens|früh|vormittags) {half=0}|(am abend|abends) {half=1}
    {when+:loose_timing}
  calendar_title: "{title}"
  calendar_day: "[nur] [den|der|das|die] {when+:loose_timing}"
  calendar_which: "[den|der|das|die|mein[e|en]] {what} [{when+:timing}]"
  calendar_scope: |
    [nur] (diese[n|s|r] [eine[n]] [termin|mal]|(den|das) (nächste|eine)[n] [mal]|einmal|diesmal) {series=false}
    (alle [termine]|[die] [ganze|gesamte] (serie|reihe)|immer) {series=true}
    [nur] [den] {when+:timing} {series=false}

rules:
  calendar: "[termin]kalender"
  schedule: <calendar>|terminplan|zeitplan
  in_calendar: (in meinem|im|auf meinem|auf dem) <schedule>
  into: (in (meinen|den|meinem|unseren)|im|zu meinem|zum) [{into:name}~]<calendar>
  during: "[für] {when+:timing}"
  at_time: ({when+:timing}|für {when+:loose_timing}|{when+:whole_days} [{when+:timing}]|{when+:timing} {when+:whole_days})
  kind: termin[e|en|s]|meeting[s]|besprechung[en]|eintrag|serie
  compound_kind: "{value:first_part}~termin[e|en|s]"
  entire: (ganz|gesamt)e[n|r|s]|alle
  possessive: <apostrophe> s
  named: "[{when+:timing}] [der|die|das|den|dem|mein[e|en|em]|unser[e|en]] [(nächste|erste)[r|s|n] {next=true}] {what} [[von|vom|für] {when+:timing}]"
  target: |
    <named>
    (alle [meine]|jede[n|s]|die (ganze|gesamte) serie [von]) {what} {series=true}
    (ihn|es|das|den) {it=true}
  new: "[ein[e|en]|den|die|das|mein[e|en]] [neue[n|s]] {title}"
  all_day: ganztägig|ganztags|[für] den ganzen tag
  occasion: <kind>|<compound_kind>|treffen|(mittag|abend)essen|frühstück|telefonat|besuch|party|training
  nameless: termin|eintrag|etwas
  in_evening: abend[essen|brot]|dinner|party|konzert|kino|theater|oper|kneipe|stammtisch|elternabend
  in_morning: frühstück|frühschicht|frühsport
  day_long: geburtstag|hochzeitstag|jahrestag|urlaub|ferien|feiertag|frist
  other_thing: erinnerung[en]|wecker|timer|routine[n]|liste|einkaufsliste
  not_in_title: tisch|namens|einladen

replies:
  not_connected: Es ist noch kein Kalender verbunden, du kannst im Panel unter Settings und Calendars einen verbinden.
  untitled: ein Termin ohne Titel
  all_day: ganztägig {title}
  event_at: "{title} um {clock}"
  event_until: "{title} bis {clock}"
  dated: "{title} {when}"
  hours: von {from} bis {until}
  days: "{first} bis {bare}"
  ending: "{when} bis {clock}"
  repeating: "{days}, erstmals {first}"
  day_at: "{day} um {clock}"
  day_part: "{day} {part, select, afternoon {nachmittags} evening {abends} night {abends} noon {mittags} other {vormittags}}"
  more: "{count} weitere"
  stale: Das kann veraltet sein, denn ich habe {account} zuletzt {when} gelesen.
  unreadable_events: "{count, plural, one {Einen Termin} other {# Termine}} in deinem Kalender kann ich nicht lesen, daher fehlt vielleicht etwas."
  never_read: Ich konnte {account} noch nicht lesen.
  agenda: "{when} hast du {events}."
  coming: Als Nächstes hast du {events}.
  nothing: In deinem Kalender steht nichts an.
  nothing_then: "{when} steht nichts in deinem Kalender."
  not_found: Ich finde „{what}“ nicht unter deinen nächsten Terminen.
  not_found_then: Ich finde „{what}“ {when} nicht in deinem Kalender.
  event_is: "{title} ist {when}."
  next_is: "{title} ist {when} und wiederholt sich."
  place: Der Ort ist {place}.
  people: Mit dabei sind {people}.
  free: Du bist {when} frei.
  also: Im Kalender steht außerdem {events}.
  gaps: Frei bist du {gaps}.
  what_title: Wie soll der Termin heißen?
  which_event: Welchen Termin meinst du?
  which_one: "Welchen: {options}?"
  this_one: Meinst du {options}?
  one_or_all: "{title} wiederholt sich. Nur den Termin {when} oder die ganze Serie?"
  added: "{title} steht jetzt {when} in deinem Kalender."
  added_to: "{title} steht jetzt {when} in {calendar}."
  already: "{title} steht {when} schon in deinem Kalender."
  moved: "{title} ist verschoben und jetzt {when}."
  moved_series: Die ganze Serie {title} ist verschoben. Der nächste Termin ist {when}.
  cancelled: "{title} {when} ist gelöscht."
  cancelled_one: "{title} {when} ist gelöscht. Die anderen Termine bleiben."
  cancelled_series: Die ganze Serie {title} ist gelöscht.
  restored: "{title} ist wieder wie vorher."
  removed_again: "{title} steht nicht mehr in deinem Kalender."
  clash: Das überschneidet sich mit {events}.
  gone: Der Termin steht nicht mehr in deinem Kalender.
  read_only: "{title} steht in {calendar}, und das kann ich nur lesen."
  none_writable: Ich kann deine Kalender nur lesen. Verbinde im Panel unter Settings ein CalDAV-Konto, um Termine einzutragen.
  no_such_calendar: Du hast keinen Kalender „{name}“, den ich ändern kann.
  fixed_series: So kann ich die ganze Serie {title} nicht verschieben. Ich kann einen Termin verschieben, oder du nimmst deine Kalender-App.
  changed_elsewhere: "{title} wurde gerade woanders geändert, deshalb habe ich nichts getan. Sag es noch einmal, wenn du es weiter willst."
  changed_since: "{title} wurde seitdem geändert, deshalb habe ich nichts getan."
  not_written: >-
    Nichts wurde geändert, denn {account} {cause, select, login {hat das Passwort abgelehnt}
    status {hat es mit dem Status {detail} abgelehnt} other {ist nicht erreichbar}}.
  to_add: "{title} {when} in deinen Kalender eintragen"
  to_move: "{event} so verschieben, dass der Termin {to} ist"
  to_cancel: "{event} löschen"
  to_restore: die Änderung an {title} zurücknehmen
  every_one: die ganze Serie {title}
  with_guests: "{what}, was {guests} betrifft"
  day_called: "deinen Kalender|Termine"
  day_events: "Du hast {events}."
  day_count: "Du hast heute {count, plural, =0 {keine Termine} one {einen Termin} other {# Termine}}."
  day_over: "Du hast heute keine Termine mehr."
  day_elsewhere: "Dein Kalender gehört nicht zum Briefing, frag mich also eigens danach."
  day_whole: "ganztägig"
  day_until: "bis {clock}"
