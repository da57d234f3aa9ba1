sentences:
  headlines: |
    [<giving>|cuáles son] [las|los|mis] [<latest>] <news> [<narrowed>] [<today>]
    qué (<news> hay|hay [de nuevo] en las noticias|dicen (las|los) <news>) [<narrowed>] [<today>]
    qué (pasa|está pasando|ha pasado) [hoy] en el mundo [hoy]
    hay (<news>|alguna noticia) (<narrowed>|<today>)
  story: |
    [y] [<more> [sobre|de|del|acerca de]|<giving>] <which>
    <more> (sobre|de) la <story> (sobre|de|del) [<the>] {about:name}
    <more> [(sobre|de) eso]

rules:
  giving: <asking>|léeme|lee|cuéntame|pon[me]|<wish> [oír|escuchar]
  news: noticias|titulares
  latest: últim(a|o)s|principales
  today: "[de] (hoy|esta mañana)|del día"
  the: el|la|los|las
  narrowed: (de|del|en) [<the>] ({feed:name}|{feed:title})|(sobre|acerca de) [<the>] {about:name}
  more: "[cuéntame|dime|dame|léeme|<wish> saber] más [detalles]"
  story: noticia|titular|historia|artículo
  which: "[el|la] ({number:ordinal}|últim(a|o) {number=-1}) [<story>]|[el|la] (número|<story>) {number:1..20}"

replies:
  headline: "{place, select, 1 {Primero} 2 {Segundo} 3 {Tercero} 4 {Cuarto} other {Quinto}}: {title}"
  story: "De {feed}: {title}"
  no_more: La fuente no dice nada más.
  down: No he podido leer {names}.
  nothing: Tus fuentes no tienen titulares ahora mismo.
  nothing_about: Tus fuentes no dicen nada sobre {about}.
  no_feeds: Aún no tienes fuentes de noticias, pero puedes añadir una en el panel, en Settings, News.
  unknown_feed: No tienes ninguna fuente llamada {feed}.
  none_listed: Aún no te he leído ningún titular. Pídeme primero las noticias.
  which: ¿A qué titular te refieres?
  only: "Solo he leído {count, plural, one {un titular} other {# titulares}}."
  gone: Esa noticia ya no está en su fuente.
  day_called: "las noticias|titulares"
  day_news: "Ahora, los titulares."
  day_ask: "Pídeme los titulares."
