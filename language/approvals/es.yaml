rules:
  aside: <filler>|<courtesy>|ah|oh|pues|ahora|entonces
  firm: <firm_yes>|claro que sí
  always: siempre|(permitir|permite|permítelo|permitirlo) siempre|siempre permitir
  try_again: (inténtalo|intenta|prueba|hazlo) (otra vez|de nuevo)|vuelve a intentarlo|reinténtalo|reintentar|otro intento|otra vez
  happened: "[ya] (funcionó|ha funcionado|se (hizo|ha hecho)|ocurrió|ha ocurrido|pasó|ha pasado)"
  did_not_happen: no (funcionó|ha funcionado|se (hizo|ha hecho)|ocurrió|ha ocurrido|pasó|ha pasado)
  saying: dije|dicho|decir
  hesitation: espera|en realidad
  amendment: pero|sino|solo|excepto|salvo|mejor !(no)|en (vez|lugar) de|cámbialo
  invitation: si (quieres|prefieres|necesitas)|avísame|dímelo|puedo|podría

  deleting: borra[r]|elimina[r]|quita[r]|vacía[r]|tacha[r]|cancela[r]|anula[r]|saca[r]|limpia[r]
  before_whole: "[todo de|toda] [mi|la|nuestra] [lista [de [la|las|los]|del]]"
  after_whole: y|luego|<closing>
  reading: leer|buscar|obtener
  adding: añadir|agregar|crear|guardar
  negating: no|nunca|jamás|ni|sin|excepto|salvo|pero|deja|conserva
  sending: envía[r]|manda[r]|responder|reenviar|compartir|publicar
  messages: mensaje[s]|correo[s]|comentario[s]
  joining: y|o|luego

replies:
  question: ¿{what}?
  why_uncertain: Puede que eso ya se haya hecho.
  why_misheard: No sé si he oído bien «{words}».
  why_similar: Ya he hecho algo parecido.
  why_stale: Sayso se detuvo antes de terminar lo que pediste {age}.
  why_outside: He leído texto ajeno, así que pregunto antes.
  why_outside_from: He leído texto de {sources}, así que pregunto antes.
  why_owner: Esto pasa por {owner}, así que pregunto antes.
  why_address: Esta dirección no me la has dado tú, así que pregunto antes.
  why_message: Esto sale en tu nombre, así que pregunto antes.
  why_folder: Esto cambia tus archivos, así que pregunto antes.
  why_program: Esto cambia lo que ejecuta un Store, así que pregunto antes.
  why_routine: Esta rutina se ejecutaría sin ti, así que pregunto antes.
  why_elsewhere: Esto es de otra conversación, así que pregunto antes.
  why_guests: Se avisaría a otras personas, así que pregunto antes.
  why_opening: Esto puede dejar entrar a alguien, así que pregunto primero.
  why_other: Esto necesita tu aprobación.
  through: Esto pasa por {owner}.

  quoted: «{text}»
  cut_short: "{text} (y {count, plural, one {# carácter más} other {# caracteres más}})"
  flag: "{value, select, true {en sí} other {en no}}"
  nothing: sin valor
  with: "{what}, con {details}"
  action: ejecutar «{action}»{more}
  action_on: ejecutar «{action}» para {subject}{more}
  thing: «{name}»
  thing_of_kind: «{name}» ({kind})
  do_turn_on: encender {thing}
  do_turn_off: apagar {thing}
  do_switch_on: encender {thing}
  do_switch_off: apagar {thing}
  do_toggle: conmutar {thing}
  do_open: abrir {thing}
  do_close: cerrar {thing}
  do_lock: bloquear {thing}
  do_unlock: desbloquear {thing}
  verb_set: poner {thing} a {value}
  verb_create: crear {thing}
  verb_add: añadir {thing}
  verb_save: guardar {thing}
  verb_update: actualizar {thing}
  verb_delete: eliminar {thing}
  verb_send: enviar {thing}
  the_temperature: la temperatura
  the_brightness: el brillo
  the_volume: el volumen
  the_position: la posición
  the_event: el evento
  the_note: la nota
  the_task: la tarea
  the_message: el mensaje
  the_email: el correo
  of: de {named}
  in_place: en {place}
  to_whom: a {whom}
  time_start: con inicio {time}
  time_end: con fin {time}
  time_due: con plazo {time}
  time_date: para el {time}
  field_temperature: temperatura
  field_brightness: brillo
  field_color: color
  field_subject: asunto
  field_body: texto
  field_description: descripción
  field_location: lugar

  unknown_outcome: >-
    He intentado {what}, pero {cause, select, silent {no ha llegado respuesta} shutdown {Sayso se ha cerrado}
    cancelled {se ha cancelado} timeout {ha tardado demasiado} other {se ha cortado}}, y no sé si ha funcionado.
  never_began: Se canceló antes de empezar.
  settle: ¿Ha funcionado, no ha funcionado o lo intento otra vez?
  settle_last: ¿Lo último ha funcionado, no ha funcionado o lo intento otra vez?
  done: Eso ya está hecho.
  beside_succeeded: "He ejecutado «{action}» con {owner}."
  beside_failed: "«{action}» ha fallado en {owner}."
  not_made: "Esto también esperaba y no está hecho: {what}."
  only_once: Ese sí vale solo por esta vez.
  declined: Vale, no lo hago.
  happened: Gracias. He anotado que ha funcionado.
  did_not_happen: Gracias. He anotado que no ha funcionado.
  answered: Esa pregunta ya tiene respuesta, así que no he hecho nada. Pídelo otra vez si aún lo quieres.
  expired: Esa pregunta ha caducado, así que no he hecho nada. Pídelo otra vez si aún lo quieres.
  text_gone: Ya no tengo el texto de esa petición, así que no he hecho nada. Pídelo otra vez si aún lo quieres.
  tool_gone: "No he podido hacerlo: {tool} ya no está disponible como antes."
