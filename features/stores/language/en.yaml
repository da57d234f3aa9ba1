rules:
  kind: store|app|application
  kinds: stores|apps|applications
  version: version|revision
  # An application that ships with Sayso, by what else it is called.
  shipped: habit[s] => habits
  called: "{store:known_store}|{store:shipped}"
  the_store: "[the|my] [<kind>] <called> [tracker] [<kind>]"
  the_panel: "[the|my] <called> [tracker] [<kind>] [panel]"
  to_previous: to (the|its) (previous|last|old) <version>
  # A slot of a phrase holds no word that suggests a second request, a condition or a time.
  no_name: "!(a|an|the|my|our|of|new) <function_word>|<courtesy>"

sentences:
  list: |
    [<asking>|list|show] [all] my <kinds>
    (what|which) <kinds> (do i have [installed]|are installed)
  publish: publish [the new <version> of] <the_store>
  activate: activate [the (latest|new) <version> of] <the_store>
  roll_back: |
    (roll~back|revert) <the_store> [<to_previous>]
    roll <the_store> back [<to_previous>]
    go back to the (previous|last|old) <version> of <the_store>
    undo the [last] (update|upgrade) (to|of) <the_store>
  bring_back: |
    (bring back|restore|reinstall|reactivate) <the_store>
    bring <the_store> back
  install: (install|set up|(make|build|create|get) [me]|<wish>) [a|an|the] <called> (tracker [app]|app|application)
  open: |
    (open [up]|show [me]|(bring|pull) up) <the_panel>
    (make <the_panel> (bigger|larger|wider)|(enlarge|expand) <the_panel>) {size=large}
    (make <the_panel> (smaller|narrower)|shrink <the_panel>) {size=normal}
    (move|put) <the_panel> (first|on top|(to|at) the top) {position=1}
  close: (close|hide) (<the_panel>|[all [of]] [the|my] panels)

replies:
  its_data: "the data of the Store {name}"
  its_files: "the files of the Store {name}"
  shall_publish: "publish and activate the Store {name}{replaces, plural, =0 {} other {, in place of revision #}}"
  shall_activate: activate revision {revision} of {name}
  shall_bring_back: bring back revision {revision} of {name}, with its data
  shall_roll_back: roll {name} back to revision {revision}
  shall_change: change the Store {name}
  undo_data: The data of {store} is back as it was.
  undo_panels: The panels are back as they were.
  installed: You have {stores}.
  none_installed: You have no Stores.
  listed: "{name} (revision {revision}{state, select, live {} published {, not live} other {, set aside}})"
  ready: "Ready to publish: {stores}."
  removed: "Removed, with the data kept: {stores}."
  passed: I have one ready, and it passed all {checks} checks.
  live: Revision {revision} of {name} is live.
  set_aside: Revision {revision} of {name} is activated, but set aside.
  not_activated: "{name} could not be activated: {cause}"
  nothing_changed: Nothing changed.
  still_live: Revision {revision} is still live, with its data.
  not_recovered: "Revision {revision} could not be recovered either, and is set aside with its data: {cause}"
  changed_since: "{name} has changed since I asked."
  not_by_voice: That needs new grants, which a voice cannot give. Ask again, and approve it in the panel or a terminal.
  keeps_only: Where data clashes, it keeps only the {prefer} values.
  panel_opened: Opened the {title} panel.
  panel_moved: Moved the {title} panel.
  panel_resized: Resized the {title} panel.
  panel_is_open: The {title} panel is open.
  panel_closed: Closed the {title} panel.
  panel_not_open: The {title} panel isn't open.
  panels_closed: Closed the panels.
  panels_open: "Open: {names}."
  none_open: No panel is open.
  no_such_panel: There is no panel called {words}.
  with_panels: "These have one: {names}."
  none_with_panels: No application has one yet. You can install one on the Stores page, or ask me to make one.
  it_may: It may {grant}.
  it_does: It {edit}.
  it_no_longer: It no longer {edit}.
  # Published revisions are stored and compared with these English words in them, so they must stay as they are.
  grant_memory: read your memory
  grant_panels: open and close its panel
  grant_submit: send requests to the agent
  grant_turns: watch your requests and their replies, and cancel them
  grant_sessions: list, search, rename and switch your sessions and conversations
  grant_fetch: exchange data with {host}
  grant_every_tool: let the task "{task}" use every tool
  grant_tool: let the task "{task}" use {tool}
  grant_codex: run Codex for the task "{task}"
  grant_model: use the model {model} for the task "{task}"
  edit_adds: adds the task "{task}"
  edit_tells: 'tells the task "{task}": {text}'
  edit_takes_sessions: takes the choice of session from {holder}
  edit_shelves: shelves what was entered since its migration, until that migration is live again
  edit_migrates: migrates its data
