formats:
  numbers: fr
  lists: fr
  dates: fr
  # How the first of a month is written, where that is not a plain 1.
  first_of_month: 1er
  decimal: ","
  frequent: >-
    le la les l un une des du de d et ou mais à au aux en dans sur pour par avec est sont a ai as peux peut je j tu
    il elle on nous vous me m moi mon ma mes ton que qu quel quelle qui quoi comment pourquoi quand où combien ne n
    pas non oui plaît si plus très aujourd hui demain dis veux merci bonjour ce c cette ça y fait

rules:
  wake_word: jarvis|sayso|say so
  please: s'il (te|vous) plaît|stp|svp
  polite: |
    <wake_word>|<filler>|hé|hey|eh|ok|okay|d'accord|excuse[z]-moi|merci (de|d')
    (peux|pourrais|veux)-tu|(pouvez|pourriez)-vous|[est-ce que] (tu (peux|pourrais)|vous (pouvez|pourriez))|veuillez
  opening: |
    <polite>|bonjour|salut|ah|oh|bon|alors|maintenant|allez
    (bien|super|merci|dis|pardon) <comma>
  courtesy: <please>|merci [beaucoup|bien]|<wake_word>
  closing: <courtesy>|pour moi
  filler: <please>|euh|heu
  particle: ""
  wish: je (veux|voudrais|souhaite)|j'aimerais [bien]|j'ai besoin (de|d')|il me (faut|faudrait)
  want_to: je (veux|voudrais|souhaite)|j'aimerais [bien]|j'ai besoin (de|d')|aide-moi à|on va
  asking: |
    (dis|dites|donne|donnez|montre|indique)-moi|me (dire|donner)|sais-tu|tu sais|<wish> savoir|vérifie|regarde
  what_is: quel[le] est|c'est quoi|qu'est-ce que

  abbreviation: <letter>|dr|mme|mlle|st|ste|av|etc
  word_ending: ""
  order: |
    mets|mettez|lance|démarre|ajoute|rajoute|rappelle-moi|réveille-moi|dis-moi|donne-moi|annule|supprime|enlève
    retire|efface|vide|joue|allume|éteins|arrête|montre|retiens|souviens-toi|oublie|calcule|convertis|quel[le][s]
    combien|comment|peux-tu|pourrais-tu|est-ce
  second_request: |
    (et|puis|ensuite|aussi|mais|<word> <comma>) <order>
    et (puis|ensuite|aussi|après)
  condition: si|s'il !(te|vous) <word>|sauf|à moins (que|qu'|de|d')|dès (que|qu')|tant (que|qu')|au cas où|sinon
  taking_back: en fait|plutôt|je veux dire|je voulais dire|non attends|<word> <comma> (non|pardon|attends)
  unfinished: |
    le|la|les|l'|un|une|des|du|de|d'|mon|ma|mes|ta|sa|ses|et|ou|mais|à|au|aux|en|dans|sur|pour|par|avec|est|sont|que
    qu'|si|quand|chaque|dire
  function_word: |
    le|la|les|l'|un|une|des|du|de|d'|mon|ma|mes|ta|tes|sa|ses|notre|nos|votre|ce|cet|cette|ces|ça|cela|il|elle|ils|je
    j'|tu|on|nous|vous|me|m'|moi|lui|et|ou|mais|puis|ensuite|aussi|si|quand|lorsque|pendant|jusqu'|après|avant|sauf
    sans|ne|n'|pas|non|jamais|est|sont|a|que|qu'|quel[le][s]|qui|quoi|comment|pourquoi|combien|au|aux|en|dans|sur
    pour|par|avec|chaque|tout[e][s]|tous|autre[s]|même|encore|maintenant|aujourd'hui|demain|hier|prochain[e]|dernier
    dernière|nouveau|nouvelle|plus|moins|appelé[e]|nommé[e]|surnommé[e]

  joint: |
    et [aussi]|aussi|<comma> => and
    [et] (puis|ensuite)|et après => then
  retraction: en fait|plutôt|pardon|attends|non|je veux dire

  firm_yes: oui|ouais|vas-y|allez-y|fais-le|faites-le|j'approuve|approuvé|j'autorise|autorise|[je] confirme
  soft_yes: ok|okay|d'accord|bien sûr|[très] bien|entendu|volontiers|ça marche|c'est bon|parfait|correct
  firm_no: non|nan|surtout pas|pas question|[ne] le fais pas|[je] refuse
  call_off: annule[r|z]|stop|arrête[z]|laisse[z] tomber|oublie [ça]|tant pis
  "yes": |
    (<firm_yes>|<soft_yes>|exactement|exact|c'est ça|celui-là|celle-là)...
  "no": |
    (<firm_no>|<call_off>|aucun[e] [des deux]|ni l'un ni l'autre|laisse)...
  hush: stop|arrête[z] [ça|de parler]|arrête-toi|tais-toi|taisez-vous|silence|chut|[ça] suffit|assez
  stop: |
    [non]... (<hush>|annule[r|z]|laisse[z] tomber)... [maintenant]
  objection: non|oh|ah|oups|pardon|désolé[e]|attends|en fait|c'est faux|pas ça|ce n'est pas ça
  correction: |
    [<objection>]... ((mets|fais|disons) plutôt|plutôt|mets-le (à|sur)|change (pour|en|à)|je voulais dire|j'ai dit)
    <objection>... [je veux dire|mets]
  meaning: |
    [<objection>]... je (voulais dire|parlais (de|du|des|d'))
    <objection>... je (veux dire|voulais)

  giving_up: |
    rien [du tout]|oublie[z] (ça|tout)|laisse[z] (tomber|béton)|peu importe|[c'est|ce n'est] pas (grave|la peine)
    pas maintenant|j'ai changé d'avis
  hesitation: |
    attend(s|ez)|un (instant|moment)|une (seconde|minute)|laisse-moi (réfléchir|voir)|hum|bof|aucune idée
    [je] [ne] sais (pas|plus)|j'ai oublié|je [ne] me souviens (pas|plus)|bonne question|peut-être
  parting: |
    voilà [tout]|c'est (tout|fini)|ce sera tout|ça (ira|y est)|fini|terminé|point [final]|hop|basta|ainsi de suite
    au revoir|bonne nuit|à plus|super|génial|bonjour|salut|pardon
  question_start: |
    quel[le][s]|quand|comment|combien|pourquoi|où|qui|quoi|[qu']est-ce|c'est (quoi|quand|qui|où)|y a-t-il
    (est|es|as|sais|fait|va)-(il|elle|tu)
  remark: |
    (<yes>|<no>|<stop>|<objection>|<courtesy>|<filler>|<giving_up>|<hesitation>|<parting>)...
  calling_off: |
    [<objection>]... (<no>|<stop>|<call_off>|<giving_up>)...
  not_an_answer: |
    <remark> [<comma> (<word>)...]
    [<objection>] (<call_off>|<giving_up>|<hesitation>|<question_start>|<order>) [<word>]...

answers:
  called_off: <calling_off>
  choice: |
    <yes> {yes=true}
    <no> {no=true}
    [oui] ([tous|toutes] les deux|tous|toutes) {all=true}
    [oui] [le|la|l'|au|du] ({place:ordinal}|seconde {place=2}|(dernier|dernière) {place=-1})
    [le|la|l'] (numéro|option) {place:1..20}
    [oui] [le|la|les|l'|mon|ma|(celui|celle) (de [la|l']|d'|du|des|pour [le|la|les|l'])] {words:anything}

replies:
  left_alone: D'accord, je n'ai rien changé.
  did_you_mean: Tu veux dire {options} ?
  which_reading: Je peux le comprendre de plusieurs façons. Dois-je {options} ?
  how_long: Pour combien de temps ?
  days: >-
    {count, plural, one {{style, select, said {un jour} other {1 jour}}} other {{amount} jours}}
  hours: >-
    {count, plural, one {{style, select, said {une heure} other {1 heure}}} other {{amount} heures}}
  minutes: >-
    {count, plural, one {{style, select, said {une minute} other {1 minute}}} other {{amount} minutes}}
  seconds: >-
    {count, plural, one {{style, select, said {une seconde} other {1 seconde}}} other {{amount} secondes}}
  more: "{count, plural, one {# autre} other {# autres}}"
