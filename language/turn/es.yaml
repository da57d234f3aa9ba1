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
  cap_used_up: "Se ha agotado el límite de hoy, de {cap, number} tokens: espera a medianoche o súbelo en Settings."
  model_too_slow: El modelo {model} no ha terminado su respuesta a tiempo. Comprueba que está en marcha o sube el plazo en Settings.
  busy: Sayso está ocupado con {count} peticiones. Vuelve a intentarlo en un momento.
  too_many_waiting: Hay {count} peticiones en espera en esta conversación. Vuelve a intentarlo más tarde.
  shutting_down: Sayso se está cerrando. Vuelve a enviar la petición en un momento.
  left_for_later: Sayso se está cerrando. La petición está guardada y continuará en el próximo arranque o en otro servidor.
  stopped_after_answer: Sayso guardó tu respuesta, pero se detuvo antes de actuar. Vuelve a pedirlo si aún lo quieres.
  stopped_after_press: Sayso se detuvo antes de hacerlo. Vuelve a pulsarlo.
  cannot_go_on: "Sayso se detuvo antes de terminar esta petición y no puede continuarla: {why}. Sus recibos muestran lo que se hizo."
  text_not_stored: su texto no está guardado
  interrupted_often: se ha interrumpido {count} veces
  other_model: se hizo con unos ajustes de modelo distintos de los de este servidor
  only_for_owner: "Este dispositivo solo puede hablar, así que no puedo hacerlo aquí."
  not_granted: "Este dispositivo no tiene permiso para {grant, select, locks {usar cerraduras ni alarmas, ni abrir puertas} calendars {usar los calendarios} mail {usar el correo} folders {usar las carpetas} codex {usar Codex} memories {usar recuerdos personales} forgetting {hacerme olvidar cosas} servers {usar los servidores conectados} other {usar Stores}}. El propietario puede permitirlo en los ajustes, en Devices."
