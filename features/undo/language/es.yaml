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
  few: "(los|las|mis|tus) ({count:whole} (últimos|últimas)|(últimos|últimas) {count:whole}) [<change>|acciones|pasos|órdenes|cosas]"
  wanting_back: (restaura|recupera)[r][me][lo|la|los|las]|devuélveme[lo|la|los|las]|de vuelta|vuelve a poner[lo|la|los|las]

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
  few: |
    [<oops>] <undo> <few>
  retract: |
    [<oops>] (retiro lo dicho|tacha eso)
  named: |
    [<oops>] <undo> !(<last>|<few>|también|lo anterior|(el|la) <change> anterior|uno más|más) [lo (de|del)] {what:words} {plainly=true}
  restore: |
    [<oops>] (restaura|restaurar|recupera|recuperar) (mi|mis|el|la|los|las) {what:words}

replies:
  to_undo: deshacer {what}
  to_undo_last: deshacer el último cambio
  to_undo_earlier: deshacer el cambio anterior
  to_undo_few: deshacer los últimos {count} cambios
  to_undo_redo: rehacer lo último que deshice
  nothing: Aquí no hay nada que deshacer de las últimas 24 horas.
  nothing_to_redo: No hay nada que rehacer.
  no_such: No encuentro ese cambio en las últimas 24 horas, así que no he deshecho nada.
  no_such_removal: No lo encuentro entre lo que se quitó en las últimas 24 horas, así que no he cambiado nada.
  which: ¿Qué cambio deshago, {what}?
  unsure: ¿Deshago {what}?
  holds_more: Eso fue parte de un cambio mayor. ¿Deshago {what} por completo?
  removes: Deshacer {what} quitaría algo. ¿Lo hago?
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
  final: No tengo forma de deshacer {what}.
  final_elsewhere: No puedo deshacer lo que hizo {owner}, porque ocurrió fuera de Sayso.
  uncertain: No puedo deshacer {what}, porque no sé si llegó a hacerse.
  too_large: No puedo deshacer {what}, porque era demasiado grande para guardar una copia.
  expired: No puedo deshacer {what}, porque ha pasado demasiado tiempo y ya no tengo una copia.
  erased: No puedo deshacer {what}, porque mi copia se borró junto con otra cosa.
  needs_approval: Para deshacer {what} necesito tu aprobación. Di «deshaz eso» o pulsa Undo junto a su recibo.
