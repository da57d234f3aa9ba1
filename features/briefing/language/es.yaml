sentences:
  greeting: |
    [muy] (buenos días|buen día)
  briefing: |
    [<hello>] [<giving>|<what_is>] [mi|el|un] <briefing> [<today>]
    [<hello>] (cómo|qué tal) (es|será|pinta|viene|se (ve|presenta)|tengo) (mi día|el día de hoy) [<today>]
    [<hello>] (cómo|qué tal) (tengo|se presenta|pinta) el día [<today>]
    [<hello>] qué (me espera|(debo|tengo que|necesito) saber) hoy
    [<hello>] (cuéntame|resume|resúmeme|empieza) mi día
  choose: |
    (quita|elimina|saca|excluye|no (incluyas|pongas|quiero)) <parts> (de|del|en) <the_briefing> {include=false}
    (añade|agrega|incluye|pon|vuelve a (poner|incluir)) <parts> (a|al|en) <the_briefing> {include=true}
  parts: |
    qué [partes] (incluye|tiene|hay en) <the_briefing>

rules:
  hello: buenos días|buen día
  giving: <asking>|léeme|lee|hazme|pon[me]|<wish> [oír|escuchar]
  briefing: (resumen|informe) (matutino|matinal|diario|de la mañana|del día|de (hoy|mi día))|briefing [matutino|diario]
  today: "[de|para] hoy"
  the_briefing: "[mi|el] (<briefing>|resumen)"
  part: "[el|la|los|las|mi|mis] {parts+:name}"
  parts: <part> [[y|ni] <part>] [(y|ni) <part>]

replies:
  greeting: "{time, select, morning {Buenos días} other {Buenas tardes}}, hoy es {date}."
  down: Ahora mismo no he podido consultar {parts}.
  nothing: Hoy no hay nada en tu resumen.
  included: Tu resumen incluye ahora {parts}.
  left_out: Dejaré {parts} fuera de tu resumen.
  no_such_part: El resumen solo puede incluir {parts}.
  parts: Tu resumen incluye {parts}, si están configurados.
  no_parts: Has quitado todas las partes de tu resumen.
