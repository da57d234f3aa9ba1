sentences:
  set: "{reminder}"
  routine: "{routine}"
  before: |
    (<remind>|rappelle-le-moi) {lead:length} (avant|à l'avance)
    <remind> {lead:length} avant [le|la|l'|mon|ma] {event:text} [[de|du] {day:timing}]
    <remind> [le|la|l'|mon|ma] {event:text} {lead:length} (avant|à l'avance)
  list: |
    [<asking>] (quel[le][s]|combien (de|d')) {which:naming} (ai-je|est-ce que j'ai|j'ai|y a-t-il|sont) [<are_set>] [{during:loose_timing}]
    ((montre|donne|dis|lis|affiche|liste)[-moi]|me (montrer|lire|donner)|afficher|lister|quel[le][s] (est|sont)) {which:naming}
    (ai-je|est-ce que j'ai|y a-t-il|est-ce qu'il y a) [mis] {which:naming}
    [<asking>] (quand|(à|pour) quelle heure) [est-ce que] (est|sont|sonne[nt]) [<are_set>] {which:naming}
    {which:naming} (sonne|est) [<are_set>] (quand|(à|pour) quelle heure)
  cancel: |
    [<want_to>] (annul|supprim|effac|enlèv|retir)(e|er|ez) {which:naming}
    (annule|supprime|efface)[z]-(le|la) {it=true}
    (arrête de me rappeler|ne me rappelle plus) [de|d'] {topic:text}
  switch_off: "[<want_to>] (éteins|éteindre|désactive[r|z]|coupe[r|z]) {which:naming}"
  skip: |
    [<want_to>] (saut|ignor)(e|er|ez) ({which:naming}|[celui|celle] [de|d'] {day:day_alone})
  move: |
    [<want_to>] (déplac|décal|chang|report|repouss|avanc)(e|er|ez) {which:naming} {when:new_timing}
    <correction> {when:new_timing} {it=true}
    (déplace|décale|reporte|mets)-(le|la) {when:new_timing} {it=true}
  snooze: |
    (snooze|répète[r] [le|l'|mon] <kind>) [[pendant|jusqu'à] ({when:loose_timing}|{when:length})]
    (reporte[r]|repousse[r]) [[le|l'|mon] <kind>] [de {when:length}]
    rappelle-[le-]moi (encore|à nouveau|de nouveau) [{when:timing}]

answers:
  reminder_when: "[disons|plutôt] ({when:loose_timing}|{when:length})"
  reminder_text: "(de|d'|que|qu'|!(de|d'|que|qu'|<correction>|<retiming>|<order>|<firm_no>|<firm_yes>|<soft_yes>|<call_off>|rien|merci)) {subject}"

rules:
  reminder: |
    [{before+:timing}] <remind> [{before+:timing}] [(de|d'|que je dois|qu'il faut) {subject} [{beside:timing}]|<clause>]
    ([{before+:timing}] <remind> {before+:timing}|{before+:timing} <remind>) <thing>
    <remind> <thing> {beside:timing}
    [{before+:timing}] ((fais|faites)-moi|me faire) penser [{before+:timing}] à {subject} [{beside:timing}]
    (fais|faites)-moi {before+:timing} penser à {subject}
    [{before+:timing}] <set> [un] [nouveau] rappel [{before+:loose_timing}] [(pour !(<when_alone>)|de|d') {subject} [{beside:timing}]]
    rappel {before+:loose_timing} [(pour|de|d'|<comma> !(pour|de|d')) !(<piece>) {subject}]
    [{before+:timing}] (réveille[z]-moi|me réveiller|tu me réveilles) [{before+:loose_timing}] {alarm=true}
    [{before+:timing}] <set> [un|une|le|l'|mon] [nouveau|nouvelle] <alarm> [{before+:loose_timing}] [pour !(<when_alone>) {subject}] {alarm=true}
    (<alarm>|<want_to> (me (réveiller|lever)|être réveillé[e])) {before+:loose_timing} {alarm=true}
  thing: "!(<piece>) !(!(le|la|les|l'|mon|ma|mes)) {subject}"
  clause: (que !(je dois)|qu' !(il faut)) {subject} {clause=true}
  set: "[<want_to>] ([me] (mets|mettez|mettre|(cré|programm|régl|ajout)(e|er|ez))[-moi])|<wish>"
  remind: (rappelle|rappelez)-moi|me rappeler|tu me rappelles|préviens-moi
  alarm: réveil|alarme
  routine: |
    {when:timing} !(!(<routine_verb>)) {request} {leads=true}
    !(!(<routine_verb>)) {request} {when:timing}
  routine_verb: <reporting>|allume|éteins|mets|ajoute|vide|ouvre|ferme|cherche|vérifie|envoie|joue|résume|lance
  reporting: (dis|donne|lis|montre|raconte)-moi|lis
  reading: <reporting>|liste|montre|vérifie|cherche|résume
  not_routine: <alarm>[s]|rappel[s|le]|routine[s]
  calendar: calendrier|agenda

  no_subject: comment|qui|quoi|où|pourquoi|quel[le][s]|combien|nouveau
  pointing: "[faire] (ça|cela)|le faire|<whole>"
  question_word: quoi|quel[le][s]|qui|comment|où|ce que
  owner: pour|de|d'|du|des|le|la|l'|un|une|mon|ma|à|au|depuis|avant|après
  owned: ""
  and: et|ou|puis
  vague_time: quand|lorsque|lorsqu'|avant|après|plus tard|bientôt|tout à l'heure|prochain[e]|en <stem>ant
  vague_repeat: chaque|fois par|sur deux
  day_name: ""
  decimal_time: ""
  retiming: (déplace|décale|reporte|mets|change)-(le|la) (à|au|pour|sur)|change (l'heure|la date|le jour)|disons
  named_holiday: "[le|la|l'] <holiday>"
  day_word: jour|veille|<weekday>
  statement: que|qu'
  timed_verb: décaler|repousser|reporter|avancer|déplacer|réserver|fixer|[re]programmer|planifier|caler|prendre [un] rendez-vous
  habit: ""

  are_set: "[de] ((programm|régl|activ)é[e][s]|prévu[e][s]|mis[e][s])"
  day_alone: "{value:some_days}"
  kind: |
    rappel[s {all=true}] {kind=reminder}
    routine[s {all=true}] {kind=routine}
    (réveil|alarme)[s {all=true}] {kind=alarm}
  determiner: "[(tous|toutes) {all=true}] [le|la|l'|les|mon|ma|mes|un|une|des|ce|cette|celui|celle]"
  place: "{place:ordinal}|(dernier|dernière) {place=-1}|prochain[e] {place=1} {once=true}"
  period: |
    (du|de l'|de la) {part}
    (quotidien[ne][s] {unit=day}|hebdomadaire[s] {unit=week}|mensuel[le][s] {unit=month})
    de [la] semaine {weekdays:workweek}
    du {weekdays:weekday_set}
  detail: |
    [seulement|juste] ([de|d'|du !(<weekday>)] {times+:when_alone}|{times+:period}) [seulement]
    <are_set>
    que (j'ai|tu as) [<are_set>]|qui (est|sont) <are_set>
    (cette fois [ci]|une fois) {once=true}
  named: |
    <determiner> [<place>] <kind> [<detail>]... [(de|d'|du|des|pour|sur|concernant) {topic:text} [<detail>]...|{topic}]
  reference: |
    {named}
    (tout|tous|toutes|les deux) {all=true}
    <determiner> [<place>] [<detail>]...
    <determiner> [<place>] [de|d'|du|pour] {topic:text} [<detail>]...
    <detail>... [de|d'|du|pour] {topic:text}
  whole_month: "[pour|de|d'] {month} [<in_year>] {stretch=month}"
  private: privé[e]
  waking: <alarm>|(me|se) (réveiller|lever)
  new_timing: "{said+:loose_timing} [seulement [{said+:loose_timing}]]"
  clause_break: (et|puis) !([le] <weekday>)
  placed: <determiner> <place> [{topic}] <kind>
  skipping: saute[r|z]

formats:
  articles: le la les l un une des mon ma mes
  opposites: allumer/eteindre ouvrir/fermer monter/baisser
  negations: ne n pas jamais sans
  endings: s x

replies:
  what_about: Que dois-je te rappeler ?
  once_or_daily: Une fois ou chaque jour ? Indique le jour, ou dis « chaque jour ».
  once_or_monthly: Une fois ou chaque mois ? Indique le mois, ou dis « chaque mois ».
  repeats: Cela se répète. Quel doit être son horaire complet ?
  too_long: Un rappel peut avoir {limit} caractères au plus.
  full: Il y a déjà {limit} rappels. Supprimes-en un d'abord.

  name: >-
    {kind, select, alarm {le réveil} routine {la routine « {text} »} hidden_routine {une routine privée}
    hidden_reminder {un rappel privé} other {le rappel « {text} »}}
  reminder_set: "Je te le rappellerai {when} : {text}"
  follows: Le rappel suivra l'événement.
  already_set: "Tu as déjà ce rappel, {when} : {text}"
  too_late: Ce serait dans le passé.
  how_long_before: Dis combien de temps avant, par exemple une heure.
  event: Un événement
  private_set: Je te le rappellerai de nouveau {when}. C'est un rappel privé.
  alarm_set: Ton réveil sonnera {when}.
  routine_set: J'exécuterai « {text} » {when}, {plan}.
  plan: "{count, plural, =0 {sans outil} other {seulement pour {uses}}}"
  no_host: Sayso ne tournera pas à ce moment-là, et cela arriverait en retard. Laisse tourner `sayso serve`, ou lance `sayso service install`.
  changed: "{name} est maintenant {when}."
  cancelled: J'ai annulé {what}.
  several: "{count} {kind, select, alarm {réveils} routine {routines} other {rappels}}"
  scheduled: "{name} {first, select, le {du} du {du} aujourd {d'aujourd} other {de {first}}}{rest}"
  still_comes: Pour le reste, cela continue {schedule}.
  others_stay: Ceux qui se répètent continuent les autres jours.
  more: Et {count} autres, qui sont sur la page Reminders.
  none: Tu n'as aucun rappel.
  no_such_alarm: Aucun réveil ne porte ce nom.
  none_like_that: Rien de tel n'est programmé.
  not_found: Je ne trouve pas « {which} » parmi tes rappels.
  which_one: "Lequel : {options} ?"
  a_later_one: un autre plus tard
  free_day: Il n'y a rien à changer ce jour-là. Tu as {reminder}.
  one_at_a_time: Je ne peux en modifier qu'un à la fois.
  routine_fixed: Cette routine a été autorisée telle quelle. Annule-la et crées-en une autre.
  crowded: Cela revient de nombreuses fois par jour. Je peux sauter une journée entière, mais pas la modifier.
  none_fired: Aucun rappel ne vient de sonner.
  plan_differs: Cette routine s'exécuterait {plan}, et ce n'est pas ce qui a été approuvé.
  to_set: créer le rappel {text} pour {when}
  to_set_untimed: créer le rappel {text}
  to_cancel: annuler ce qui correspond à {which} parmi tes rappels
  to_cancel_any: annuler ton rappel
  to_change: déplacer {which} à {when}
  to_reword: modifier {which} en {text}
  to_change_both: modifier {which} en {text} pour {when}
  to_run: exécuter {request} {when}
  to_grant: >-
    exécuter {request} {when} sans demander à chaque fois
  only_to: "{what}, seulement pour {uses}"
  use_through: exécuter « {action} » avec {owner}
  use_named: utiliser « {action} »
  use_list: modifier tes listes
  use_list_read: lire tes listes
  use_list_names: lire tes listes
  use_timer: régler et modifier des minuteurs
  use_timer_status: consulter tes minuteurs
  use_reminder_list: lire tes rappels
  use_memory_search: chercher dans ma mémoire
  use_time: consulter l'heure et la date

  due: "Rappel : {text}"
  alarm_due: C'est ton réveil de {clock}.
  late: "C'est en retard : c'était prévu {instant}."
  routine_ran: La routine « {text} » a été exécutée.
  routine_stopped: La routine « {text} » a été arrêtée.
  routine_failed: La routine « {text} » a échoué. {error}
  routine_not_started: La routine « {text} » n'a pas pu démarrer. {error}
  routine_lost_server: >-
    La routine « {text} » n'a pas été exécutée, car le serveur MCP {server} a été retiré ou remplacé après ton
    autorisation. Annule la routine et recrée-la.
  routine_not_restored: La routine « {text} » n'a pas été exécutée après la restauration, car elle l'a peut-être été depuis la sauvegarde.

  undo_name: >-
    {kind, select, alarm {L'alarme} hidden {Un rappel privé} routine {La routine « {text} »} other {Le rappel « {text} »}}
  undo_gone: >-
    {name} n'existe plus.
  undo_back: >-
    {name} est de nouveau comme avant.
  undo_many: >-
    {count} rappels sont de nouveau comme avant.
  undo_many_gone: J'ai retiré {count} rappels.
  day_called: "tes rappels|alarmes"
  day_one: "{text} à {clock}"
  day_some: "{count, plural, one {Un rappel} other {Tes rappels}} : {all}."
  day_count: "Tu as {count, plural, one {un rappel} other {# rappels}} aujourd'hui."
  use_briefing: "donner ton briefing"
  use_briefing_choose: "modifier ton briefing"
  only_this_one: "Il ne vaut que pour cette fois, pas pour toute la série."
