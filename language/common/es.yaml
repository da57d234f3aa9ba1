formats:
  numbers: es
  lists: es
  dates: es
  decimal: ","
  frequent: >-
    el la los las un una unos y o pero de del a al en para por con sobre es son está están hay tengo tiene puedes
    puede yo tú me mi mis te se lo le que qué cuál quién cómo cuándo dónde cuánto cuántos no sí favor si más muy hoy
    mañana dime quiero necesito gracias hola este esta eso como hace

rules:
  wake_word: jarvis|sayso|say so
  polite: |
    <wake_word>|<filler>|oye|oiga|hey|ok|okay|vale|perdona|disculpa
    [me] (puedes|podrías|puede|podría|podés)|haz el favor de|(quiero|necesito) que
  opening: |
    <polite>|hola|ah|oh|bueno|pues|ahora|venga|a ver
    (bien|genial|gracias|perfecto) <comma>
  courtesy: por favor|porfa|[muchas] gracias|<wake_word>|si puedes
  closing: <courtesy>|para mí
  filler: por favor|porfa|eh|em
  particle: ""
  wish: quiero|necesito|quisiera|me gustaría|querría
  want_to: <wish>|vamos a|ayúdame a
  asking: |
    dime|dígame|decirme|me dices|decir|dame|muéstrame|sabes|<wish> saber|mira|comprueba
  what_is: qué es|cuál es

  abbreviation: <letter>|dr|dra|sr|sra|srta|ud|av|etc
  word_ending: ""
  order: |
    pon[me|le]|inicia|añade|agrega|apunta|recuérdame|avísame|despiértame|dime|cancela|borra|elimina|quita|vacía
    reproduce|enciende|apaga|pausa|muéstrame|recuerda|olvida|calcula|convierte|cuál|cuánto[s]|cuánta[s]|dónde|quién
    puedes|podrías|qué (hora|día|tiempo|hay)
  second_request: |
    (y|luego|también|pero|<word> <comma>) <order>
    y (luego|después|también|además)
  condition: si|a menos que|salvo|excepto|siempre que|en cuanto|en caso de|a no ser que
  taking_back: en realidad|mejor dicho|quiero decir|quise decir|o mejor|no espera|<word> <comma> (no|perdón|espera|mejor)
  unfinished: |
    el|la|los|las|un|una|unos|unas|mi|mis|tu|su|sus|y|e|o|pero|a|al|de|del|en|para|por|con|sobre|es|son|que|porque|si
    cuando|cada|decir
  function_word: |
    el|la|los|las|lo|le|les|un|una|unos|unas|mi|mis|tu|tus|su|sus|nuestr(o|a)[s]|este|esta|estos|estas|ese|esa|eso
    esto|me|se|nos|yo|y|e|o|u|pero|luego|también|si|cuando|mientras|hasta|después|antes|porque|salvo|excepto|sin|no
    nunca|es|son|está|están|hay|que|cuál|quién|cómo|dónde|cuánto|a|al|de|del|en|para|por|con|sobre|cada|tod(o|a)[s]
    amb(o|a)s|algún|alguna|ningún|otr(o|a)[s]|mismo|ahora|ya|hoy|mañana|ayer|próxim(o|a)|últim(o|a)|nuev(o|a)|más
    menos|quizá[s]|diari(o|a)|dentro|llamad(o|a)

  joint: |
    (y|e) [también|además]|también|además|<comma> => and
    [y] (luego|después) => then
  retraction: en realidad|mejor|perdón|espera|no|quiero decir

  firm_yes: sí|adelante|hazlo|hágalo|dale|aprobado|[lo] apruebo|permitir|permítelo|confirm(o|ar|ado)
  soft_yes: ok|okay|vale|claro [que sí]|de acuerdo|por supuesto|[está] bien|bueno|correcto|perfecto|venga
  firm_no: |
    [mejor] no [lo hagas]|para nada|ni hablar|denegar|rechazar
  call_off: cancela[r|lo]|para|déjalo|olvídalo|da igual|no importa
  "yes": |
    (<firm_yes>|<soft_yes>|exacto|eso [es]|ese [mismo]|esa [misma])...
  "no": |
    (<firm_no>|cancela[r]|para|déjalo|olvídalo|da igual|ningun(o|a) [de l(o|a)s dos])...
  hush: para|parar|párate|detente|alto|stop|basta|cállate|calla|silencio|deja de hablar|[es] suficiente
  stop: |
    [no|ya]... (<hush>|cancela[r|lo]|déjalo|olvídalo)... [ya]
  objection: no|ay|oh|uy|perdón|perdona|espera|en realidad|eso no [es]|está mal
  correction: |
    [<objection>]... ([mejor] (que sea[n]|ponlo (a|en|de)|cámbialo a|hazlo de)|mejor|(quería|quise) decir|he dicho|dije)
    <objection>... [quiero decir]
  meaning: |
    [<objection>]... ((quería|quise) decir|me refería a[l])
    <objection>... (quiero decir|me refiero a[l])

  giving_up: |
    olvida (eso|todo)|olvídate|olvídelo|nada|déjalo (estar|así)|deja|da lo mismo|no hace falta|(ya|ahora) no
    he cambiado de (idea|opinión)
  hesitation: |
    espera|espérate|un (momento|momentito|segundo)|déjame (pensar|ver)|mm|mmm|no [lo] sé|ni idea|no (me acuerdo|recuerdo)
    no estoy segur(o|a)|se me (olvidó|ha olvidado)|buena pregunta|quizá[s]|tal vez
  parting: |
    listo|ya [está]|[eso] es todo|nada más|punto [final]|fin|se acabó|hecho|terminé|etcétera
    adiós|chao|hasta luego|buenas noches|genial|hola|perdón|ayuda
  question_start: |
    cómo|cuándo|dónde|quién[es]|cuál[es]|cuánt(o|a)[s]|por qué|qué (hora|día|tiempo|tal|es|pasa|dices|puedes)|sabes
  remark: |
    (<yes>|<no>|<stop>|<objection>|<courtesy>|<filler>|<giving_up>|<hesitation>|<parting>)...
  calling_off: |
    [<objection>]... (<no>|<stop>|<call_off>|<giving_up>)...
  not_an_answer: |
    <remark> [<comma> (<word>)...]
    [<objection>] (<call_off>|<giving_up>|<hesitation>|<question_start>|<order>) [<word>]...

answers:
  called_off: <calling_off>
  choice: |
    <yes> {yes=true}
    <no> {no=true}
    [sí] (amb(o|a)s|l(o|a)s dos|tod(o|a)s) {all=true}
    [sí] [el|la|lo|al|del] ({place:ordinal}|últim(o|a) {place=-1})
    [el|la] (número|opción) {place:1..20}
    [sí] [(el|la) [de [la|el|los|las]|del]|mi] {words:anything}

replies:
  left_alone: De acuerdo, lo dejo como está.
  did_you_mean: ¿Quieres decir {options}?
  which_reading: Puedo entenderlo de varias maneras. ¿Debo {options}?
  how_long: ¿De cuánto tiempo?
  days: >-
    {count, plural, one {{style, select, said {un día} other {1 día}}} other {{amount} días}}
  hours: >-
    {count, plural, one {{style, select, said {una hora} other {1 hora}}} other {{amount} horas}}
  minutes: >-
    {count, plural, one {{style, select, said {un minuto} other {1 minuto}}} other {{amount} minutos}}
  seconds: >-
    {count, plural, one {{style, select, said {un segundo} other {1 segundo}}} other {{amount} segundos}}
  more: "{count} más"
