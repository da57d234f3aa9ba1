rules:
  verb: |
    (aplica[r]|acepta[r]) {verb=apply}
    (reaplica[r]|vuelve a aplicar) {verb=apply} {again=true}
    (deshaz|deshacer|revierte|revertir) {verb=undo}
    (descarta[r]|rechaza[r]) {verb=discard}
    (describe|resume|qué hay en) {verb=describe}
    (muestra[me]|mostrar[me]|enseña[me]|[quiero|déjame] ver) {verb=diff}
  the: (el|la|los|las|ese|esa|este|esta|esos|estos|tu[s]) [últim(o|a|os)]
  proposal: propuesta|parche|diff|cambios propuestos|cambios de archivos
  where: (para|en|a|de) [mi|la|el] [<kind>] {folder:registered}

  kind: carpeta|directorio|proyecto|repo|repositorio
  kind_called: <kind> [llamad(a|o)|de]
  inside: en [mi[s]|la|el]
  any_one: (un[a]|otr(o|a)|cada|más) <word>
  own_folder: mi <kind>
  from_scratch: (escribe[me]|crea[me]|haz[me]|genera|necesito|quiero) un[a] [<word>] (script|programa|herramienta|utilidad)
  points_back: allí|ahí|aquí|(es(a|e)|est(a|e)|mism(a|o)) <kind>
  existing: arregla|corrige|falla|roto|refactoriza|readme|errata[s]|commit[s]|(mi[s]|el|la|los|este|esta) (<kind>|código|test[s]|pruebas)
  unregistered: (en|de) (mi|(la|el) {isPlace=true}) <kind> [llamad(a|o)|de] !(actual|raíz|llamad(a|o)|de|y|que|para) {name:one_word}

sentences:
  list: |
    (lista|muestra[me]|enseña[me]) [las|mis] propuestas
    qué propuestas hay [pendientes]
    hay (propuestas|alguna propuesta) [pendiente[s]]
  act: |
    [sí] <verb> [<the>] <proposal> {explicit=true} [<where>]
    [sí] ((aplica|acepta)(lo|la|los) {verb=apply}|(descarta|rechaza)(lo|la|los) {verb=discard}|deshaz(lo|la|los) {verb=undo}|muestrame(lo|la|los) {verb=diff})
    [sí] <verb> [eso|esto|[<the>] cambio[s]] [<where>]
  by_digest: |
    [sí] <verb> [la] propuesta {digest:anything}

replies:
  held_by_proposal: "una propuesta para {folder}, como {quoted}"
  held_by_workspace: "trabajo sin aplicar de un espacio de trabajo, como {quoted}"
  held_by_file: "lo que escribí en {path}, en la carpeta {folder}"
  held_by_checkpoint: "el punto de control {name}"
  shall_apply: aplicar {proposal}
  shall_undo: deshacer {proposal}
  shall_discard: descartar {proposal}
  proposal_unknown: una propuesta que no encuentro
  proposal_changes: los cambios en {folder}
  proposal_named: la propuesta para {folder}{isElsewhere, select, true { de otra conversación} other {}}, que {wasUndone, select, true {se deshizo y } other {}}{changes}
  files_changed: cambia {files}
  files_added: añade {files}
  files_deleted: borra {files}
  files: "{count, plural, one {# archivo} other {# archivos}}"
  more_files: "{count, number} archivos más"
  it_changes: La propuesta {changes}.
  proposed: Tengo una propuesta para {folder}. {what} Di «muéstrame el diff» para verla, o «aplícala» para hacer el cambio.
  left_out: He omitido {paths}.
  in_workspace: Encontrarás {paths} en el espacio de trabajo {id}.
  waiting: Hay una propuesta pendiente para {folder}{isOwn, select, true {} other { fuera de esta conversación}}. {what}
  none: No hay ninguna propuesta{isHere, select, true { en esta conversación} other {}}.
  none_waiting: No hay ninguna propuesta pendiente{isHere, select, true { en esta conversación} other {}}.
  none_applied: No se ha aplicado ninguna propuesta{isHere, select, true { en esta conversación} other {}}.
  elsewhere: >-
    En otra hay una para {folder}, que {changes}. Si te refieres a esa, di
    «{verb, select, apply {aplica} undo {deshaz} discard {descarta} describe {describe} other {muestra}} la propuesta para {folder}».
  no_single: Eso no identifica una sola propuesta.
  is_for: Esa propuesta es para {folder}.
  not_own: Esa propuesta no es de esta conversación. {tool} pregunta por ella.
  described: >-
    La propuesta para {folder} está {state, select, pending {pendiente} applied {aplicada} undone {deshecha}
    replaced {sustituida} discarded {descartada} restore_failed {a medias} other {en curso}}.
  diff: Los cambios para {folder} están en la pantalla.
  diff_cut: "Hay {count, plural, one {una línea más} other {# líneas más}} en la página Proposals."
  why_not: >-
    Esa propuesta {state, select, pending {no se ha aplicado} applying {se está aplicando} applied {ya se ha aplicado}
    undoing {se está deshaciendo} undone {ya se ha deshecho} replaced {fue sustituida por otra} discarded {fue descartada}
    other {quedó a medias}}.
  not_discardable: Esa propuesta está {state, select, applied {aplicada} discarded {descartada} other {en curso}}, así que no hay nada que descartar.
  discarded: He descartado la propuesta para {folder}, que {changes}.
  discarded_meanwhile: Esa propuesta fue descartada, así que no he cambiado nada.
  applied: "He aplicado los cambios a {count, plural, one {un archivo} other {# archivos}} de {folder}."
  undone: "Deshecho. He restaurado {count, plural, one {un archivo} other {# archivos}} de {folder}."
  changed_nothing: No he cambiado nada. {reason}
  left_as_it_was: He dejado {folder} como estaba. {cause}
  being_written: Se está escribiendo otro cambio en {folder}. Inténtalo de nuevo.
  changed_meanwhile: "{paths} {count, plural, one {ha} other {han}} cambiado en la carpeta mientras tanto."
  folder_missing: "{root} no existe, o ahora es un enlace."
  validator_passed: La validación ha pasado.
  validator_failed: La validación ha fallado con el código de salida {code}.
  validator_timed_out: La validación se ha quedado sin tiempo.
  no_validator: No hay validador, así que no se ha comprobado nada.
  cannot_validate: No puedo validar {paths}, que la carpeta ignora o ha cambiado.
  not_in_private: Una conversación privada no guarda nada, así que no puedo trabajar con archivos en ella.
  which_folder: ¿Qué carpeta, {folders}?
  name_a_folder: ¿A qué carpeta te refieres?
  unregistered: >-
    No tengo ninguna carpeta llamada {name}. {hasAny, select, true {Tengo {folders}. } other {}}Una carpeta se añade en la
    página Folders. ¿Qué carpeta uso?
  in_copy: una copia de {folder}, para una propuesta
  in_own_workspace: el espacio de trabajo
  no_copy: un espacio de trabajo sin carpeta
  wrote: He escrito {path} en {place}.
  edited: He editado {path} en {place}.
  moved: He movido {path} a {to} en {place}.
  deleted: He borrado {path} en {place}.
  no_change: No hay ningún cambio que proponer.
  found_files: "Hay {total, plural, one {un archivo} other {# archivos}} en {place}.{isCut, select, true { Estos son los {shown} de más arriba.} other {}}"
  matching: "Líneas que coinciden: {more, select, true {más de } other {}}{count}.{tooLarge, plural, =0 {} other { Archivos demasiado grandes: #.}}"
  read_page: He leído {file}, {isPart, select, true {parte de la línea {line}} other {líneas {line} a {lastLine}}} de {lines}{hasColumn, select, true {, desde la columna {column}} other {}}.
  read_on: Para seguir, llama a file_read con line {line}{isPart, select, true { y column {column}} other {}}.
  history: "He leído un commit de {folder}.{withheld, plural, =0 {} other { Archivos secretos o ignorados omitidos: #.}}{over, plural, =0 {} other { Otros archivos sin mostrar: #.}}"
  no_history: "No puedo leer el historial de Git de {folder}: {cause}"
  no_commit: "{folder} no tiene ese commit."
