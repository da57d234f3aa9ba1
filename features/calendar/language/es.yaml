sentences:
  agenda: |
    (cómo|qué tal) (es|será|pinta|se (ve|presenta)) mi día <during>
    [<asking>] qué (tengo|tenemos) [<planned>] <during>
    [<asking>] qué hay <planned> <during>
    [<asking>] qué (tengo|tenemos|hay) [<during>] <in_calendar> [<during>]
    [<asking>] (qué|cuántas|cuántos) <events> (tengo|tenemos) [<in_calendar>] [<during>]
    (tengo|tenemos) (algo [<planned>]|[algún|alguna|algunos|algunas] <events>) (<in_calendar> [<during>]|<during>)
    (cómo (está|tengo)|cuál es|muéstrame|dime|léeme|enséñame) (mi|la|el) <calendar> [<during>]
    (cuáles son|muéstrame|dime|léeme) mis <events> [<during>]
  free: |
    (estoy|estamos) (libre[s]|ocupad(o|a)[s]|disponible[s]) [{when+:loose_timing}]
    (tengo|tenemos) (tiempo [libre]|[un|algún] hueco|libre) {when+:loose_timing}
    cuándo (estoy libre|tengo [un] hueco) [{when+:loose_timing}]
  find: |
    [<asking>] (cuándo|a qué hora|qué día) (es|tengo|tenemos|empieza) <named>
    [<asking>] (dónde es|quién viene a) <named>
    cuál es !(!((mi|la|el) (próxim|primer)[a|o])) <named>
    (cuándo|dónde|a qué hora) es {it=true}
  add: |
    [<want_to>] (añade|añadir|agrega[r]|pon[er]|apunta[r]|anota[r]|crea[r]|programa[r]|agendar) <new> [<at_time>] [<into> [<at_time>]]
    [<want_to>] (añade|añadir|agrega[r]|pon[er]|apunta[r]|anota[r]) <into> <new> [<at_time>]
  move: |
    [<want_to>] <moving> <target> (a|al|para|hasta) {to+:loose_timing}
    [<want_to>] <moving> <target> (!(!(a la[s])) {to+:timing}|{to+:shifting})
    (muével|cámbial|pásal)(o|a) [a|al|para] {to+:loose_timing} {it=true}
    <correction> {to+:loose_timing} {it=true}
  cancel: |
    [<want_to>] (cancela[r]|borra[r]|elimina[r]|quita[r]|anula[r]) <target> [(de mi|del|de la) <calendar>]
    (cancélal|bórral|elimínal|quítal)(o|a) {it=true}
  again: y {when+:loose_timing}

answers:
  calendar_when: ({when+:loose_timing}|{when+:whole_days})
  calendar_half: |
    [por|de|la de] la (mañana {half=0}|(tarde|noche) {half=1})
    {when+:loose_timing}
  calendar_title: "{title}"
  calendar_day: "[solo] [(el|la) (de|del)] {when+:loose_timing}"
  calendar_which: "[el|la|mi] {what} [{when+:timing}]"
  calendar_scope: |
    [solo] (est(e|a)|es(e|a)|(el|la) próxim(o|a)|un(o|a)) [vez] {series=false}
    (tod(o|a)s|[toda] la serie [entera|completa]|siempre) {series=true}
    [solo] [(el|la) (de|del)] {when+:timing} {series=false}

rules:
  calendar: calendario|agenda
  in_calendar: en (mi|el|la) <calendar>
  into: (a mi|al|a la|en mi|en el|en la) <calendar> [[de] {into:name}]
  planned: (programad|planead|previst|agendad)o
  during: "[para|de|del] {when+:timing}"
  at_time: ({when+:timing}|para {when+:loose_timing}|{when+:whole_days} [{when+:timing}]|{when+:timing} {when+:whole_days})
  events: cita[s]|reunión|reuniones|evento[s]|plan[es]|compromiso[s]
  kind: cita[s]|reunión|reuniones|evento[s]|compromiso[s]|serie
  compound_kind: "{value:first_part} <kind>"
  entire: tod(o|a)[s]
  possessive: <apostrophe> s
  named: "[el|la|mi|nuestr(o|a)|lo del] [(próxim|primer)[a|o] {next=true}] {what} [[de|del] {when+:timing}]"
  target: |
    <named>
    (tod(o|a)s (los|las|mis)|toda la serie (de|del)) {what} {series=true}
    eso {it=true}
  moving: mueve|mover|cambia[r]|pasa[r]|aplaza[r]|pospón|posponer|reprograma[r]|adelanta[r]
  new: "[un|una|el|la|mi] [nuev(o|a)] {title}"
  all_day: "[durante] todo el día"
  occasion: <kind>|comida|cena|almuerzo|desayuno|llamada|entrevista|clase|fiesta|visita
  nameless: evento|algo
  in_evening: cena[r]|copas|fiesta|concierto|cine|teatro|ópera|noche
  in_morning: desayuno|desayunar
  day_long: cumpleaños|aniversario|vacaciones|festivo|día libre
  other_thing: recordatorio[s]|alarma[s]|temporizador[es]|rutina[s]|lista
  not_in_title: mesa|llamado|titulad(o|a)|invita[r]

replies:
  not_connected: Aún no hay ningún calendario conectado, y puedes conectar uno en el panel, en Settings y Calendars.
  untitled: un evento sin título
  all_day: "{title} todo el día"
  event_at: "{title} a {clock}"
  event_until: "{title} hasta {clock}"
  dated: "{title} {when}"
  hours: desde {from} hasta {until}
  days: desde {first} hasta {last}
  ending: "{when} hasta {clock}"
  repeating: "{days}, empezando {first}"
  day_at: "{day} a {clock}"
  day_part: "{day} {part, select, afternoon {por la tarde} evening {por la tarde} night {por la noche} noon {a mediodía} other {por la mañana}}"
  more: "{count} más"
  stale: Puede que no esté al día, porque leí {account} por última vez {when}.
  unreadable_events: "No puedo leer {count, plural, one {un evento} other {# eventos}} de tu calendario, así que puede faltar algo."
  never_read: Todavía no he podido leer {account}.
  agenda: "{when} tienes {events}."
  coming: Próximamente tienes {events}.
  nothing: No tienes nada próximo en el calendario.
  nothing_then: No tienes nada en el calendario {when}.
  not_found: No encuentro «{what}» entre tus próximos eventos.
  not_found_then: No encuentro «{what}» en tu calendario {when}.
  event_is: "{title} es {when}."
  next_is: "{title} es {when}, y se repite."
  place: El lugar es {place}.
  people: Es con {people}.
  free: Estás libre {when}.
  also: En el calendario también tienes {events}.
  gaps: Estás libre {gaps}.
  what_title: ¿Cómo se llama el evento?
  which_event: ¿A qué evento te refieres?
  which_one: "¿Cuál: {options}?"
  this_one: ¿Te refieres a {options}?
  one_or_all: "{title} se repite. ¿Solo {when}, o toda la serie?"
  added: He añadido {title} a tu calendario {when}.
  added_to: He añadido {title} a {calendar} {when}.
  already: "{title} ya está en tu calendario {when}."
  moved: He movido {title}. Ahora es {when}.
  moved_series: He movido toda la serie de {title}. La próxima vez es {when}.
  cancelled: He cancelado {title} {when}.
  cancelled_one: He cancelado {title} {when}. El resto de la serie sigue.
  cancelled_series: He cancelado toda la serie de {title}.
  restored: "{title} vuelve a estar como antes."
  removed_again: "{title} ya no está en tu calendario."
  clash: Coincide con {events}.
  gone: Ese evento ya no está en tu calendario.
  read_only: "{title} está en {calendar}, que solo puedo leer."
  none_writable: Solo puedo leer tus calendarios. Para añadir eventos, conecta una cuenta CalDAV en Settings, en el panel.
  no_such_calendar: No tienes ningún calendario llamado «{name}» que pueda cambiar.
  fixed_series: No puedo mover así toda la serie de {title}. Puedo mover una sola vez, o puedes usar tu aplicación de calendario.
  changed_elsewhere: "{title} acaba de cambiar en otro sitio, así que no lo he tocado. Pídelo otra vez si aún lo quieres."
  changed_since: "{title} ha cambiado desde entonces, así que no lo he tocado."
  not_written: >-
    No ha cambiado nada, porque {account} {cause, select, login {ha rechazado la contraseña}
    status {lo ha rechazado con el estado {detail}} other {no responde}}.
  to_add: añadir {title} a tu calendario {when}
  to_move: mover {event} para que sea {to}
  to_cancel: cancelar {event}
  to_restore: deshacer el cambio en {title}
  every_one: toda la serie de {title}
  with_guests: "{what}, que afecta a {guests}"
  day_called: "tu calendario|agenda|eventos|citas"
  day_events: "Tienes {events}."
  day_count: "Hoy {count, plural, =0 {no tienes nada} one {tienes un evento} other {tienes # eventos}} en el calendario."
  day_over: "Hoy no tienes nada más en el calendario."
  day_elsewhere: "Tu calendario no forma parte del resumen, así que pídemelo aparte."
  day_whole: "todo el día"
  day_until: "hasta {clock}"
