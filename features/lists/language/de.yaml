sentences:
  add: |
    [<lead>] <put> [mir|uns] [<also>] {items:entry} [<also>] <onto> [drauf|dazu|hinzu|auf|ein|rein]
    [<lead>] (füg[e|t]|ergänz[e|t]) [<also>] {items:entry} [<also>] (<onto>|<to>) [hinzu|ein|an]
    [<lead>] (<put>|füg[e|t]|ergänz[e|t]) (<onto>|<to>) [<also>] {items:entry} [hinzu|ein|auf|dazu]
    [<lead>|mir] [<also>] !(<imperative>) {items:entry} [<also>] (<onto>|<to>) <to_put>
    [<lead>] (<onto>|<to>) [<also>] {items:entry} <to_put>
    [<also>] !(<imperative>) {items:entry} [muss|müssen|soll[en]|kommt|kommen] [<also>] <onto> {plain=true}
    <onto> [muss|müssen|kommt|kommen] [<also>] {items:entry} {plain=true}
  add_something: (<put>|füg[e]) etwas (<onto>|<to>) [hinzu]|etwas (<onto>|<to>) <to_put>
  add_bare: |
    [und] füg[e] [<also>] {items:entry} hinzu
    [und] [<also>] !(<imperative>) {items:entry} hinzufügen
    (und [<also>]|außerdem [noch]|auch noch) {items:entry} [auch [noch]] {more=true}
  remove: |
    [<lead>] (lösch[e|t]|entfern[e|t]|streich[e|t]) {items:entry} (<from>|<on>) [<away>]
    [<lead>] (nimm|nehm[e|t]) {items:entry} (<from> [<away>]|<on> <away>)
    [<lead>] (hak[e|t]|schließ[e|t]) {items:entry} (<from>|<on>) ab
    [<lead>] (erledig[e|t] {items:entry} (<from>|<on>)|markier[e|t] {items:entry} (<from>|<on>) als <done>)
    [<lead>] (lösch[e]|entfern[e]|streich[e]) (<from>|<on>) {items:entry}
    [<lead>] !(<imperative>) {items:entry} ((<from>|<on>) <to_remove>|<from> nehmen)
  remove_something: (lösch[e]|entfern[e]|streich[e]) (etwas|einen eintrag) <from>
  remove_bare: |
    [und] ((streich[e]|entfern[e]|lösch[e]) {items:entry}|hak[e] {items:entry} ab)
    !(<imperative>) {items:entry} (streichen|abhaken)
    (nimm (das|es|sie) [wieder] (runter|raus)|streich[e] (das|es|sie) [wieder])
  read: |
    [<asking>] was (steht|ist|hab[e] ich|haben wir) [denn] [alles|noch|gerade|heute]... <on> [drauf]
    <asking> was [alles|noch] <on> (steht|ist)
    (lies|les[e]) [mir] <the> [vor]
    (zeig[e]|sag[e]|öffne|nenn[e]|gib) [mir] <the> [an]
    [mir] <the> (vorlesen|[an]zeigen|öffnen)
    (wie~viele|welche) (einträge|sachen|dinge|artikel) (stehen|sind|hab[e] ich) [noch] <on>
    (steht|ist) [noch] [et]was <on>
    was enthält <the>
    [meine] {standard}~liste
    was (muss ich|müssen wir) [noch] ([ein]kaufen {standard=shopping}|(erledigen|tun) {standard=to-do}) {vague=true}
  check: |
    (steht|stehen|ist|sind|hab[e] ich|haben wir) [schon|noch] {items:entry} [schon|noch|bereits] <on> [drauf|stehen]
  clear: |
    (leer[e] <the>|<the> leeren|mach[e] <the> leer)
    (lösch[e]|entfern[e]|streich[e]|nimm) (alles|alle einträge) (<from>|<on>) [<away>]
    (alles|alle einträge) (<from>|<on>) <to_remove>
    (leer[e] sie|mach[e] sie leer) {the=true}
  delete_it: (lösch[e]|entfern[e]) sie [wieder]
  delete: |
    (lösch[e]|entfern[e]) (<the>|eine liste {any=true})
    [<want_to>] (<the>|eine liste {any=true}) (löschen|entfernen)
  create: |
    (erstell[e]|mach[e]|beginn[e]|start[e]) [mir] eine [neue] <new_list>
    leg[e] [mir] eine [neue] <new_list> an
    [<want_to>|mir] [eine] [neue] <new_list> (erstellen|anlegen)
    [<wish> eine] neue <new_list>
  names: |
    (welche|was für|wie~viele) listen (hab[e] ich|haben wir|gibt es)
    (zeig[e]|nenn[e]|sag[e]) [mir] (alle [meine]|meine|die) listen [an]

answers:
  list_name: "[nenn[e] sie] ({standard}|<new_name>)"
  list_which: "[auf|von|zu] [die|der|meine[r]] ({standard}|<kept_name>|<list>)"
  list_new: "(<firm_no>|[<firm_no>] [eine] neue [liste])"
  list_items: "{items:entry}"

rules:
  standard: |
    einkauf[s]|einkäufe|einkaufen|shopping => shopping
    to~do[s]|aufgaben => to-do
  new_name: "!(<standard>|ganze[n]|gesamte[n]|komplette[n]|aktuelle[n]) !(<standard>~(liste|zettel)) {name:short_name}"
  not_name: <to_put>|<to_remove>|<away>|hinzu|dazu|drauf|vorlesen|[an]zeigen|öffnen|leer[en]|erstellen|anlegen|nehmen|stehen|steht|liste
  kept_name: "{name:title} {kept=true}"
  list: |
    {standard}~(liste|zettel)
    (<new_name>|<kept_name>)~liste {compound=true}
    liste [[für|namens] ({standard}|<new_name>|<kept_name>)]
    einkauf {standard=shopping}
    (aufgaben|to~dos) {standard=to-do}
  new_list: |
    {standard}~(liste|zettel)|<new_name>~liste {compound=true}
    liste [[für|namens|mit dem namen] ({standard}|<new_name>)]
  list_title: "[die|meine] (<list>|{standard})"
  whole_list: "[ganze[n]|gesamte[n]|komplette[n]|aktuelle[n]] <list>"
  the: ((die|den) {the=true}|(meine|unsere)[n] {mine=true}|) <whole_list>
  dative: ((der|dem) {the=true}|(mein|unser)(er|em) {mine=true}) <whole_list>
  onto: (auf|in) <the>|(auf|in) (die|meine|unsere) <kept_name>
  "on": (auf|in) (<dative>|<whole_list>)|im <whole_list>
  to: "[zu] <dative>|(zu|zur|zum) <whole_list>|<on>|zu[r|m] <kept_name>"
  from: (von|aus) (<dative>|<whole_list>|<kept_name>)|vom <whole_list>
  lead: <want_to>|und
  also: noch|auch [noch]|außerdem|mit
  put: setz[e|t]|schreib[e|t]|pack[e|t]|nimm|nehm[e|t]|tu[e|t]|trag[e|t]|notier[e|t]
  imperative: <put>|füg[e|t]|ergänz[e|t]|lösch[e|t]|entfern[e|t]|streich[e|t]|hak[e]|schließ[e]|<order>
  to_put: |
    [drauf|dazu|auf]~(setzen|schreiben|packen|nehmen|tun)|hinzu~fügen|ergänzen|ein~(tragen|fügen)|notieren
  away: raus|runter|weg|heraus|herunter
  done: erledigt|gekauft|fertig|abgeschlossen
  to_remove: |
    [<away>]~(löschen|entfernen|streichen)|<away>~nehmen|ab~(haken|schließen)|erledigen|als <done> markieren

  separator: und|sowie
  article: der|die|das|den|ein[e|en] !(paar|halbe[s|n]|dutzend)|etwas|neue[n|s]
  amount_of: (<quantity>|ein paar) [g|kg|l|ml|gramm|kilo|liter|pfund|packung[en]|flasche[n]|dose[n]]|<article>
  pair: fish und chips|gin und tonic|süß und sauer
  not_thing: |
    !(neue[n|r|s]) <function_word>|<not_chore>|<imperative>|<polite>|<courtesy>|<to_put>|<to_remove>
    minute[n]|stunde[n]|sekunde[n]|ja|nein|tschüss|hallo|gut|hier|da|zutaten|rest|schon|bereits|drauf|ruf[e]|schick[e]
  other_feature: timer|wecker|erinnerung[en]
  not_chore: |
    und|oder|aber|dann|wenn|falls|nicht|nichts|nie|kein[e|en]|nein|es|dies[e|en|es]|was|welche[r|s|n]|alles|alle
    etwas|eintrag|einträge|sachen|liste[n]|erste[n]|letzte[n]|ich|du|wir|er|man|mir|mich|uns|noch|auch|schon|bereits
    außerdem|soll[en|te|st]|muss|müssen|kann|will|ist|sind|steht|hat|habe|wie|warum|wer|heute|morgen|später
  no_entry: das|ihn|sie|beide[s]|mit <anything>|<anything> (hinzu|dazu|drauf|ein|an|<away>|mit|auf|in|zu[r|m]|von|aus)
  elsewhere: |
    play|wiedergabe[n]|lieder|musik|favoriten|kontakt[e]|telefon|mail|sperr|warte|freunde[s]|termin[e]|preis|zutaten
  chores: haushalt[s]|hausarbeit[en]
  grocery: "[<word>]... <grocery_word>[n|e|s|er]"
  grocery_word: |
    apfel|banane|batterie|bier|birne|bohne|brot|brötchen|butter|ei|erdbeere|essig|fisch|fleisch|gemüse|gurke
    hackfleisch|haferflocken|[hafer|voll]milch|hefe|honig|joghurt|kaffee|karotte|kartoffel|käse|keks|ketchup
    klopapier|knoblauch|küchenrolle|marmelade|mehl|möhre|müsli|nudel|obst|[oliven]öl|orange|paprika|pfeffer|pilz
    pizza|quark|reis|[apfel|orangen]saft|sahne|salat|salz|schinken|schokolade|seife|senf|shampoo|spülmittel|tee
    toilettenpapier|tomate|traube|waschmittel|wasser|wein|wurst|zahnpasta|zitrone|zucker|zwiebel

replies:
  shall_add: "{items} auf {list, select, none {deine Liste} other {die Liste {list}}} setzen"
  shall_create: die Liste {list} anlegen
  shall_remove: "{items} von {list, select, none {deiner Liste} other {der Liste {list}}} nehmen"
  shall_clear: "{list, select, none {deine Liste} other {die Liste {list}}} leeren"
  shall_delete: "{list, select, none {deine Liste} other {die Liste {list}}} löschen"
  list: "{kind, select, shopping {Einkaufsliste} todo {Aufgabenliste} other {Liste „{title}“}}"
  label: "{kind, select, shopping {Einkauf} todo {Aufgaben} other {{title}}}"
  your_list: deine {list}
  quoted: „{text}“
  on_list: "{quoted} auf deiner {list}"
  more: "{count} weitere"
  added: Ich habe {items} auf deine {list} gesetzt.
  already_had: "Schon darauf: {items}."
  already_has: Deine {list} enthält schon {items}.
  has: Auf deiner {list} {count, plural, one {steht} other {stehen}} {items}.
  empty: Deine {list} ist leer.
  not_there: Ich finde {items} nicht auf deiner {list}.
  unseen: "{items} habe ich nicht gefunden."
  removed: Ich habe {items} von deiner {list} gestrichen.
  ticked: Ich habe {items} auf deiner {list} abgehakt.
  unticked: Ich habe {items} wieder auf deine {list} gesetzt.
  edited: Auf deiner {list} steht jetzt {to} statt {from}.
  renamed: Deine {list} heißt jetzt {to}.
  item_gone: Dieser Eintrag steht nicht mehr auf der Liste.
  cleared: Ich habe {count, plural, one {einen Eintrag} other {# Einträge}} von deiner {list} gelöscht.
  already_empty: Deine {list} ist schon leer.
  started: Ich habe deine {list} angelegt.
  exists: Du hast schon eine {list}.
  deleted: "Ich habe deine {list}{count, plural, =0 {} one { mit einem Eintrag} other { mit # Einträgen}} gelöscht."
  lists: "Du hast {count, plural, one {eine Liste} other {# Listen}}: {names}."
  no_lists: Du hast noch keine Listen.
  no_such_list: Du hast keine {list}.
  no_such_list_yet: Du hast noch keine {list}.
  which_list: Welche Liste, {names}?
  what_name: Wie soll die Liste heißen?
  what_to_add: Was soll ich hinzufügen?
  what_to_remove: Was soll ich streichen?
  too_many_items: Eine Liste fasst höchstens {most} Einträge.
  too_many_lists: Es gibt schon {most} Listen. Lösche zuerst eine.
  item_too_long: Ein Eintrag darf höchstens {most} Zeichen haben.
  name_too_long: Der Name einer Liste darf höchstens {most} Zeichen haben.
  undo_many: >-
    {count} Einträge
  undo_items_back: Ich habe {items} wieder auf deine {list} gesetzt.
  undo_items_gone: Ich habe {items} wieder von deiner {list} genommen.
  undo_list_back: Deine {list} ist wieder da.
  undo_list_gone: Deine {list} ist wieder weg.
  day_called: "deine Aufgaben|To-dos|To-do-Liste|Aufgabenliste"
  day_count: "Du hast {count, plural, one {eine Aufgabe} other {# Aufgaben}}."
