sentences:
  set: "{reminder}"
  routine: "{routine}"
  before: |
    (<remind>|recuérdamelo) {lead:length} antes
    <remind> {lead:length} antes (del|de [la|mi]) {event:text} [[de|del] {day:timing}]
    <remind> [el|la|mi] {event:text} {lead:length} antes
  list: |
    [<asking>] (qué|cuáles|cuánt(o|a)s) {which:naming} (tengo|hay) [<are_set>] [{during:loose_timing}]
    (dime|dame|muestra[me]|mostrar[me]|enséñame|lee[me]|lista|ver|<wish> ver|cuál[es] (es|son)) {which:naming}
    (tengo|hay|está[n]) [<are_set>] {which:naming}
    [<asking>] (cuándo|(a|para) qué hora) (es|son|suena[n]|está[n]|tengo) [<are_set>] {which:naming}
  cancel: |
    [<want_to>] (cancela|borra|elimina|quita|anula)[r][me] {which:naming}
    (cancéla|bórra|elimína|quíta|anúla)(lo|la) {it=true}
    (deja de recordarme|ya no me recuerdes) [lo de|que] {topic:text}
  switch_off: "[<want_to>] (apaga|desactiva)[r] {which:naming}"
  skip: |
    [<want_to>] (salta[r][te|me]|omit(e|ir)) ({which:naming}|[la|el] [de|del] {day:day_alone})
  move: |
    [<want_to>] (cambia[r]|mueve|mover|pasa[r]|retrasa[r]|adelanta[r]|reprograma[r]) {which:naming} {when:new_timing}
    <correction> {when:new_timing} {it=true}
    (cámbia|muéve|pása|pon)(lo|la) {when:new_timing} {it=true}
  snooze: |
    (pospón|posponer|pospone)[lo|la] [[el|la|mi] <kind>] [[hasta|por] ({when:loose_timing}|{when:length}) [más]]
    (recuérdame[lo]|avísame) (otra vez|de nuevo) [{when:timing}]

answers:
  reminder_when: "[mejor|pues|que sea] ({when:loose_timing}|{when:length})"
  reminder_text: "(que !(sea[n])|de|lo de|!(que|de|lo de|<correction>|<retiming>|<order>|<firm_no>|<firm_yes>|<soft_yes>|<call_off>|nada|gracias)) {subject}"

rules:
  reminder: |
    [{before+:timing}] <remind> [{before+:timing}] [[de|para|que (tengo que|debo|hay que)] <to_do> [{beside:timing}]]
    ([{before+:timing}] <remind> {before+:timing}|{before+:timing} <remind>) (<clause>|<thing>)
    <remind> <thing> {beside:timing}
    [{before+:timing}] <set> [un|otro] [nuevo] recordatorio [{before+:loose_timing}] [(para|de) <to_do> [{beside:timing}]|<clause>|(para|de|sobre) <thing> [{beside:timing}]]
    recordatorio {before+:loose_timing} [(para|de|<comma>) (<to_do>|<thing>)]
    [{before+:timing}] (despiértame|despiérteme|despertarme|despertame|levántame|me despiertas|me despiertes) [{before+:loose_timing}] {alarm=true}
    [{before+:timing}] <set> [una|un|la|el|mi|otra] [nueva] <alarm> [{before+:loose_timing}] [para <to_do>] {alarm=true}
    (<alarm>|<wish> (despertarme|levantarme)) {before+:loose_timing} {alarm=true}
  to_do: "!(!((<stem>(ar|er|ir)|ir|no <stem>(ar|er|ir))[se|me|te|nos][le[s]|lo[s]|la[s]])) !(<piece>) {subject}"
  thing: "!(<piece>) (lo (de|del)|!(!(el|la|los|las|mi|mis|un|una))) {subject}"
  clause: "[de] que !(tengo que|debo|hay que) {subject} {clause=true}"
  set: "[<want_to>] ((pon[er]|pone|crea[r]|programa[r]|configura[r]|añade|añadir|agrega[r]|fija[r]|establece[r])[me]|me pones)|<wish>"
  remind: recuérdame|recordame|recuérdeme|recordarme|me recuerdas|me recuerdes|avísame|avisarme|me avisas|recordar
  alarm: alarma|despertador
  routine: |
    {when:timing} !(!(<routine_verb>)) {request} {leads=true}
    !(!(<routine_verb>)) {request} {when:timing}
  routine_verb: <reporting>|enciende|apaga|pon|añade|agrega|vacía|abre|cierra|busca|comprueba|envía|reproduce|resume
  reporting: dime|dame|léeme|lee|muéstrame|cuéntame
  reading: <reporting>|muestra|enumera|comprueba|busca|resume
  not_routine: <alarm>[s]|recordatorio[s]|recuérdame|rutina[s]
  calendar: calendario

  no_subject: cómo|quién|dónde|cuál|cuánto[s]|cuándo|por qué
  pointing: "[hacer] (eso|esto)|hacerlo|<whole>"
  question_word: qué|cuál|quién|cómo|dónde
  owner: para|de|del|a|al|el|la|los|las|un|una|mi|con|sobre|desde
  owned: ""
  and: y|o|luego
  vague_time: cuando|antes|después|luego|más tarde|mientras|próxim(o|a)|al <stem>(ar|er|ir)
  vague_repeat: cada|(vez|veces) (al|a la|por)
  day_name: el {topic} <weekday>
  decimal_time: ""
  retiming: (cámbia|muéve|pása|pon)(lo|la)|cambia (la (hora|fecha)|el día)|digamos
  named_holiday: "[el] <holiday>"
  day_word: día|<weekday>
  statement: que
  timed_verb: cambiar|mover|pasar (el|la|mi)|retrasar|atrasar|adelantar|aplazar|posponer|trasladar|[re]programar|reservar|agendar|concertar|fijar
  habit: ""

  are_set: (puest|programad|activad|activ|configurad)(o|a)[s]|pendiente[s]
  day_alone: "{value:some_days}"
  kind: |
    recordatorio[s {all=true}] {kind=reminder}
    rutina[s {all=true}] {kind=routine}
    (alarma[s {all=true}]|despertador[es {all=true}]) {kind=alarm}
  determiner: "[(tod|amb)(o|a)s {all=true}] [el|la|los|las|mi|mis|un|una|algún|alguna|es(e|a)]"
  place: "{place:ordinal}|últim(o|a) {place=-1}|(próxim(o|a)|siguiente) {place=1} {once=true}"
  period: |
    de la {part}
    (diari(o|a)[s] {unit=day}|semanal[es] {unit=week}|mensual[es] {unit=month})
    del {days+:of_day}
  of_day: <named_day>
  detail: |
    [solo] ([de] {times+:when_alone}|{times+:period})
    <are_set>|que (tengo [<are_set>]|(he|has|está[n]) <are_set>|puse|pusiste|programé|configuré)
    ([solo] esta vez|una vez) {once=true}
  named: |
    <determiner> [<place>] <kind> [<detail>]... [(de|del|para|sobre|llamad(o|a)) {topic:text} [<detail>]...|{topic:private}]
  reference: |
    {named}
    (todo|(tod|amb)(o|a)s) {all=true}
    <determiner> [<place>] [<detail>]...
    <determiner> [<place>] [de|del] {topic:text} [<detail>]...
    <detail>... [de|del|para|sobre] {topic:text}
  whole_month: "[para|de] {month} [<in_year>] {stretch=month}"
  private: privad(o|a)
  waking: <alarm>|despertar[me]|levantarme
  new_timing: "{said+:loose_timing} [solo {said+:loose_timing}]"
  clause_break: (y|luego) !([el] <weekday>)
  placed: <determiner> <place> [{topic}] <kind>
  skipping: salta[r][te]|omit(e|ir)

formats:
  articles: el la los las un una mi mis lo
  opposites: encender/apagar abrir/cerrar subir/bajar
  negations: no nunca sin
  endings: es s

replies:
  what_about: ¿Qué quieres que te recuerde?
  once_or_daily: ¿Una vez o todos los días? Di el día, o «todos los días».
  once_or_monthly: ¿Una vez o cada mes? Di el mes, o «cada mes».
  repeats: Eso se repite. ¿Cuál debe ser su horario completo?
  too_long: Un recordatorio puede tener {limit} caracteres como máximo.
  full: Ya hay {limit} recordatorios. Cancela uno primero.

  name: >-
    {kind, select, alarm {la alarma} routine {la rutina «{text}»} hidden_routine {una rutina privada}
    hidden_reminder {un recordatorio privado} other {el recordatorio «{text}»}}
  reminder_set: "Te lo recordaré {when}: {text}"
  follows: Se moverá con el evento.
  already_set: "Ya tienes ese recordatorio, {when}: {text}"
  too_late: Eso sería en el pasado.
  how_long_before: Di cuánto tiempo antes, por ejemplo una hora.
  event: Un evento
  private_set: Te lo recordaré de nuevo {when}. Es un recordatorio privado.
  alarm_set: Tu alarma sonará {when}.
  routine_set: Ejecutaré «{text}» {when}, {plan}.
  plan: "{count, plural, =0 {sin herramientas} other {solo para {uses}}}"
  no_host: Sayso no estará en marcha entonces, así que llegaría tarde. Deja `sayso serve` en marcha o ejecuta `sayso service install`.
  changed: "{name} ahora es {when}."
  cancelled: He cancelado {what}.
  several: "{count} {kind, select, alarm {alarmas} routine {rutinas} other {recordatorios}}"
  scheduled: "{name} {first, select, el {del} de {de} other {de {first}}}{rest}"
  still_comes: Por lo demás, sigue {schedule}.
  others_stay: Los que se repiten siguen en sus otros días.
  more: Y {count} más, que están en la página Reminders.
  none: No tienes recordatorios.
  no_such_alarm: Ninguna alarma se llama así.
  none_like_that: No hay nada así programado.
  not_found: No encuentro «{which}» entre tus recordatorios.
  which_one: "¿Cuál: {options}?"
  a_later_one: uno posterior
  free_day: Ese día no hay nada que cambiar. Tienes {reminder}.
  one_at_a_time: Solo puedo cambiar uno a la vez.
  routine_fixed: Esa rutina se autorizó tal como está. Cancélala y crea otra.
  crowded: Eso llega muchas veces al día. Puedo saltar un día entero, pero no cambiarlo.
  none_fired: No acaba de sonar ningún recordatorio.
  plan_differs: Esa rutina se ejecutaría {plan}, y eso no es lo que se aprobó.
  to_set: crear el recordatorio {text} para {when}
  to_set_untimed: crear el recordatorio {text}
  to_cancel: cancelar lo que coincida con {which} entre tus recordatorios
  to_cancel_any: cancelar tu recordatorio
  to_change: cambiar {which} a {when}
  to_reword: cambiar el texto de {which} por {text}
  to_change_both: cambiar {which} por {text} para {when}
  to_run: ejecutar {request} {when}
  to_grant: >-
    ejecutar {request} {when} sin preguntar cada vez
  only_to: "{what}, solo para {uses}"
  use_through: ejecutar «{action}» con {owner}
  use_named: usar «{action}»
  use_list: cambiar tus listas
  use_list_read: leer tus listas
  use_list_names: leer tus listas
  use_timer: poner y cambiar temporizadores
  use_timer_status: consultar tus temporizadores
  use_reminder_list: leer tus recordatorios
  use_memory_search: buscar en mi memoria
  use_time: consultar la hora y la fecha

  due: "Recordatorio: {text}"
  alarm_due: Esta es tu alarma de {clock}.
  late: "Llega tarde: era para {instant}."
  routine_ran: La rutina «{text}» se ha ejecutado.
  routine_stopped: La rutina «{text}» se ha detenido.
  routine_failed: La rutina «{text}» ha fallado. {error}
  routine_not_started: La rutina «{text}» no ha podido empezar. {error}
  routine_lost_server: >-
    La rutina «{text}» no se ha ejecutado porque el servidor MCP {server} se quitó o se sustituyó después de que la
    autorizaras. Cancela la rutina y vuelve a crearla.
  routine_not_restored: La rutina «{text}» no se ejecutó tras la restauración, porque puede haberse ejecutado después de la copia.

  undo_name: >-
    {kind, select, alarm {La alarma} hidden {Un recordatorio privado} routine {La rutina «{text}»} other {El recordatorio «{text}»}}
  undo_gone: >-
    {name} ya no existe.
  undo_back: >-
    {name} vuelve a estar como antes.
  undo_many: >-
    {count} recordatorios vuelven a estar como antes.
  undo_many_gone: He quitado {count} recordatorios.
  day_called: "tus recordatorios|alarmas"
  day_one: "{text} a {clock}"
  day_some: "{count, plural, one {Un recordatorio} other {Tus recordatorios}}: {all}."
  day_count: "Hoy tienes {count, plural, one {un recordatorio} other {# recordatorios}}."
  use_briefing: "darte tu resumen"
  use_briefing_choose: "cambiar tu resumen"
  only_this_one: "Es solo para esta vez, no para toda la serie."
