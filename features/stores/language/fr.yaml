rules:
  kind: store|app|appli|application
  kinds: stores|apps|applis|applications
  version: version|révision
  article: le|la|les|l'|mon|ma|mes
  of: de|d'|du|des
  tracker: suivi|tracker|journal
  shipped: habitude[s] => habits
  called: "{store:known_store}|{store:shipped}"
  the_store: "[<article>] [(<kind>|<tracker>) [<of>]] <called>"
  the_panel: "[<article>] [(panneau|<kind>|<tracker>) [<of>]] <called>"
  previous: (la <version> précédente|l'ancienne <version>)
  no_name: "!(le|la|les|l'|un[e]|mon|ma|mes|de|du|des|d'|nouveau|nouvelle) <function_word>|<courtesy>"

sentences:
  list: |
    [<asking>|liste|affiche] [toutes|tous] mes <kinds>
    quel[le]s (<kinds> (sont installé[e]s|ai-je|est-ce que j'ai)|sont mes <kinds>)
  publish: publie[r|z] [la nouvelle <version> <of>] <the_store>
  activate: active[r|z] [la (nouvelle|dernière) <version> <of>] <the_store>
  roll_back: |
    (reviens|revenir|revenez) à <previous> <of> <the_store>
    (remets|remettre|ramène) <the_store> à <previous>
    annule[r|z] la [dernière] mise à jour <of> <the_store>
  bring_back: (restaure|récupère|réinstalle|réactive)[r|z] <the_store>
  install: ((installe|crée)[r|z] [moi]|(fais|faites)-moi|me (faire|créer)|<wish>) (un[e]|le|l') (<tracker>|app|appli|application) <of> <called>
  open: |
    (ouvre[z]|ouvrir|affiche[r|z]|montre[z] [moi]|me montrer) <the_panel>
    (agrandis|agrandir|élargis) <the_panel> {size=large}
    (réduis|réduire|rétrécis) <the_panel> {size=normal}
    (mets|mettre|déplace[r]) <the_panel> ([tout] en haut|en premier) {position=1}
  close: (ferme|masque|cache)[r|z] (<the_panel>|[tous] (les|mes) panneaux)

replies:
  its_data: "les données du Store {name}"
  its_files: "les fichiers du Store {name}"
  shall_publish: "publier et activer le Store {name}{replaces, plural, =0 {} other {, à la place de la révision #}}"
  shall_activate: activer la révision {revision} de {name}
  shall_bring_back: rétablir la révision {revision} de {name}, avec ses données
  shall_roll_back: ramener {name} à la révision {revision}
  shall_change: modifier le Store {name}
  undo_data: Les données de {store} sont de nouveau comme avant.
  undo_panels: Les panneaux sont de nouveau comme avant.
  installed: Tu as {stores}.
  none_installed: Tu n'as aucun Store.
  listed: "{name} (révision {revision}{state, select, live {} published {, inactive} other {, mise à l'écart}})"
  ready: "Prêt à publier : {stores}."
  removed: "Supprimé, avec les données conservées : {stores}."
  passed: J'ai une application toute prête, et elle a réussi les {checks} vérifications.
  live: La révision {revision} de {name} est active.
  set_aside: La révision {revision} de {name} est activée, mais mise à l'écart.
  not_activated: "Impossible d'activer {name} : {cause}"
  nothing_changed: Rien n'a changé.
  still_live: La révision {revision} reste active, avec ses données.
  not_recovered: "La révision {revision} n'a pas pu être rétablie non plus, et elle est mise à l'écart avec ses données : {cause}"
  changed_since: "{name} a changé depuis ma question."
  not_by_voice: Il faut de nouvelles autorisations, qui ne peuvent pas être données à la voix. Redemande, et approuve dans le panneau ou dans un terminal.
  keeps_only: "Là où les données se contredisent, seules les valeurs {prefer, select, shelved {mises de côté} other {actuelles}} sont gardées."
  panel_opened: J'ai ouvert le panneau {title}.
  panel_moved: J'ai déplacé le panneau {title}.
  panel_resized: J'ai redimensionné le panneau {title}.
  panel_is_open: Le panneau {title} est ouvert.
  panel_closed: J'ai fermé le panneau {title}.
  panel_not_open: Le panneau {title} n'est pas ouvert.
  panels_closed: J'ai fermé les panneaux.
  panels_open: "Ouverts : {names}."
  none_open: Aucun panneau n'est ouvert.
  no_such_panel: Il n'y a pas de panneau appelé {words}.
  with_panels: "Celles-ci en ont un : {names}."
  none_with_panels: Aucune application n'en a encore. Tu peux en installer une sur la page Stores, ou me demander d'en créer une.
  it_may: Il pourra {grant}.
  it_does: Il {edit}.
  it_no_longer: "Ceci est retiré : il {edit}."
  grant_memory: lire ce que j'ai retenu de toi
  grant_panels: ouvrir et fermer son panneau
  grant_submit: envoyer des demandes à l'agent
  grant_turns: voir tes demandes et leurs réponses, et les annuler
  grant_sessions: lister, chercher, renommer et changer tes sessions et tes conversations
  grant_fetch: échanger des données avec {host}
  grant_every_tool: laisser la tâche « {task} » utiliser tous les outils
  grant_tool: laisser la tâche « {task} » utiliser {tool}
  grant_codex: lancer Codex pour la tâche « {task} »
  grant_model: utiliser le modèle {model} pour la tâche « {task} »
  edit_adds: ajoute la tâche « {task} »
  edit_tells: "dit à la tâche « {task} » : {text}"
  edit_takes_sessions: reprend à {holder} le choix de la session
  edit_shelves: met de côté ce qui a été saisi depuis sa migration, jusqu'à ce que cette migration soit de nouveau active
  edit_migrates: migre ses données
