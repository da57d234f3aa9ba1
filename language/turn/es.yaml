rules:
  pointing_back: eso|esto|ese|esa|ello|ella|ellos|ellas|lo|le|les|su|sus|allí|ahí|también|otra vez|de nuevo
  about_time: hora[s]|tiempo|reloj|temporizador[es]|ahora|minuto[s]|tarde|temprano|hasta|noche

replies:
  not_done: "{began, select, true {No he podido terminarlo} other {No he podido hacerlo}}{explains, select, true {: {undone}} other {}}."
  out_of_time: se me ha acabado el tiempo
  cut_short: la respuesta del modelo se ha cortado
  repeating: el modelo no dejaba de repetirse
  too_many_steps: hacían falta demasiados pasos
  no_reply: el modelo no ha respondido
  did_nothing: "Corrección: no lo he hecho."
  did_part: "Corrección: no lo he hecho todo."
  not_finished: "Corrección: no está terminado."
  taking_a_while: Esto está tardando. Te aviso cuando termine.
  downloading: Todavía estoy descargando el modelo de lenguaje. Responderé cuando llegue.
  finished: Ya ha terminado.
