rules:
  kind: store|app|aplicación
  kinds: stores|apps|aplicaciones
  version: versión|revisión
  article: el|la|los|las|mi[s]
  tracker: registro|rastreador|seguimiento|control
  shipped: hábito[s] => habits
  called: "{store:known_store}|{store:shipped}"
  the_store: "[<article>] [(<kind>|<tracker>) [de]] <called>"
  the_panel: "[<article>] [(panel|<kind>|<tracker>) [de]] <called>"
  previous: la <version> anterior
  no_name: "!(el|la|los|las|un[a]|mi[s]|de|del|nuev(o|a)) <function_word>|<courtesy>"

sentences:
  list: |
    [<asking>|muestra|lista] [todas|todos] mis <kinds>
    qué <kinds> (tengo [instalad(a|o)s]|(hay|están) instalad(a|o)s)
  publish: publica[r] [la nueva <version> de[l]] <the_store>
  activate: activa[r] [la (nueva|última) <version> de[l]] <the_store>
  roll_back: |
    (revierte|revertir) <the_store> [a <previous>]
    (vuelve|volver) a <previous> de[l] <the_store>
    (deshaz|deshacer) la [última] actualización de[l] <the_store>
  bring_back: (recupera[r]|restaura[r]|reinstala[r]|reactiva[r]) <the_store>
  install: (instala[r|me]|haz[me]|hacer[me]|crea[r|me]|<wish>) (un[a]|el|la) (<tracker>|app|aplicación) de <called>
  open: |
    (abre|abrir|muestra[me]|mostrar[me]|enséñame) <the_panel>
    ((agranda[r]|amplía[r]) <the_panel>|haz (<the_panel> más grande|más grande <the_panel>)) {size=large}
    ((reduce|reducir|achica[r]) <the_panel>|haz (<the_panel> más pequeño|más pequeño <the_panel>)) {size=normal}
    (mueve|mover|pon[er]) <the_panel> (arriba [del todo]|[el] primero|al principio) {position=1}
  close: (cierra|cerrar|oculta[r]) (<the_panel>|[todos] (los|mis) paneles)

replies:
  its_data: "los datos del Store {name}"
  its_files: "los archivos del Store {name}"
  shall_publish: "publicar y activar el Store {name}{replaces, plural, =0 {} other {, en lugar de la revisión #}}"
  shall_activate: activar la revisión {revision} de {name}
  shall_bring_back: recuperar la revisión {revision} de {name}, con sus datos
  shall_roll_back: devolver {name} a la revisión {revision}
  shall_change: cambiar el Store {name}
  undo_data: Los datos de {store} vuelven a estar como antes.
  undo_panels: Los paneles vuelven a estar como antes.
  installed: Tienes {stores}.
  none_installed: No tienes ningún Store.
  listed: "{name} (revisión {revision}{state, select, live {} published {, inactiva} other {, apartada}})"
  ready: "Listo para publicar: {stores}."
  removed: "Eliminado, con los datos guardados: {stores}."
  passed: Tengo una aplicación así, y ha pasado las {checks} comprobaciones.
  live: La revisión {revision} de {name} está activa.
  set_aside: La revisión {revision} de {name} se ha activado, pero está apartada.
  not_activated: "No se ha podido activar {name}: {cause}"
  nothing_changed: No ha cambiado nada.
  still_live: La revisión {revision} sigue activa, con sus datos.
  not_recovered: "Tampoco se ha podido recuperar la revisión {revision}, que queda apartada con sus datos: {cause}"
  changed_since: "{name} ha cambiado desde que te pregunté."
  not_by_voice: Eso necesita permisos nuevos, que no se pueden dar con la voz. Pídelo otra vez y apruébalo en el panel o en un terminal.
  keeps_only: "Donde los datos se contradigan, solo se conservan los valores {prefer, select, shelved {apartados} other {actuales}}."
  panel_opened: He abierto el panel {title}.
  panel_moved: He movido el panel {title}.
  panel_resized: He cambiado el tamaño del panel {title}.
  panel_is_open: El panel {title} está abierto.
  panel_closed: He cerrado el panel {title}.
  panel_not_open: El panel {title} no está abierto.
  panels_closed: He cerrado los paneles.
  panels_open: "Abiertos: {names}."
  none_open: No hay ningún panel abierto.
  no_such_panel: No hay ningún panel llamado {words}.
  with_panels: "Estas aplicaciones tienen uno: {names}."
  none_with_panels: Ninguna aplicación tiene uno todavía. Puedes instalar una en la página Stores, o pedirme que la cree.
  it_may: Podrá {grant}.
  it_does: El Store {edit}.
  it_no_longer: El Store ya no {edit}.
  grant_memory: leer lo que recuerdo de ti
  grant_panels: abrir y cerrar su panel
  grant_submit: enviar peticiones al agente
  grant_turns: ver tus peticiones y sus respuestas, y cancelarlas
  grant_sessions: listar, buscar, renombrar y cambiar tus sesiones y conversaciones
  grant_fetch: intercambiar datos con {host}
  grant_every_tool: dejar que la tarea «{task}» use todas las herramientas
  grant_tool: dejar que la tarea «{task}» use {tool}
  grant_codex: ejecutar Codex para la tarea «{task}»
  grant_model: usar el modelo {model} para la tarea «{task}»
  edit_adds: añade la tarea «{task}»
  edit_tells: "le dice a la tarea «{task}»: {text}"
  edit_takes_sessions: le quita a {holder} la elección de la sesión
  edit_shelves: aparta lo introducido desde su migración, hasta que esa migración vuelva a estar activa
  edit_migrates: migra sus datos
