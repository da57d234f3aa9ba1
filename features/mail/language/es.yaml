sentences:
  check: |
    [<asking> si] <is_there> [algún|alguno[s]|un] <mails> <criteria>
    [<asking>] (cuántos|qué) <mail> <is_there> [<unread>] <criteria>
    [<asking>] (cuántos|qué) <mails> <is_there> <criteria>
    (<show>|[<want_to>] (ver|revisar|mirar|buscar)) [todos] [mi[s]|el|los] [últimos] <mails> <criteria>
    (<show>|qué hay en) (mi|la) bandeja de entrada
    busca[r] {about:topic} en (mi[s]|el) <mail>
    algún <mails> <criteria>
    (me|nos) (ha[n] escrito|escribió|escribieron) {from:party} [<about>] [{when:period_words}]
    (ha[n] escrito|escribió) !(!(<determiner>)) {from:party} [<about>] [{when:period_words}]
    quién me (ha escrito|escribió) [{when:period_words}]
  read: |
    [<want_to>] <read> (el|mi|ese|este) <which_mail>
    [<want_to>] <read> (el|mi|los) [<newest>] <mails> (<from> [<about>]|<about>)
    [<want_to>] <read> (el|los|mi[s]) (<mail>|mensajes) <unread>
    qué (me|nos) (ha escrito|escribió) {from:party}
    qué (dice|pone) el <which_mail> [<from>]
    (lée[me]lo|leer[me]lo|ábrelo|<read> <which_one>|qué (dice|pone)) [otra vez] {near=true}
    [y] <which_one> {near=true}
    (<read>|qué (dice|pone|hay en)) el <attachment> {near=true}
    (qué (quiere|quería|dijo) {from:party}|<read> el <from>) {near=true}
  go_on: (sigue|continúa) [leyendo]|lee el resto
  further: "sigue buscando|busca (más atrás|en el resto|en todos)"
  mark: |
    (marca[r] (el|ese|este) <which_mail>|(márcalo|marcarlo|marca[r] <which_one>) {near=true}) como {as:state}
    (márcalos|marcarlos) [todos] como {as:state} {listed=true} {near=true}
    marca[r] todo[s] (mi[s]|el|los) (<mail>|mensajes) como {as:state} {all=true}
  address: |
    (dime|dame|cuál es) (la dirección de <mail>) (de|del) {name:party}
    cuál es el <mail> (de|del) {name:party}
  write: |
    [<want_to>] <compose> [un] [nuevo] <mail> [(a|al|para) {to:party} [<subject>] [<text>]]
    [<want_to>] <compose> (a|al) {to:party} un <mail> [<subject>] [<text>]
  reply: |
    [<want_to>] <answer> (al|a (ese|este|mi)) <which_mail> [<from>] [<text>|<with_text>]
    [<want_to>] <answer> [a todos {all=true}|al <place>] [<text>|<with_text>] {near=true}
    [<want_to>] <answer> a !(todos) {from:party} [<text>] {near=true}
    dile[s] que {text:dictation} {near=true}
  send_draft: |
    (envía|enviar|manda[r]) (el|mi) borrador
    (envíalo|enviarlo|mándalo|mandarlo) [ya] {near=true}
  discard: (borra[r]|elimina[r]|descarta[r]) (el|mi) borrador

answers:
  mail_to: "[a|al|para] {to:party}"
  mail_address: "[es|la dirección es] {to:party}"
  mail_text: "{text:dictation}"

rules:
  mail: correo[s] [electrónico[s]]|e~mail[s]|mail[s]
  unread: (nuevo[s]|sin leer|no leído[s]) {unread=true}
  mails: (<mail>|mensaje[s]) <unread>|nuevo[s] <mail> {unread=true}|<mail>
  is_there: tengo|tenemos|hay|he recibido|recibí|[me] ha[n] llegado|[me] llegó
  show: muestra[me]|muéstrame|enséñame|revisa|mira|comprueba|consulta|busca
  from: (de|del) {from:party}
  about: (sobre|acerca de[l]) {about:topic}
  criteria: "[<from>] [<about>] [{when:period_words}]"
  read: lee[r][me]|abre|abrir
  newest: último {latest=true}
  place: "{number:ordinal}|siguiente {step=1}|anterior {step=-1}"
  which_mail: "[<place>|<newest>] <mail>"
  which_one: "el (<place>|último {number=-1}) [mensaje]|siguiente {step=1}"
  attachment: "([archivo] adjunto|pdf) {attachment=true}|{attachment:ordinal} [archivo] adjunto"
  state: |
    leído[s] => read
    no leído[s] => unread
  compose: (envía|manda|escribe)[r][le]|escribir[le]|(redacta[r]|prepara[r] un borrador de) {draft=true}
  answer: (responde|contesta)[r][le]|redacta[r] una respuesta {draft=true}
  subject: con [el] asunto {subject:topic}
  saying: diciendo[le]|que diga|(con|y) el (texto|mensaje)
  text: (<saying> (que|!(que))|<colon>) {text:dictation}
  with_text: (que !(diga)|con !(el|un|una|mi)) {text:dictation}

  period_words: <period>
  period: |
    (en|de) (la[s]|los) últim(a|o)[s] ({seconds:duration}|hora {seconds=3600})
    [de] {day:days}
    desde ({day:days} [a] [la[s]] [{clock}]|[la[s]] {clock}) {onwards=true}
  not_party: <saying>|desde|sobre|acerca|con|que|<mail> !(punto|<dot>)
  not_topic: <saying>|<period>
  further_request: (y|luego) (pon|añade|recuérdame|enciende|apaga|marca)
  determiner: el|la|los|las|mi[s]|nuestr(o|a)[s]
  within_name: de|del|la
  title: señor[a]|sr|sra|don|doña|dr|dra
  myself: mí [mism(o|a)]
  and: "y"
  address_sign: |
    arroba => at
    punto => dot
    guion => dash
  marking: marca[r][lo[s]]|leído[s]
  drafting: borrador|redacta[r]
  everything: todo[s]|toda
  negation: no !(leído[s])|nunca

replies:
  not_connected: Aún no hay ninguna cuenta de correo conectada, y puedes conectar una en el panel, en Settings, Mail.
  no_account: Ninguna cuenta de correo se llama {name}.
  failed_login: "{server} no ha aceptado el usuario y la contraseña de {address}."
  failed_app_password: >-
    {server} no ha aceptado la contraseña de {address}. Hace falta una contraseña de aplicación, no la
    habitual{where, select, none {} other {, y puedes crearla en {where}}}.
  failed_only_oauth: "{server} no admite contraseñas y solo permite OAuth, que Sayso no tiene."
  failed_busy: "{server} no permite iniciar sesión ahora mismo. Inténtalo más tarde."
  failed_untrusted: No he podido verificar el certificado de {server}, así que no le he enviado tu contraseña.
  failed_no_tls: "{server} no ofrece una conexión cifrada, así que no le he enviado tu contraseña."
  failed_unknown_host: No he encontrado el servidor de correo {server}.
  failed_closed: No he podido conectar con el servidor de correo {server}.
  failed_silent: El servidor de correo {server} no ha respondido a tiempo.
  failed_broken: El servidor de correo {server} ha cortado la conexión o no ha hecho lo pedido.
  accounts_down: No he podido consultar el correo de {names}.

  sought_from: de {words}
  sought_about: sobre {words}
  sought_when: "{words}"
  none_unread: No tienes correos sin leer{criteria}.
  none_found: No he encontrado ningún correo{criteria}.
  some_unread: >-
    Tienes {partial, select, true {al menos } other {}}{count, plural, one {un correo} other {# correos}} sin leer{criteria}.
  some_found: He encontrado {count, plural, one {un correo} other {# correos}}{criteria}.
  some_inbox: Tu bandeja de entrada tiene {count, plural, one {un correo} other {# correos}}.
  newest_are: Estos son los {count} más recientes.
  unread_from: Tienes {count, plural, one {un correo} other {# correos}} sin leer, de {senders}.
  unread_newest_from: Tienes {count, number} correos sin leer, los más recientes de {senders}.
  heading: "De {from}, {when}: {subject}."
  today_at: hoy, {time}
  on_day: el {day}
  no_subject: sin asunto
  unknown_sender: un remitente desconocido
  unknown_period: No he entendido a qué momento te refieres.
  which_message: ¿Qué correo, el de {senders}?
  no_such_number: Solo hay {count, plural, one {uno} other {#}}.
  no_further: Ese era el último.
  gone: Ese correo se ha movido o borrado.

  no_text: No tiene texto.
  encrypted: Está cifrado, así que no puedo leerlo.
  attached: "{count, plural, one {Tiene un adjunto} other {Tiene # adjuntos}}: {names}."
  unnamed: un archivo sin nombre
  no_attachment: Ese correo no tiene adjuntos.
  which_attachment: ¿Qué adjunto, {names}?
  attachment_says: "Esto es {name}."
  unreadable: >-
    No puedo leer {name} porque {cause, select, encrypted {tiene contraseña} scanned {está escaneado} oversized {es demasiado grande}
    damaged {está dañado} other {no sé leer ese tipo de archivo}}.
  more: Hay más. ¿Sigo?
  go_on: sigue
  that_was_all: Eso era todo.

  shall_mark: >-
    marcar {which, select, all {todo tu correo} these {cada uno de esos correos} other {ese correo}} como
    {as, select, read {leído} other {no leído}}
  marked: >-
    {count, plural, =0 {Ya estaba como {as, select, read {leído} other {no leído}}}
    one {Lo he marcado como {as, select, read {leído} other {no leído}}}
    other {He marcado # correos como {as, select, read {leídos} other {no leídos}}}}.
  too_many_marked: Puedo marcar como máximo {most, number} correos a la vez.

  addresses: Tengo a {people}.
  no_address: No tengo la dirección de {name}.
  to_whom: ¿A quién va dirigido?
  what_text: ¿Qué debe decir?
  unknown_recipient: No tengo la dirección de {name}. ¿Cuál es?
  which_recipient: ¿A quién te refieres, a {people}?
  many_recipients: Hay demasiadas personas llamadas {name}. Dime el nombre completo o la dirección.
  too_many_recipients: Un correo puede tener como máximo {most} destinatarios.
  too_long: Un correo puede tener como máximo {most, number} caracteres.
  no_sender: Ese correo no tiene una dirección a la que responder.
  letter: >-
    {from, select, none {} other {desde {from} }}para {to}{cc, select, none {} other {, con copia a {cc}}}, con el asunto
    {subject} y el texto {text}
  shall_send: enviar un correo {letter}
  shall_draft: guardar un borrador {letter}
  shall_discard: borrar el borrador
  sent: Enviado a {to}.
  not_sent_to: El servidor no lo ha aceptado para {to}.
  no_copy: No he podido guardar una copia en tus enviados.
  not_sent: No se ha enviado. {why}
  server_said: "El servidor ha respondido: {answer}"
  drafted: He guardado un borrador {letter}.
  draft_refused: El servidor no ha guardado el borrador.
  no_draft: No he guardado ningún borrador últimamente en esta conversación.
  draft_gone: Ese borrador ya se ha enviado, cambiado o borrado.
  discarded: He borrado el borrador.
  day_called: "tu correo|correos|correo electrónico"
  texts_since: "He buscado en todos los asuntos, pero en el texto solo hasta el {day}. Di «sigue buscando» para el resto."
