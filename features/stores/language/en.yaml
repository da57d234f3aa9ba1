replies:
  shall_publish: "publish and activate the Store {name}{replaces, plural, =0 {} other {, in place of revision #}}"
  shall_activate: activate revision {revision} of {name}
  shall_bring_back: bring back revision {revision} of {name}, with its data
  shall_roll_back: roll {name} back to revision {revision}
  shall_change: change the Store {name}
  undo_data: The data of {store} is back as it was.
  undo_panels: The panels are back as they were.

rules:
  # A slot of a phrase holds no word that suggests a second request, a condition or a time.
  no_name: "!(a|an|the|my|our|of|new) <function_word>|<courtesy>"
