sentences:
  add: |
    [<lead>] <put> [aussi] {items:entry} <onto> (<list>|<bare_list>) [aussi]
    [<lead>] <put> <onto> (<kept_list>|<bare_list>|<list> <comma>) {items:entry}
    <onto> <kept_list> <put> {items:entry}
    (il n'y a|on n'a|je n'ai) plus (de|d') {items:entry} <put> (en|le|la|les) <onto> <list>
  add_something: "[<lead>] <put> quelque chose <onto> <list>"
  add_bare: |
    [et] [r]ajoute[r|z] [aussi] {items:entry} [aussi]
    (et [aussi]|aussi) {items:entry} [aussi] {more=true}
  remove: |
    [<lead>] (<erase>|<tick>) {items:entry} <from> (<list>|<bare_list>)
    [<lead>] (<erase>|<tick>) <from> (<kept_list>|<bare_list>) {items:entry}
    [<lead>] <tick> {items:entry} (comme <done> <from> (<list>|<bare_list>)|<from> (<list>|<bare_list>) comme <done>)
    [<lead>] <tick> comme <done> {items:entry} <from> (<list>|<bare_list>)
  remove_something: "[<lead>] <erase> (quelque chose|un élément) de <list>"
  remove_bare: |
    [et] (enlève|retire|raye|supprime|coche) {items:entry}
    (enlève|retire|raye)-(le|la|les) [de la liste]
  read: |
    (qu'est-ce qu'il (y a|reste)|qu'y a-t-il|que reste-t-il|qu'est-ce que j'ai|il y a quoi|j'ai quoi|<asking> ce qu'il y a) (sur|dans) <list>
    [<want_to>|me] (lis|lire|lisez|montre[r|z]|affiche[r|z]|donne[r|z]|dis|ouvre|ouvrir|voir) [moi] <list>
    (que contient|quelle est|c'est quoi) <list>
    combien (de choses|d'(articles|éléments)) (y a-t-il|il y a|reste-t-il) (sur|dans) <list>
    [ma] liste <of> {standard}
    (qu'est-ce que je dois|que dois-je|qu'est-ce qu'il faut|que faut-il) (acheter {standard=shopping}|faire {standard=to-do}) {vague=true}
  check: |
    (y a-t-il|est-ce qu'il y a|est-ce que j'ai [mis]|ai-je [mis]) [déjà] {items:entry} (sur|dans) <list>
    est-ce que {items:entry} (est|sont) [déjà] (sur|dans) <list>
  clear: |
    [<lead>] (vide|efface)[r|z] <list>
    [<lead>] <erase> (tout|tous les éléments) <from> <list>
    vide[z]-la {the=true}
  delete_it: supprime[z]-la
  delete: "[<lead>] supprime[r|z] (<list>|une liste {any=true})"
  create: |
    ([<lead>] (crée[r|z]|fais|faire|commence[r|z]) [moi] une [nouvelle]|[<wish> une] nouvelle) liste [[appelée|nommée|pour [le|la|les]|<of>] ({standard}|<new_name>)]
  names: |
    (quelles sont|montre-moi|donne-moi|lis-moi|affiche) [toutes] (mes|les|nos) listes
    (quelles|combien de) listes (ai-je|est-ce que j'ai|j'ai|y a-t-il)

answers:
  list_name: "[appelle-la] ({standard}|<new_name>)"
  list_which: "[sur|dans|à|de] [la|ma|celle|les] [liste] [<of>] ({standard}|<kept_name>)"
  list_new: "(<firm_no>|[<firm_no>] [une] nouvelle [liste])"
  list_items: "{items:entry}"

rules:
  standard: |
    course[s]|achats|commissions|épicerie => shopping
    tâches [à faire]|[choses] à faire|to~do => to-do
  my: (ma|notre) {mine=true}|la {the=true}
  of: de|des|du|d'|de (la|l'|mes)
  new_name: "!(<standard>) {name:short_name}"
  not_name: liste|comme
  kept_name: "{name:title} {kept=true}"
  list: "[toute] [<my>] (liste [[<of>|appelée] ({standard}|<new_name>|<kept_name>)]|to~do list[e] {standard=to-do})"
  kept_list: "[<my>] liste [[<of>] ({standard}|<kept_name>)]"
  bare_list: "[les|mes|nos|la|le] !(liste|<function_word>) ({standard}|<kept_name>)"
  list_title: "<list>|[les] {standard}"
  lead: <want_to>|et|me|m'
  put: ([r]ajoute[r|z|s]|met[s]|mettre|mettez|note[r|z]|inscri(s|re|vez)|écri(s|re|vez)) [moi]
  onto: à|sur|dans|au|aux
  erase: (enlève|retire|supprime|efface|raye|barre|ôte)[r|z|s]
  tick: (coche|valide|marque|termine|complète)[r|z|s]
  done: (fait|terminé|acheté|complété|fini)[e][s]
  from: de|des|du|dans|sur

  separator: et
  article: le|la|les|l'|des|du|de la|de l'|un[e] !(peu|paire|douzaine|kilo|litre|demi)
  amount_of: "<quantity> [<word> (de|d')]|<article>"
  pair: sel et vinaigre|noir et blanc
  not_thing: |
    !(de|d'|a|au|aux|en|pour|sans|nouveau|nouvelle) <function_word>|<not_chore>|<order>|<put>|<erase>|<polite>|<courtesy>
    minute[s]|heure[s]|seconde[s]|oui|bonjour|revoir|ici|ingrédients|reste|appelle|envoie
  other_feature: minuteur[s]|alarme[s]|rappel[s]|réveil
  not_chore: |
    et|ou|mais|puis|si|pas|non|jamais|ça|cela|ceci|ce|cette|ces|quoi|tout|tous|toutes|rien|chose[s]|élément[s]
    liste[s]|premier|dernier|je|j'|tu|moi|aussi|déjà|comme
  no_entry: le|la|les|nous|en|(à|sur|dans|au|aux) <anything>
  elsewhere: lecture|chansons|musique|favoris|contacts|diffusion|attente|amis|prix|ingrédients|noire|alarmes
  chores: corvées|ménage
  grocery: "[<amount_of>] <grocery_word>[s|x] [!(le|la|les) <word>]..."
  grocery_word: |
    ail|avocat|baguette|banane|beurre|bière|biscuit|café|carotte|céréale|chocolat|citron|concombre|confiture|crème
    dentifrice|eau|farine|fraise|fromage|fruit|haricot|huile|jambon|jus|lait|légume|lentille|lessive|miel|moutarde
    œuf|oignon|orange|pain|papier toilette|pâtes|poire|poisson|poivre|pomme|poulet|raisin|riz|salade|savon|sel
    shampo[o]ing|sucre|tomate|viande|vin|vinaigre|yaourt

replies:
  shall_add: ajouter {items} à {list, select, none {ta liste} other {la liste {list}}}
  shall_create: créer la liste {list}
  shall_remove: retirer {items} de {list, select, none {ta liste} other {la liste {list}}}
  shall_clear: vider {list, select, none {ta liste} other {la liste {list}}}
  shall_delete: supprimer {list, select, none {ta liste} other {la liste {list}}}
  list: "{kind, select, shopping {liste de courses} todo {liste de tâches} other {liste « {name} »}}"
  label: "{kind, select, shopping {courses} todo {tâches} other {{name}}}"
  your_list: ta {list}
  quoted: « {text} »
  on_list: "{quoted} sur ta {list}"
  more: "{count, plural, one {un autre} other {# autres}}"
  added: J'ai ajouté {items} à ta {list}.
  already_had: Elle contenait déjà {items}.
  already_has: Ta {list} contient déjà {items}.
  has: Ta {list} contient {items}.
  empty: Ta {list} est vide.
  not_there: Je ne vois pas {items} sur ta {list}.
  unseen: Je n'ai pas trouvé {items}.
  removed: J'ai retiré {items} de ta {list}.
  ticked: J'ai coché {items} sur ta {list}.
  unticked: J'ai remis {items} sur ta {list}.
  edited: J'ai remplacé {from} par {to} sur ta {list}.
  renamed: Ta {list} s'appelle maintenant {to}.
  item_gone: Cet élément n'est plus sur la liste.
  cleared: J'ai retiré {count, plural, one {un élément} other {# éléments}} de ta {list}.
  already_empty: Ta {list} est déjà vide.
  started: J'ai créé ta {list}.
  exists: Tu as déjà une {list}.
  deleted: "J'ai supprimé ta {list}{count, plural, =0 {} one {, qui avait un élément} other {, qui avait # éléments}}."
  lists: "Tu as {count, plural, one {une liste} other {# listes}} : {names}."
  no_lists: Tu n'as pas encore de liste.
  no_such_list: Tu n'as pas de {list}.
  no_such_list_yet: Tu n'as pas encore de {list}.
  which_list: Quelle liste, {names} ?
  what_name: Comment veux-tu appeler la liste ?
  what_to_add: Que dois-je ajouter ?
  what_to_remove: Que dois-je retirer ?
  too_many_items: Une liste contient {most} éléments au plus.
  too_many_lists: Il y a déjà {most} listes. Supprimes-en une d'abord.
  item_too_long: Un élément peut avoir {most} caractères au plus.
  name_too_long: Le nom d'une liste peut avoir {most} caractères au plus.
  undo_many: >-
    {count} éléments
  undo_items_back: J'ai remis {items} sur ta {list}.
  undo_items_gone: J'ai retiré {items} de ta {list}.
  undo_list_back: J'ai rétabli ta {list}.
  undo_list_gone: J'ai supprimé ta {list}.
  day_called: "tes tâches|liste de tâches"
  day_count: "Tu as {count, plural, one {une tâche} other {# tâches}}."
