sentences:
  start: |
    <lead> [<set>] [<a>] <timer> [<lasting>] <length> [<called>]
    <lead> [<set>] [<a>] <timer> (<called>|{name}) [<lasting>] <length>
    <lead> <set> [<a>] <timer> [<called>]
    (nouveau|nouvelle) <timer>
    (chronomètre[r|z]|décompte[r|z]) <length> [<called>]
    (préviens|prévenez)-moi dans <length>
  another: <lead> [<set>] un[e] autre (de|d'|pour) (<length>|{count:whole})
  longer: et <length>
  naming: (<naming>|pour [<the>]) {name}
  correction: <correction> (<length>|{count:whole})
  status: |
    [<asking>] <remains> (sur|à|au|dans|pour|du) <it>
    [<asking>] <remains> {vague=true}
    [<asking>] (<remains>|combien de temps) avant (la fin (de|du) <it>|que <it> [ne] sonne)
    [<asking>|<what_is>] [le|l'] (état|statut|temps restant) [de|du|des|sur|pour] <the_timer>
    [<asking>] (quand|dans combien de temps) (sonne|se termine|finit) <it>
    (où en (est|sont)|montre[-moi]|affiche|vérifie) <the_timer>
    [<asking>] (quel[le]s|combien de) <timers> (sont en cours|ai-je|y a-t-il) [en cours]
    (y a-t-il|[est-ce qu'] il y a|ai-je|est-ce que j'ai) (un[e] <timer>|des <timers>) [en cours]
  extend: |
    <lead> <add> <more> (à|au|sur|du|dans|pour) <it>
    <lead> <put> <length> (au|sur) <the_timer> {or_start=true}
    <lead> <increase> <it> [de|d'] <more>
    <lead> <increase> (de|d') <more> <it>
    (<add> <more>|<increase> (de|d') <more>|encore <length>|<length> (de|en) plus) {vague=true}
  shorten: |
    <lead> <take> <length> (à|au|sur|du|de|dans) <it>
    <lead> <reduce> <it> (de|d') <length>
    <lead> <reduce> (de|d') <length> <it>
    (<take> <length>|<length> (de|en) moins) {vague=true}
  pause: |
    <lead> <put> ((en|sur) pause <it>|<it> (en|sur) pause)
    <lead> (pause|suspend(s|re|ez)|interromp(s|re|ez)) <it>
    <the_timer> (en|sur) pause
    <put>-l(e|a) (en|sur) pause {pronoun=true}
  resume: |
    <lead> (reprend(s|re)|reprenez|continue[r|z]|réactive[r|z]|poursui(s|vre|vez)) <it>
    <lead> remet(s|tre|tez) (en (marche|route) <it>|<it> en (marche|route))
    (reprends|continue)-l(e|a) {pronoun=true}
  restart: (relance|redémarre|démarre|lance)[r|z] (<the> <kind>|l(e|a) {pronoun=true})
  cancel: |
    <lead> (<cancel>|arrête[r|z]|stop[pe|per|pez]) <the_timer>
    <cancel>-(le|la|ça) {pronoun=true}
  snooze: <snoozing> [<it>] [[de|d'|dans] <more>]
  dismiss: <dismissal>

answers:
  timer_length: "[de|d'|pour|pendant|environ|disons] <length>"
  timer_which: "[<the>|celui|celle] [<timer>] [de [<the>]|d'|du|des|pour [<the>]] {name:which}"

rules:
  timer: minuteur|minuterie|compte à rebours|chrono[mètre]|timer|décompte
  timers: minuteurs|minuteries|comptes à rebours|chrono[mètre]s|timers
  the: le|la|les|l'|mon|ma|mes|notre|nos
  a: (un[e]|<the> {definite=true}) [nouveau|nouvelle|autre|deuxième]|nouveau|nouvelle
  lead: "[et] [<want_to>]"
  put: met[s|tre|tez]
  set: <set_verb> {verb=true}
  set_verb: |
    [me|m'] (<put>|(lance|démarre|crée|règle|programme|active|ajoute|déclenche|commence)[r|z]|fais|faire|faites) [moi]|<wish>
  lasting: de|d'|pour|sur|à !(<whole> (h|heure[s]))|dans|pendant
  naming: (appelé|nommé|surnommé|intitulé)[e]|qui s'appelle|(du|au) nom de|et (appelle|nomme)-l(e|a)
  called: (<naming>|(pour|de) [<the>]|du|des|d') {name}
  length: "{seconds:duration}"
  more: "[encore] <length> [de plus|supplémentaire[s]]"
  how_long: combien [de (temps|minutes|secondes)]
  remains: |
    <how_long> ([me|nous] reste[-t-il]|[est-ce qu'] il [me|nous] reste) [encore]
    il [me|nous] reste [encore] <how_long>
  add: "[r]ajoute[r|z]"
  increase: (prolonge|augmente|allonge|rallonge)[r|z]
  take: (enlève|retire|retranche|supprime|ôte)[r|z]|soustrais
  reduce: rédui(s|re|sez)|diminue[r|z]|raccourci(s|r|ssez)
  cancel: (annule|supprime|efface|enlève|retire|désactive|coupe)[r|z]|étein(s|dre)|éteignez
  lengthen: <add>|<increase>
  snoozing: reporte[r|z]|snooze
  verb: <timer>|<timers>|<put>|<cancel>|pause|nom|actuel[le]|cours|intitulé[e]|marche|route

  description: |
    {seconds:duration}
    {place:ordinal}
    (dernier|dernière) {place=-1}
    (tous|toutes|les deux) {all=true}
  which: "!(tous|toutes|les deux) <description>|{name}"
  placed: "{place:ordinal}|dernier|dernière"
  kind: |
    <timer> [actuel[le]|en cours|<called>|{name}|(de|d') {name:typed_length}|[pour] {lasting:duration}]
    {name:placed} <timer>
  typed_length: <length>
  the_timer: |
    [<the>|ce|cette] <kind>
    [tous|toutes] [<the>] [deux] <timers> {name=all}
  unsaid: <the> {name} {unsaid=true}
  it: <the_timer>|<unsaid>

replies:
  kind: "{named, select, true {{name}} other {de {attribute}}}"
  label: minuteur {kind}
  the: le {label}
  twin: "{kind} (encore {left})"
  no_time: 0 seconde
  done: Ton {label} est terminé.
  started: "{named, select, true {Minuteur {name}, } other {}}{length}, c'est parti."
  status: >-
    {state, select, ringing {Le {label} est terminé} paused {Le {label} est en pause, il reste {left}} other {Il reste {left} au {label}}}.
  changed: Il reste maintenant {left} au {label}{state, select, paused {, toujours en pause} other {}}.
  paused: Le {label} est en pause, il reste {left}.
  resumed: Le {label} a repris, il reste {left}.
  already: Le {label} {state, select, running {tourne déjà} paused {est déjà en pause} other {sonne déjà}}.
  cancelled: J'ai annulé le {label}.
  stopped: J'ai arrêté {timers}.
  none: Il n'y a aucun minuteur.
  gone: Ce minuteur n'existe plus.
  none_ringing: Aucun minuteur ne sonne.
  which: "Quel minuteur : {options} ?"
  no_such: Il n'y a pas de minuteur « {name} », seulement {timers}.
  near: Il n'y a pas de minuteur « {name} ». Tu veux dire le {label} ?
  too_short: Un minuteur dure au moins une seconde.
  too_long: Un minuteur dure au plus {longest}.
  too_much: "{status} Je ne peux pas en enlever autant."
  too_many: Il y a déjà {count} minuteurs. Annules-en un d'abord.
  name_too_long: Le nom d'un minuteur peut avoir {count} caractères au plus.
  name_reserved: Un minuteur ne peut pas s'appeler « {name} ».
  name_taken: "{status} Annule-le d'abord, ou choisis un autre nom."
  not_ringing: Je ne peux reporter un minuteur que pendant qu'il sonne. {status}
  undo_timer: minuteur {named, select, true {« {name} »} other {de {length}}}
  undo_gone: J'ai retiré le {timer}.
  undo_back: Le {timer} est de nouveau comme avant{state, select, ringing { et il est terminé} paused {, en pause. Il reste {left}} other {. Il reste {left}}}.
  shall_start: lancer un minuteur{name, select, none {} other { appelé {name}}}{length, select, none {} other { de {length}}}
  shall_cancel: annuler le minuteur{name, select, none {} other { {name}}}
