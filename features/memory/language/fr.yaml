rules:
  keep: retiens|retenir|(souviens|rappelle)-toi|te souvenir|n'oublie pas|mémorise|garde en (tête|mémoire)
  that: que|qu'
  everywhere: (dans|pour) toutes (les|mes) sessions
  could_you: (peux|pourrais)-tu|tu (peux|pourrais)|(pouvez|pourriez)-vous
  first_person: je|j'|mon|ma|mes|moi|nous|notre|nos
  the_user: moi|nous|tout
  mine: mon|ma|mes|notre|nos
  article: le|la|les|l'
  subject: je|j'|nous|<mine>|<article>
  stating: est|sont|suis|ai|ont|s'appelle[nt]|habite|travaille|aime
  pointing: il[s]|elle[s]|ça|cela|ce|c'|cet[te]|son|sa|ses|tu|toi|<that>|quand|de|d'
  of_the_moment: |
    conversation|aujourd'hui|demain|hier|ce (soir|matin)|maintenant|je dois|il faut
    (semaine|mois|année|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche) (prochain[e]|dernier|dernière)
  denial: pas
  further_request: (et|puis) (envoie|appelle|cherche|lis|ouvre)|puis
  statement: |
    !(!(<word> <word> <word>)) {value:clause}
  plain_statement: |
    !(!(<subject> [<word>]... <stating>)) {value:clause}

  from_now_on: désormais|dorénavant|à partir de maintenant|à l'avenir
  answering: |
    (réponds|parle|écris|explique|appelle|tutoie|vouvoie)-moi|réponds|parle|écris|utilise|emploie|sois
  style: emojis|émoticônes|puces|listes à puces|markdown|jargon|points d'exclamation
  standing: |
    <answering> (toujours|<from_now_on>) <word>
    <from_now_on> <answering> <word>
    (ne|n') [me] (réponds|parle|utilise|emploie) jamais <word>
    (n'utilise (pas|plus)|arrête d'utiliser|plus) (de|d'|les|des) <style>
  preferring: je préfère (les|des) réponses
  before_value: est|sont|(s'|m')appelle[nt]|(habite|travaille) (à|au|en|chez|comme)
  i_am: je suis
  value_opening: |
    à|au|dans|sur|sous|derrière|chez|en => place
    <article>|un[e] => thing
    pas|trop => remark
  no_statement: <order>|où|quand|qui|pourquoi|qu'est-ce
  past: ancien[s|ne|nes]|précédent[e|s|es]|précédemment|avant|auparavant|autrefois|vieux|vieille|habitais
  speaker: je|j'|nous
  as_of_now: nouveau|nouvel[le]|actuel[le]|maintenant
  unlocking: (s'ouvre|se déverrouille) avec
  getting_in: |
    comment [<word>] [<word>] (ouvrir|ouvre|entrer|déverrouiller|connecter)
  only_asking: |
    <function_word>|<past>|quel[s|le|les]|dis|donne|rappelle|sais|moi|mon|ma|mes|est|était

  agree: (<firm_yes>|<soft_yes>|(efface|supprime)-(le|la|les) [aussi])...
  decline: (<firm_no>|(garde|laisse)-(le|la|les))...
  forget_last: |
    [<objection>]... oublie (ça|cela|ce que je viens de [te] dire {isPointed=true})

sentences:
  save: |
    <keep> [<everywhere>] (<that>|[ceci] <comma>) {fact:statement} [<everywhere>]
    {fact:plain_statement} <comma> (retiens-le|souviens-t'en|ne l'oublie pas)
    !(!(<standing>)) {fact:instruction} [<everywhere>]
  list: |
    (que sais-tu|qu'est-ce que tu sais) (de|sur) (moi|nous)
    qu'as-tu retenu|de quoi te souviens-tu
  search: |
    (que sais-tu|qu'est-ce que tu sais) (de|sur) <mine> {about:topic}
    (qu'as-tu retenu|qu'est-ce que je t'ai dit|que t'ai-je dit) (de|du|sur) [<mine>|<article>] !(<the_user>|<mine>|<article>) {about:topic}
  forget: oublie <that> {fact:statement}
  forget_known: |
    oublie (<mine>|<article>|où|quand|qui) {about:topic}
    oublie ce que je t'ai dit (de|du|sur) [<mine>|<article>] !(<mine>|<article>) {about:topic}
  forget_last: <forget_last>
  correct: |
    <objection>... (c'est|(il|elle) s'appelle|je voulais dire) {new:short} [pas {wrong:short}]
    c'est {new:short} pas {wrong:short}
  agree: <agree>
  decline: <decline>

replies:
  shall_save: retenir {fact}{replaces, select, none {} other { à la place de {replaces}}}
  shall_forget: oublier {fact} pour de bon
  fact: « {text} »
  holds: "Tu m'as dit : « {text} »."
  quoted: « {text} »
  saved: Je retiens {fact}.
  saved_instead: Je retiens {fact} à la place de {old}.
  known: "Je le sais déjà : {fact}."
  replaced: J'ai remplacé {old} par {fact}. Dis « reviens en arrière » pour garder les deux.
  updated: J'ai mis à jour {fact}. Dis « reviens en arrière » pour garder aussi l'ancienne valeur.
  older: "Avant, tu m'avais dit : {fact}."
  past: "Avant ce changement, tu m'avais dit : {fact}."
  still_true: "Est-ce toujours vrai : {fact} ?"
  both_stay: D'accord, je garde les deux.
  what_fact: Que dois-je retenir ?
  not_own_words: Je ne retiens que ce que tu me dis, avec tes propres mots. Que dois-je retenir ?
  private_save: Cette conversation est privée, donc je n'en retiens rien.
  long_preference: Une préférence permanente compte au plus {most} caractères.
  many_preferences: Je garde au plus {most} préférences permanentes. Fais-m'en d'abord oublier une.
  know_nothing: Je ne sais encore rien de toi.
  latest_only: Ce sont les plus récents. Demande-moi un sujet pour en savoir plus.
  only_by_name: Je garde {count, plural, one {# mot de passe, code ou numéro} other {# mots de passe, codes ou numéros}} que je ne donne que sur demande précise.
  you_said: "Tu m'as dit : « {text} »"
  nothing_about: Je n'ai rien retenu sur « {text} ».
  which_fact: "Lequel veux-tu dire : {options} ?"
  should_forget: Dois-je oublier {fact} ?
  one_fact: Je l'ai retenu comme un seul fait, donc tout serait effacé.
  stays: D'accord, je le garde.
  private_forget: Une conversation privée ne change pas ma mémoire. Demande-le dans une autre.
  offer_closed: Ma question a été interrompue ou n'est plus ouverte, donc je n'ai rien effacé de plus.
  one_at_a_time: J'oublie un fait à la fois. Lequel ?
  no_such_memory: Je n'ai aucun souvenir de ce genre à oublier.
  forgotten: Je l'ai oublié. Je ne peux pas atteindre {places}.
  still_in: "Cela figure encore dans {places}, que je te laisse modifier."
  erased_too: Je l'ai effacé aussi.
  never_saved: Je ne l'avais pas retenu comme un fait.
  also_in: Cela figure aussi dans {things}. Dois-je l'effacer aussi ?
  thing: "{quoted}"
  other_things: "{count, plural, one {# autre élément} other {# autres éléments}}"
  earlier_messages: "{count, plural, one {# message précédent} other {# messages précédents}}"
  with_example: "{messages}, {count, plural, one {} other {comme }}{quoted}"
  earlier_actions: la trace de {count, plural, one {# action précédente} other {# actions précédentes}}
  own_backups: les sauvegardes et les exports que tu as faits toi-même
  backup: "{name} dans le dossier backups"
  model_service: ce qui a été envoyé au service du modèle
  through_tool: ce qui est passé par l'outil {tool}
  server_log: le journal et les sauvegardes du serveur Postgres
  former_database: la base intégrée que tu utilisais avant
  undo_gone: Je ne retiens plus « {text} ».
  undo_back: « {text} » est de nouveau valable.
  undo_final: L'oubli est définitif, je ne peux donc pas le récupérer. Tu peux me le redire.
