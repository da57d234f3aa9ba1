sentences:
  agenda: |
    (à quoi (ressemble|va ressembler)|comment (se présente|s'annonce)) ma journée <during>
    [<asking>] <what_have> [[de] prévu] (<during> [<in_calendar>]|<in_calendar> [<during>])
    [<asking>] (qu'est-ce qu'il y a|qu'y a-t-il|qu'est-ce qui est) ([de] prévu <during>|[<during>] <in_calendar> [<during>])
    [<asking>] (quel[le]s|combien (de|d')) <events> <have> [<in_calendar>] [<during>]
    <have> (quelque chose [de prévu]|(des|un|une) <events>) (<in_calendar> [<during>]|<during>)
    (quel est|c'est quoi|(montre|donne|lis)-moi|affiche) mon <schedule> [<during>]
    (quel[le]s sont|(montre|donne|lis)-moi|affiche) mes <events> [<during>]
  free: |
    (suis-je|[est-ce que] je suis|sommes-nous) (libre|disponible|dispo|occupé[e]|pris[e])[s] [{when+:loose_timing}]
    <have> (du temps [libre]|un créneau) {when+:loose_timing}
    quand (suis-je|est-ce que je suis) (libre|disponible) [{when+:loose_timing}]
  find: |
    (quand|à quelle heure|quel jour) (est|a lieu|commence|ai-je|est-ce que j'ai) <named>
    (c'est (quand|à quelle heure)|où (est|a lieu)|qui vient à) <named>
    quel[le] est !(!((mon|ma|le|la) (prochain|premi(er|èr))[e])) <named>
    c'est (quand|où|à quelle heure) {it=true}
  add: |
    [<want_to>] <adding> <new> [<at_time>] [<into> [<at_time>]]
    [<want_to>] <adding> <into> <new> [<at_time>]
  move: |
    [<want_to>] <moving> <target> (à|au|pour) {to+:loose_timing}
    [<want_to>] <moving> <target> {to+:shifting}
    <moving>-(le|la) (à|au) {to+:loose_timing} {it=true}
    <correction> {to+:loose_timing} {it=true}
  cancel: |
    [<want_to>] <removing> <target> [(de mon|du|de l') <schedule>]
    <removing>-(le|la) {it=true}
  again: et [pour] {when+:loose_timing}

answers:
  calendar_when: ({when+:loose_timing}|{when+:whole_days})
  calendar_half: |
    [le|du] (matin {half=0}|soir {half=1})
    {when+:loose_timing}
  calendar_title: "{title}"
  calendar_day: "[juste|seulement] [(celui|celle) (de|du|d')] {when+:loose_timing}"
  calendar_which: "[le|la|l'|mon|ma] {what} [{when+:timing}]"
  calendar_scope: |
    [juste|seulement] ((celui|celle)-(ci|là)|cette fois[-ci]|(le|la) prochain[e]|une fois) [seulement] {series=false}
    (tous|toutes|[toute] la série [entière]|toujours) {series=true}
    [juste|seulement] [(celui|celle) (de|du|d')] {when+:timing} {series=false}

rules:
  calendar: calendrier|agenda
  schedule: <calendar>|emploi du temps|planning|programme
  in_calendar: (dans|sur|à) (mon|le|l') <schedule>
  into: (à mon|au|à l'|(dans|sur) (mon|le|l')) <calendar> [{into:name}]
  have: ai-je|[est-ce que] j'ai|avons-nous
  what_have: qu'est-ce que j'ai|qu'ai-je|j'ai quoi|qu'est-ce qu'on a|qu'avons-nous
  during: "[pour|de|du|d'] {when+:timing}"
  at_time: ({when+:timing}|pour {when+:loose_timing}|{when+:whole_days} [{when+:timing}]|{when+:timing} {when+:whole_days})
  events: rendez-vous|rdv|réunion[s]|événement[s]
  kind: <events>|série
  compound_kind: "{value:first_part} <kind>"
  entire: tout[e][s]|tous
  possessive: <apostrophe> s
  named: "[le|la|l'|mon|ma|notre] [(prochain|premi(er|èr))[e] {next=true}] {what} [[de|du|d'] {when+:timing}]"
  target: |
    <named>
    ((tous|toutes) (les|mes)|toute la série (de|du|d')) {what} {series=true}
    ça {it=true}
  adding: (ajout|rajout|not|cré|programm|planifi)(e|er|ez)|mets|mettez|mettre|inscris
  moving: (déplac|décal|report|repouss|avanc)(e|er|ez)
  removing: (annul|supprim|effac|retir)(e|er|ez)|enlève|enlever
  new: "[un|une|le|la|l'|mon|ma] [nouveau|nouvel[le]] {title}"
  all_day: "[pour] toute la journée"
  occasion: <kind>|déjeuner|dîner|appel|entretien|cours|fête|visite|séance
  nameless: événement|quelque chose
  in_evening: dîner|souper|apéro|apéritif|soirée|concert|ciné[ma]|théâtre|opéra
  in_morning: petit déjeuner|matinée
  day_long: anniversaire|vacances|congé[s]|jour férié
  other_thing: rappel[s]|alarme[s]|réveil[s]|minuteur[s]|routine[s]|liste
  not_in_title: table|intitulé[e]|appelé[e]|invite[r]

replies:
  not_connected: Aucun agenda n'est encore connecté, tu peux en connecter un dans le panneau, sous Settings et Calendars.
  untitled: un événement sans titre
  all_day: "{title} toute la journée"
  event_at: "{title} à {clock}"
  event_until: "{title} jusqu'à {clock}"
  dated: "{title} {when}"
  hours: de {from} à {until}
  days: entre {first} et {last}
  ending: "{when} jusqu'à {clock}"
  repeating: "{days}, pour la première fois {first}"
  day_at: "{day} à {clock}"
  day_part: "{day}, {part, select, afternoon {l'après-midi} evening {le soir} night {le soir} noon {à midi} other {le matin}}"
  more: "{count, plural, one {# autre} other {# autres}}"
  stale: Ce n'est peut-être plus à jour, car j'ai lu {account} pour la dernière fois {when}.
  unreadable_events: "Je ne peux pas lire {count, plural, one {un événement} other {# événements}} de ton agenda, il manque donc peut-être quelque chose."
  never_read: Je n'ai pas encore pu lire {account}.
  agenda: "{when}, tu as {events}."
  coming: Prochainement, tu as {events}.
  nothing: Tu n'as rien de prévu dans ton agenda.
  nothing_then: Tu n'as rien dans ton agenda {when}.
  not_found: Je ne trouve pas « {what} » parmi tes prochains événements.
  not_found_then: Je ne trouve pas « {what} » dans ton agenda {when}.
  event_is: "{title}, c'est {when}."
  next_is: "{title}, c'est {when}, et cela se répète."
  place: Le lieu est {place}.
  people: C'est avec {people}.
  free: Tu es libre {when}.
  also: Ton agenda indique aussi {events}.
  gaps: Tu es libre {gaps}.
  what_title: Comment s'appelle l'événement ?
  which_event: De quel événement parles-tu ?
  which_one: "Lequel : {options} ?"
  this_one: Tu veux dire {options} ?
  one_or_all: "{title} se répète. Seulement {when}, ou toute la série ?"
  added: J'ai ajouté {title} à ton agenda {when}.
  added_to: J'ai ajouté {title} à {calendar} {when}.
  already: "{title} est déjà dans ton agenda {when}."
  moved: J'ai déplacé {title}. C'est maintenant {when}.
  moved_series: J'ai déplacé toute la série {title}. La prochaine fois, c'est {when}.
  cancelled: J'ai annulé {title} {when}.
  cancelled_one: J'ai annulé {title} {when}. Le reste de la série est maintenu.
  cancelled_series: J'ai annulé toute la série {title}.
  restored: "{title} est de nouveau comme avant."
  removed_again: "{title} n'est plus dans ton agenda."
  clash: Cela chevauche {events}.
  gone: Cet événement n'est plus dans ton agenda.
  read_only: "{title} est dans {calendar}, que je peux seulement lire."
  none_writable: Je peux seulement lire tes agendas. Pour ajouter des événements, connecte un compte CalDAV sous Settings, dans le panneau.
  no_such_calendar: Tu n'as pas d'agenda « {name} » que je puisse modifier.
  fixed_series: Je ne peux pas déplacer ainsi toute la série {title}. Je peux déplacer une seule date, ou tu peux utiliser ton application d'agenda.
  changed_elsewhere: "{title} vient de changer ailleurs, alors je n'y ai pas touché. Redemande si tu le veux toujours."
  changed_since: "{title} a changé depuis, alors je n'y ai pas touché."
  not_written: >-
    Rien n'a changé, car {account} {cause, select, login {a refusé le mot de passe}
    status {a refusé, avec le statut {detail}} other {est injoignable}}.
  to_add: ajouter {title} à ton agenda {when}
  to_move: déplacer {event} pour que ce soit {to}
  to_cancel: annuler {event}
  to_restore: annuler la modification de {title}
  every_one: toute la série {title}
  with_guests: "{what}, ce qui concerne {guests}"
  day_called: "ton agenda|calendrier|événements|rendez-vous"
  day_events: "Tu as {events}."
  day_count: "Tu {count, plural, =0 {n'as rien} one {as un événement} other {as # événements}} dans ton agenda aujourd'hui."
  day_over: "Tu n'as plus rien dans ton agenda aujourd'hui."
  day_elsewhere: "Ton agenda ne fait pas partie du briefing, demande-le-moi à part."
  day_whole: "toute la journée"
  day_until: "jusqu'à {clock}"
