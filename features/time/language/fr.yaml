sentences:
  time: |
    [<asking>] (quelle heure (est-il|il est|est-ce qu'il est)|il est quelle heure|c'est quelle heure) [<now>] [<where>] [<now>]
    [<asking>|<what_is>|as-tu|tu as|t'as|avez-vous|vous avez] l'heure [<current>|qu'il est] [<where>]
    heure (<current> [<where>]|<where>)
  date: |
    [<asking>] ([en] quel[le] (<day_word>|mois|année)|le combien) (sommes-nous|est-on|est-il|on est|nous sommes|est-ce|c'est) [aujourd'hui] [<where>]
    (on est|nous sommes|c'est) ([en] quel[le] (<day_word>|mois|année)|le combien) [aujourd'hui] [<where>]
    [<asking>|<what_is>] [la] date [<current>|du jour|[d'] aujourd'hui]
    [<asking>] quel[le] <day_word> (est[-ce]|sera[-t-on|-ce]|serons-nous|tombe[ra]) !(aujourd'hui) {date:some_day}
    (on sera|c'est) (quel[le] <day_word>|le combien) !(aujourd'hui) {date:some_day}
    [<asking>] quel[le] <day_word> (était[-ce|-on]|étions-nous) {date:past_day}
    [<asking>] <what_is> la date (de|d'|du) !(aujourd'hui) {date:some_day}
    [<asking>] (quand (est|tombe)|c'est quand) {date:some_day}
    {date:some_day} (tombe|c'est) (quel jour|quand)
  time_and_date: "[<asking>] (la date et l'heure|l'heure et la date) [<where>]"
  days_until: |
    [<asking>] combien de (jours|temps) [reste-t-il|il reste|y a-t-il] (avant|jusqu'(à|au)|d'ici) {date:some_day}
    [<asking>] combien de jours [se sont écoulés] depuis {date:some_day} {past=true}
  elsewhere: et <where>

answers:
  time_place: "[près de|à] {place}"
  time_day: "{date:some_day}"

rules:
  now: maintenant|actuellement|en ce moment|exactement|là
  where: (à|au|aux|en) {place}
  current: actuelle|exacte|locale
  day_word: jour [de la semaine]|date
  here: ici|chez moi
  place_name: |
    pékin => Beijing
    moscou => Moscow
    vienne => Vienna
    londres => London
    genève => Geneva
    varsovie => Warsaw
    lisbonne => Lisbon
    bruxelles => Brussels
    athènes => Athens
    copenhague => Copenhagen
    barcelone => Barcelona
    [le] caire => Cairo
    alger => Algiers
    la havane => Havana
    mexico => Mexico City
    californie => California
    angleterre => England
    écosse => Scotland

replies:
  time: Il est {time}{weekday}{where}.
  clock: "{hour} h {mm}"
  on_weekday: ({weekday})
  in_place: "{isRegion, select, true {({place})} other {à {place}}}"
  varies: à {city}, mais l'heure varie selon la région ({place})
  date: "{tense, select, past {C'était le} future {C'est le} other {Nous sommes le}} {date}{where}."
  days: "{count, plural, one {# jour} other {# jours}} {tense, select, past {depuis le} other {jusqu'au}} {date}."
  today: C'est aujourd'hui, {date}.
  unknown_place: Je ne connais pas le fuseau horaire de {place}. Quelle grande ville est à proximité ?
  unknown_day: Je ne sais pas situer « {date} ». De quelle date s'agit-il ?
