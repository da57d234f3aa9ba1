rules:
  keep: recuerda|recordar|acuérdate [de]|no (olvides|te olvides de)|ten en cuenta|memoriza
  everywhere: (en|para) todas (las|mis) sesiones
  could_you: puedes|podrías|puede|podría
  first_person: yo|mi[s]|me|nuestr(o|a)[s]|soy|tengo|vivo
  the_user: mí|nosotros|todo
  mine: mi[s]|nuestr(o|a)[s]
  article: el|la|los|las
  subject: yo|<mine>|<article>
  stating: es|son|está|están|tiene|tienen|se llama[n]|vive|trabaja
  pointing: ella|ellos|ellas|eso|esto|ese|esa|su[s]|tú|ti|que|cuando
  of_the_moment: |
    conversación|chat|hoy|mañana|ayer|esta (noche|tarde)|ahora|ya no|(tengo|tenemos|hay) que|debo
    (próxim(o|a)|este|esta) (semana|mes|año|lunes|martes|miércoles|jueves|viernes|sábado|domingo)
  denial: "no"
  further_request: (y|luego) (envía|manda|llama|busca|lee|abre|dame)|luego
  statement: |
    !(!(<word> <word>)) {value:clause}
  plain_statement: |
    !(!(<subject> [<word>]... <stating>)) {value:clause}

  from_now_on: a partir de ahora|de ahora en adelante|desde ahora
  answering: |
    responde[me]|contesta[me]|habla[me]|escribe[me]|usa|utiliza|llámame|explica[me]|tutéame
  style: emojis|emoticonos|viñetas|markdown|tecnicismos|signos de exclamación
  standing: |
    <answering> (siempre|<from_now_on>) <word>
    <from_now_on> <answering> <word>
    nunca [me] (respondas|contestes|hables|uses|utilices|llames) <word>
    (no (uses|utilices) [más]|deja de usar) <style>
  preferring: prefiero [las] respuestas
  before_value: es|está|están|(se llama[n]|me llamo)|(vivo|vive|trabajo|trabaja) (en|de|como)
  i_am: soy
  value_opening: |
    en|debajo|detrás|junto|sobre|dentro => place
    <article>|un[a] => thing
    no|demasiado => remark
  no_statement: <order>|qué|cómo|cuándo|por qué|sabes
  past: (antigu|viej|previ)(o|a|os|as)|anterior[es|mente]|antes|previamente|original[es|mente]|solía|vivía
  speaker: yo|nosotros|nosotras
  as_of_now: nuev(o|a)|actual|ahora
  unlocking: se (abre|desbloquea) con
  getting_in: |
    cómo [<word>] (abro|abre|abrir|entro|entrar|desbloqueo|conecto)
  only_asking: |
    <function_word>|<past>|cuál|qué|dime|dame|sabes|recuerdas|recuérdame|sobre|mi[s]|es|era

  agree: (<firm_yes>|<soft_yes>|(bórra|elimína)(lo|la)[s] [también])...
  decline: (<firm_no>|déja(lo|la)[s])...
  forget_last: |
    [<objection>]... olvida (eso|lo que [te] acabo de decir {isPointed=true})

sentences:
  save: |
    <keep> [<everywhere>] (que|[esto] <comma>) {fact:statement} [<everywhere>]
    {fact:plain_statement} <comma> (recuérdalo|no lo olvides)
    !(!(<standing>)) {fact:instruction} [<everywhere>]
  list: |
    qué (sabes|recuerdas) (de|sobre) (mí|nosotros)
    qué recuerdas
  search: |
    qué sabes (de|sobre) <mine> {about:topic}
    qué (recuerdas|te (dije|he dicho|conté)) (de|del|sobre) [<mine>|<article>] !(<mine>|<article>) {about:topic}
  forget: (olvida|olvídate de) que {fact:statement}
  forget_known: |
    (olvida|olvídate de) (<mine>|<article>|dónde|cuándo|quién) {about:topic}
    olvida lo que te (dije|he dicho|conté) (de|del|sobre) [<mine>|<article>] !(<mine>|<article>) {about:topic}
  forget_last: <forget_last>
  correct: |
    <objection>... (es|se llama|me llamo|quise decir) {new:short} [no {wrong:short}]
    (es|se llama|me llamo) {new:short} no {wrong:short}
  agree: <agree>
  decline: <decline>

replies:
  shall_save: recordar {fact}{replaces, select, none {} other { en lugar de {replaces}}}
  shall_forget: olvidar {fact} para siempre
  fact: «{text}»
  holds: "Me dijiste: «{text}»."
  quoted: «{text}»
  saved: Recordaré {fact}.
  saved_instead: Recordaré {fact} en lugar de {old}.
  known: "Eso ya lo sé: {fact}."
  replaced: He sustituido {old} por {fact}. Di «deshazlo» para conservar las dos cosas.
  updated: He actualizado {fact}. Di «deshazlo» para conservar también el dato anterior.
  older: "Antes me dijiste: {fact}."
  past: "Antes de que eso cambiara, me habías dicho: {fact}."
  still_true: ¿Sigue siendo cierto {fact}?
  both_stay: De acuerdo, conservo las dos cosas.
  what_fact: ¿Qué quieres que recuerde?
  not_own_words: Solo guardo lo que me dices con tus propias palabras. ¿Qué quieres que recuerde?
  private_save: Esta conversación es privada, así que no guardo nada de ella.
  long_preference: Una preferencia permanente admite como máximo {most} caracteres.
  many_preferences: Guardo como máximo {most} preferencias permanentes. Pídeme primero que olvide una.
  know_nothing: Todavía no sé nada de ti.
  latest_only: Eso es lo más reciente. Pregúntame por un tema para saber más.
  only_by_name: Guardo {count, plural, one {# contraseña, código o número} other {# contraseñas, códigos o números}} que solo digo si me lo pides por su nombre.
  you_said: "Me dijiste: «{text}»"
  nothing_about: No tengo nada guardado sobre «{text}».
  which_fact: "¿A cuál te refieres: {options}?"
  should_forget: ¿Olvido {fact}?
  one_fact: Lo guardé como un solo dato, así que se borraría entero.
  stays: De acuerdo, se queda.
  private_forget: Una conversación privada no cambia mi memoria. Pídemelo en otra.
  offer_closed: Mi pregunta se interrumpió o ya no está abierta, así que no he borrado nada más.
  one_at_a_time: Olvido los datos de uno en uno. ¿Cuál?
  no_such_memory: No tengo ningún recuerdo así que olvidar.
  forgotten: "Lo he olvidado. Queda fuera de mi alcance: {places}."
  still_in: "Sigue en {places}, que dejo para que lo cambies tú."
  erased_too: También lo he borrado.
  never_saved: No lo había guardado como dato.
  also_in: También aparece en {things}. ¿Borro eso también?
  thing: "{quoted}"
  other_things: "{count, plural, one {# cosa más} other {# cosas más}}"
  earlier_messages: "{count, plural, one {# mensaje anterior} other {# mensajes anteriores}}"
  with_example: "{messages}, {count, plural, one {} other {como }}{quoted}"
  earlier_actions: el registro de {count, plural, one {# acción anterior} other {# acciones anteriores}}
  own_backups: las copias de seguridad y exportaciones que hiciste tú
  backup: "{name} en la carpeta backups"
  model_service: lo que se envió al servicio del modelo
  through_tool: lo que pasó por la herramienta {tool}
  server_log: el registro y las copias del propio servidor Postgres
  former_database: la base de datos integrada que usabas antes
  undo_gone: Ya no guardo «{text}».
  undo_back: «{text}» vuelve a ser válido.
  undo_final: Olvidar es definitivo, así que no puedo recuperarlo. Puedes volver a decírmelo.
