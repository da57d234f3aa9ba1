replies:
  shall_publish: "publier et activer le Store {name}{replaces, plural, =0 {} other {, à la place de la révision #}}"
  shall_activate: activer la révision {revision} de {name}
  shall_bring_back: rétablir la révision {revision} de {name}, avec ses données
  shall_roll_back: ramener {name} à la révision {revision}
  shall_change: modifier le Store {name}
  undo_data: Les données de {store} sont de nouveau comme avant.
  undo_panels: Les panneaux sont de nouveau comme avant.

rules:
  no_name: "!(le|la|les|l'|un[e]|mon|ma|mes|de|du|des|d'|nouveau|nouvelle) <function_word>|<courtesy>"
