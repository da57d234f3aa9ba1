rules:
  backchannel: (<hum>|sí|vale|claro|ajá|entiendo|ya veo)...
  interruption: (no|espera|qué|cómo|perdón|un momento)...
  dismissal: (<stop>|ok|vale|gracias|listo|ya (está|lo sé|voy)|<silence>)...
  silence: (para[r]|apaga[r]|detén|detener|silencia[r]) [el|la] (temporizador|alarma)|(pára|apága)l(o|a)|apaga
  mode: |
    (vete|ve) a dormir|duérmete|escucha solo tu nombre|espera a oír tu nombre => wake
    deja de escuchar[me]|(apaga|silencia) el micro[fono] => push
    escucha siempre|sigue escuchando|quédate despiert(o|a) => continuous
  mode_request: "[no] {value:mode} [ya]"
  carrying_on: y|o|pero|en|a[l]|para|por|de[l]|con|llamad(o|a)
  leaving_open: y|o|pero|porque|en|a|al|por|de|del|con|el|la|los|las|un|mis
  aside: <courtesy>|<filler>|ah|pues|ahora|entonces

replies:
  wake: Me voy a dormir.
  push: Solo escucharé cuando pulses el botón.
  continuous: Sigo escuchando.
  alarm: tu {label}
  time_is_up: Se acabó el tiempo de {alarms}.
  model_failed: Lo siento, el modelo de lenguaje no ha respondido.
  failed: Lo siento, algo ha fallado.
