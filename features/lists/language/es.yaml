sentences:
  add: |
    [<lead>] <put> [también] {items:entry} (a|en|al) (<list>|<bare_list>) [también]
    [<lead>] <put> (a|en|al) (<kept_list>|<bare_list>|<list> <comma>) {items:entry}
    (a|en) <kept_list> <put> {items:entry}
    (no (queda[n]|hay|tenemos)|se (ha[n] acabado|acabó)|falta[n]) {items:entry} (apúnta|añáde|pon)(lo|la)[s] (a|en) <list>
  add_something: "[<lead>] <put> algo (a|en) <list>"
  add_bare: |
    [y] (añade|añadir|agrega[r]|apunta) [también] {items:entry} [también]
    (y [también]|también|además) {items:entry} [también] {more=true}
  remove: |
    [<lead>] (<erase>|<tick>) {items:entry} <from> (<list>|<bare_list>)
    [<lead>] (<erase>|<tick>) <from> (<kept_list>|<bare_list>) {items:entry}
    [<lead>] <tick> {items:entry} (como <done> <from> (<list>|<bare_list>)|<from> (<list>|<bare_list>) como <done>)
    [<lead>] <tick> como <done> ({items:entry} <from> (<list>|<bare_list>)|<from> <kept_list> {items:entry})
    [<lead>] <tick> <from> <kept_list> {items:entry} como <done>
  remove_something: "[<lead>] <erase> (algo|un elemento) de <list>"
  remove_bare: |
    [y] (quita|tacha|borra|elimina) {items:entry}
    marca {items:entry} como <done>
    (quíta|tácha)(lo|la)[s] [de la lista]
  read: |
    [<asking>] (qué|lo que) [más] (hay|tengo|tenemos|queda|falta|pone) [apuntado] en <list>
    [<want_to>] (lee[r][me]|muestra[me]|mostrar[me]|enséña[me]|dime|dame|abre|abrir|ver|repasa) <list>
    (cuál es|qué (contiene|dice)) <list>
    (hay|queda) algo en <list>
    (cuántas|qué) cosas (hay|tengo|quedan) en <list>
    [mi] lista <of> {standard}
    qué (tengo que|tenemos que|hay que|necesito) (comprar {standard=shopping}|hacer {standard=to-do}) {vague=true}
  check: "[<asking> si] [ya] (hay|está[n]|tengo|tenemos|he (puesto|apuntado)|puse|apunté) [ya] {items:entry} en <list>"
  clear: |
    [<lead>] (vacía[r]|limpia[r]) <list>
    [<lead>] <erase> (todo [lo que hay]|todos los elementos) <from> <list>
    [<lead>] (vacíala|vaciarla) {the=true}
  delete_it: "[<lead>] (bórrala|borrarla|elimínala|eliminarla)"
  delete: "[<lead>] (borra|elimina)[r] (<list>|una lista {any=true})"
  create: |
    ([<lead>] (crea[r][me]|haz[me]|hacer|empieza|empezar) una [nueva]|[<wish> una] nueva) lista [nueva] [(llamada|que se llame|para [el|la]|<of>) ({standard}|<new_name>)]
  names: |
    [<asking>] (qué|cuántas) listas (tengo|tenemos|hay)
    (cuáles son|muestra[me]|dime|lee[me]|enséñame) [todas] (mis|las) listas

answers:
  list_name: "[llámala] ({standard}|<new_name>)"
  list_which: "[a|en|de] [la|mi] [lista] [<of>] ({standard}|<kept_name>)"
  list_new: "(<firm_no>|[<firm_no>] [una] [lista] nueva [lista])"
  list_items: "{items:entry}"

rules:
  standard: |
    compra[s]|súper|supermercado|mandado => shopping
    tareas [pendientes]|[cosas] pendientes|cosas (por|que) hacer|quehaceres => to-do
  my: (mi|nuestra|nuestro) {mine=true}|(la|el) {the=true}
  of: de [la|las|los]|del
  new_name: "!(<standard>) {name:short_name}"
  not_name: lista|<done>
  kept_name: "{name:title} {kept=true}"
  noun: lista|listado
  list: "[toda] [<my>] <noun> [[<of>|llamada] ({standard}|<new_name>|<kept_name>)]"
  kept_list: "[<my>] <noun> [[<of>] ({standard}|<kept_name>)]"
  bare_list: "[la[s]|mi[s]|el|los] !(<noun>|<function_word>) ({standard}|<kept_name>)"
  list_title: "<list>|[la] {standard}"
  lead: <want_to>|y
  put: |
    (añad(e|a|ir|as|í)|agreg(a|ar|ue|ues)|apunt(a|ar|e|es)|anot(a|ar|e|es)|pon[er|ga|gas]|met(e|er|a|as))[me]
    inclu(ye|ir|ya|yas)|escrib(e|ir|a|as)
  erase: (quit|borr|elimin|tach|retir)(a|ar|e|es)[me]|saca[r]|suprim(e|ir)
  tick: marca[r]|marque[s]|completa[r]|termina[r]|finaliza[r]
  done: (hech|completad|complet|comprad|terminad|finalizad|realizad|list)(o|a)[s]
  from: de|del|en

  separator: y|e
  article: el|la|los|las|un[a] !(par|poco|docena|kilo|litro)|unos|unas|más|algo de
  amount_of: "<quantity> [<word> de]|<article>"
  pair: jamón y queso|sal y vinagre|blanco y negro
  not_thing: |
    !(de|del|para|con|sin|en|nuev(o|a)) <function_word>|<not_chore>|<order>|<put>|<erase>|<polite>|<courtesy>
    minuto[s]|hora[s]|segundo[s]|adiós|hola|aquí|ingredientes|resto|llama|envía|manda
  other_feature: temporizador[es]|alarma[s]|recordatorio[s]
  not_chore: |
    y|e|o|pero|luego|si|no|nunca|esto|eso|este|esta|ese|esa|lo|cuál|tod(o|a)[s]|algo|nada|cosa[s]|elemento[s]
    lista[s]|listado|primer[o|a]|últim(o|a)|yo|también|ya|como
  no_entry: me|nos|ambos|(a|al|en|de|del) <anything>
  elsewhere: reproducción|canciones|música|favoritos|contactos|correo|espera|amigos|precios|ingredientes|negra|alarmas
  chores: casa|hogar
  grocery: "[<amount_of>] <grocery_word>[s|es] [!(el|la|los|las) <word>]..."
  grocery_word: |
    aceite|agua|aguacate|ajo|arroz|atún|azúcar|café|carne|cebolla|cereal|cerveza|champú|chocolate|detergente|fresa
    fruta|galleta|garbanzo|harina|huevo|jabón|jamón|jugo|leche|lechuga|lenteja|limón|mantequilla|manzana|mermelada
    miel|naranja|pan|papa|papel higiénico|pasta|patata|pepino|pera|pescado|pimienta|pimiento|plátano|pollo|queso|sal
    té|tomate|uva|verdura|vinagre|vino|yogur|zanahoria|zumo

replies:
  shall_add: añadir {items} a {list, select, none {tu lista} other {la lista {list}}}
  shall_create: crear la lista {list}
  shall_remove: quitar {items} de {list, select, none {tu lista} other {la lista {list}}}
  shall_clear: vaciar {list, select, none {tu lista} other {la lista {list}}}
  shall_delete: borrar {list, select, none {tu lista} other {la lista {list}}}
  list: "{kind, select, shopping {lista de la compra} todo {lista de tareas} other {lista «{name}»}}"
  label: "{kind, select, shopping {compra} todo {tareas} other {{name}}}"
  your_list: tu {list}
  quoted: «{text}»
  on_list: "{quoted} de tu {list}"
  more: "{count} más"
  added: He añadido {items} a tu {list}.
  already_had: Ya tenía {items}.
  already_has: Tu {list} ya tiene {items}.
  has: Tu {list} tiene {items}.
  empty: Tu {list} está vacía.
  not_there: No veo {items} en tu {list}.
  unseen: No he visto {items}.
  removed: He quitado {items} de tu {list}.
  ticked: He tachado {items} en tu {list}.
  unticked: He vuelto a poner {items} en tu {list}.
  edited: He cambiado {from} por {to} en tu {list}.
  renamed: Tu {list} ahora se llama {to}.
  item_gone: Ese elemento ya no está en la lista.
  cleared: He quitado {count, plural, one {un elemento} other {# elementos}} de tu {list}.
  already_empty: Tu {list} ya está vacía.
  started: He creado tu {list}.
  exists: Ya tienes una {list}.
  deleted: "He borrado tu {list}{count, plural, =0 {} one {, que tenía un elemento} other {, que tenía # elementos}}."
  lists: "Tienes {count, plural, one {una lista} other {# listas}}: {names}."
  no_lists: Todavía no tienes ninguna lista.
  no_such_list: No tienes ninguna {list}.
  no_such_list_yet: Todavía no tienes ninguna {list}.
  which_list: ¿Qué lista, {names}?
  what_name: ¿Cómo quieres llamar a la lista?
  what_to_add: ¿Qué quieres que añada?
  what_to_remove: ¿Qué quieres que quite?
  too_many_items: En una lista caben como máximo {most} elementos.
  too_many_lists: Ya hay {most} listas. Borra una primero.
  item_too_long: Un elemento puede tener como máximo {most} caracteres.
  name_too_long: El nombre de una lista puede tener como máximo {most} caracteres.
  undo_many: >-
    {count} elementos
  undo_items_back: He vuelto a poner {items} en tu {list}.
  undo_items_gone: He quitado {items} de tu {list}.
  undo_list_back: He recuperado tu {list}.
  undo_list_gone: He eliminado tu {list}.
  day_called: "tus tareas|lista de tareas|tareas pendientes"
  day_count: "Tienes {count, plural, one {una tarea} other {# tareas}}."
