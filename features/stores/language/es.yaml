replies:
  shall_publish: "publicar y activar el Store {name}{replaces, plural, =0 {} other {, en lugar de la revisión #}}"
  shall_activate: activar la revisión {revision} de {name}
  shall_bring_back: recuperar la revisión {revision} de {name}, con sus datos
  shall_roll_back: devolver {name} a la revisión {revision}
  shall_change: cambiar el Store {name}
  undo_data: Los datos de {store} vuelven a estar como antes.
  undo_panels: Los paneles vuelven a estar como antes.

rules:
  no_name: "!(el|la|los|las|un[a]|mi[s]|de|del|nuev(o|a)) <function_word>|<courtesy>"
