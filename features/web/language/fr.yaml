sentences:
  weather: |
    [<asking>] [<when>] quel temps (fait-il|fera-t-il|va-t-il faire|il (fait|fera|va faire)|est-ce qu'il (fait|fera|va faire)) [<setting>]
    il (fait|fera|va faire) quel temps [<setting>]
    [<asking>] [quelle[s] (est|sera|sont)|c'est quoi|que dit|comment est] <the_report> [<setting>]
    ((est-ce qu'|<asking> s') il (<falls>|(fait|fera|va faire) beau)|va-t-il (pleuvoir|neiger|geler|faire beau)|(pleut|neige|pleuvra|neigera) [t] il|(fait|fera) [t] il beau) [<setting>]
    il <falls> [<setting>] <question_mark>
    (y a-t-il|est-ce qu'il y a|quel est) (un|le|des) risque[s] (de (pluie|neige)|d'orage) [<setting>]
    (est-ce qu'on (annonce|prévoit)|(annonce|prévoit) [t] on) (de la (pluie|neige)|de l'orage|des orages) [<setting>]
    (dois-je|faut-il|est-ce que je dois) mettre (un manteau|une veste|des gants|une écharpe) <setting>
    (y aura-t-il|est-ce qu'il y aura|va-t-il y avoir) (de la (pluie|neige)|du (soleil|brouillard)|de l'orage|des orages) [<setting>]
    (est-ce qu'il (fait|fera|va faire)|(fait|fera) [t] il|va-t-il faire) (chaud|froid) <setting>
    [<asking>] (quelle température (fait|fera) [t] il|combien (fait|fera) [t] il|il (fait|fera) combien|[quelle (est|sera)] la température) <setting>
    (ai-je besoin d'|est-ce que j'ai besoin d'|(dois-je|faut-il) prendre) (un parapluie [<setting>]|(un manteau|une veste) <setting>)
  elsewhere: et (<setting>|[pour] {place:town})

answers:
  weather_day: "[pour] {day:span_words}"

rules:
  span_words: <span>
  the_report: "[la] météo|[les] prévisions [météo]|le bulletin météo"
  falls: pleut|neige|pleuvra|neigera|va (pleuvoir|neiger|geler)
  setting: <where> [<when>]|<when> [<where>]
  where: <place>|ici|dehors|à l'extérieur
  place: (à|au|aux|en|pour|sur|de) {place:town}
  now: maintenant|en ce moment|actuellement
  when: <now>|[pour|de|d'] {day:span_words}|du jour
  part: matin|après-midi|soir|dans la (matinée|soirée|nuit)
  span: |
    {name:days} [<part>]
    (ce (matin|soir)|cet après-midi|cette nuit) {count=1}
    (les|ces) ({count:2..16} prochains jours|prochains jours {count=3})
    la semaine {count=7}
    [le] week~end {weekend=true}
  model_span: "[pour] {value:span}|{value:today}"
  today: <now> {count=1}
  surely_weather: météo|temps|<falls>|pleuvoir|neiger|pluie|soleil|parapluie
  not_place: <span>|<month>|celsius|fahrenheit|degrés|français|anglais|général|<function_word>

replies:
  no_place: >-
    Je ne peux pas consulter la météo tant que tu n'as pas indiqué ta ville dans Settings.
  unknown_place: Je n'ai trouvé aucun lieu nommé {place}.
  which_day: De quel jour parles-tu ?
  too_far: Je n'ai les prévisions que pour les {days} prochains jours.
  report: "{when} : {report}."
  report_in: "{when} à {place} : {report}."
  now: en ce moment
  today: aujourd'hui
  tomorrow: demain
  on_day: "{day}"
  degrees: "{degrees, plural, one {# degré} other {# degrés}}"
  wind: vent à {speed} {units, select, imperial {miles} other {kilomètres}} par heure
  high: maximum de {degrees, plural, one {# degré} other {# degrés}}
  low: minimum de {degrees, number}
  chance: "{percent} % de risque de {falling, select, snow {neige} other {pluie}}"
  no_forecast: pas de prévision
  weather_service: le service météo
  place_finder: la recherche de lieux
  unreachable: Je n'ai pas pu joindre {service}.
  bad_status: J'ai reçu HTTP {status} en interrogeant {service}.
  bad_answer: Je n'ai pas compris ce qu'a répondu {service}. Vérifie son adresse dans les réglages.
  too_large: Cela dépasse {megabytes} Mo, plus que ce que je lis.
  sky_clear: ciel dégagé
  sky_mostly_clear: ciel peu nuageux
  sky_cloud: quelques nuages
  sky_overcast: ciel couvert
  sky_fog: brouillard
  sky_drizzle: bruine
  sky_freezing_drizzle: bruine verglaçante
  sky_light_rain: pluie faible
  sky_rain: pluie
  sky_heavy_rain: forte pluie
  sky_freezing_rain: pluie verglaçante
  sky_light_snow: neige faible
  sky_snow: neige
  sky_heavy_snow: fortes chutes de neige
  sky_showers: averses
  sky_heavy_showers: fortes averses
  sky_snow_showers: averses de neige
  sky_thunder: orages
  sky_hail: orages avec grêle
  shall_read: lire la page {url}
  shall_search: chercher {query} sur le web
  shall_weather: consulter la météo{place, select, none {} other { pour {place}}}
  no_search: >-
    Je ne peux pas chercher tant que la recherche web n'est pas configurée dans Settings.
  allow_json: Ajoute json à search.formats dans son settings.yml.
  check_key: Vérifie le réglage braveKey.
  limit_reached: Sa limite est atteinte.
  engines_failed: La recherche a échoué, car des moteurs de SearXNG n'ont pas répondu. Réessaie plus tard.
  found: >-
    La recherche {count, plural, =0 {n'a rien trouvé} one {a trouvé une page} other {a trouvé # pages}}.
  private_page: Cette page est à une adresse privée. Je ne les lis que si le réglage privatePages les mentionne.
  only_http: Je ne lis que les pages http et https sans connexion.
  page_unreachable: Je n'ai pas pu joindre cette page ({code, select, none {pas de réponse} other {{code}}}).
  page_status: Cette page a répondu HTTP {status}.
  not_text: Ce n'est pas une page de texte, donc je ne peux pas la lire.
  redirects: Cette page redirige trop de fois.
  not_address: Ce n'est pas une adresse web.
  no_text: Cette page n'a pas de texte que je puisse lire. Il lui faut peut-être un navigateur.
  page_read: J'ai lu la page sur {host}.
  day_called: "la météo|le temps|les prévisions"
