rules:
  negation: no|nada|nunca
  oops: (uy|ups|ay|vaya|no|espera|perdón|me equivoqué|me he equivocado)...
  that: eso|esto|todo eso
  change: cambio|cambios|acción|paso|orden
  last: |
    <that>
    lo (último|que (acabas de hacer|has hecho|hiciste))
    (el|la|los|ese|esa|tu|mi) [último|última|últimos] <change>
  undo: deshaz|deshaga|deshacer|revierte|revertir

sentences:
  last: |
    [<oops>] <undo> [<last>]
    [<oops>] (deshazlo|deshacerlo|reviértelo|revertirlo|restáuralo|recupéralo|recupéralos|recupéralas)
    [<oops>] (déjalo|dejarlo|ponlo|déjala|deja todo|vuelve a (dejarlo|ponerlo)) como estaba [antes]
    [<oops>] vuelve a (ponerlo|ponerla|ponerlos|ponerlas)
  earlier: |
    [y] <undo> [también] (lo anterior|(el|la) <change> anterior|uno más|más) [también]
  redo: |
    [<oops>] (rehaz|rehacer) [<last>]
    [<oops>] (rehazlo|rehacerlo)
  named: |
    [<oops>] <undo> !(<last>|también|lo anterior|(el|la) <change> anterior|uno más|más) [lo (de|del)] {what:words}
  restore: |
    [<oops>] (restaura|restaurar|recupera|recuperar) (mi|mis|el|la|los|las) {what:words}

replies:
  to_undo: deshacer {what}
  to_undo_last: deshacer el último cambio
  to_undo_earlier: deshacer el cambio anterior
  to_undo_redo: rehacer lo último que deshice
  nothing: Aquí no hay nada que deshacer de las últimas 24 horas.
  nothing_to_redo: No hay nada que rehacer.
  which: No sé a qué cambio te refieres. ¿Es {options}?
  quoted: «{text}»
  that: eso
  the_call: la llamada a {tool}
  done: He deshecho {what}.
  done_again: He vuelto a hacer lo que había deshecho.
  moved: Hemos vuelto a la conversación de antes.
  partial: Lo que hizo fuera de sus propios datos se queda.
  undone: Ya he deshecho {what}.
  as_it_was: No queda nada de {what} por deshacer.
  conflict: No puedo deshacer {what}, porque ha cambiado desde entonces y no voy a sobrescribirlo.
  final: No puedo deshacer {what}, porque no tengo forma de revertirlo.
  uncertain: No puedo deshacer {what}, porque no sé si llegó a hacerse.
  too_large: No puedo deshacer {what}, porque era demasiado grande para guardar una copia.
  expired: No puedo deshacer {what}, porque ha pasado demasiado tiempo y ya no tengo una copia.
  erased: No puedo deshacer {what}, porque mi copia se borró junto con otra cosa.
  needs_approval: Para deshacer {what} necesito tu aprobación. Di «deshaz eso» o pulsa Undo junto a su recibo.
