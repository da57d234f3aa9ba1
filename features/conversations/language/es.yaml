rules:
  chat: conversación|chat|charla
  article: el|la|los|las|mi[s]|nuestr(o|a)[s]
  aside: y|o|pero|luego|no
  start: |
    [<want_to>] (empezar|comenzar|iniciar|abrir|crear)
    empieza|empecemos|comienza|comencemos|inicia|abre|crea
  switch: |
    [<want_to>] (cambiar|volver|ir|pasar|regresar)
    cambia|vuelve|volvamos|ve|vamos|pasa|regresa|llévame
  go: |
    <switch> (a <article>|al)
    ([<want_to>] (retomar|abrir|continuar)|retoma|abre|reabre|continúa [con]) <article>
  earlier: anterior|previ(o|a)|de antes
  called: llamad(o|a)|titulad(o|a)|que se llam(e|a)|con el nombre [de]
  a_new_chat: "[un[a]] (nuev(o|a) <chat>|<chat> nuev(o|a))"

sentences:
  new: |
    [<start>|<wish>] (<a_new_chat>|[una] (nueva sesión|sesión nueva))
    <start> otr(o|a) <chat>
    <start> una (nueva sesión|sesión [nueva]) <called> {session:name}
    <start> <a_new_chat> en (la|mi) sesión [de] {session:name}
  back: |
    <go> (<chat> <earlier>|(últim(o|a)|otr(o|a)|anterior) <chat>)
    <chat> anterior
  topic: |
    <go> <chat> !(<earlier>) (sobre|acerca de[l]|de[l]|<called>) [<article>] {topic}
  session: |
    <switch> a (la|mi) sesión !(<earlier>) [de[l]|<called>] !(<called>) {name}
    cambia de sesión a {name}

replies:
  started: He empezado una conversación nueva.
  started_in: He empezado una conversación nueva en la sesión {name}.
  back_to: Volvemos a «{title}».
  back: Volvemos a la conversación anterior.
  already_there: Ya estamos en esa conversación.
  switched: He cambiado a la sesión {name}.
  private: Esta conversación es privada, así que me quedo en ella. Ciérrala para ir a otra.
  long_name: El nombre de una sesión puede tener {most} caracteres como máximo.
  none_earlier: No hay ninguna conversación anterior.
  which: ¿Qué conversación?
  not_found: No encuentro otra conversación sobre {topic} en esta sesión.
  no_session: No hay ninguna sesión llamada {name}. Para crearla, di «crea una sesión llamada {name}».
