sentences:
  weather: |
    [<asking>] [<when>] qué (tiempo|clima) (hace|hará|hay|habrá|va a hacer|tenemos|tendremos) [<setting>]
    [<asking>] [cómo (está|estará|va a estar|será)|qué tal [está]|cuál es] <the_report> [<setting>]
    (tiempo|clima) <setting>
    (qué probabilidad[es] hay|hay (probabilidad|posibilidad)[es]|cuál es la probabilidad) de (lluvia|nieve|que (llueva|nieve)) [<setting>]
    se (espera[n]|prevé) (lluvia[s]|nieve|tormenta[s]) [<setting>]
    (tengo que|debo|debería) (ponerme|llevar) [un|una|el|la] (abrigo|chaqueta|guantes|bufanda) <setting>
    [<asking> si] [<when>] ((va a|puede) (llover|nevar|helar|granizar)|llueve|lloverá|nieva|nevará|está (lloviendo|nevando)) [<setting>]
    [<when>] ((hay|habrá|va a haber) (lluvia|nieve|niebla|tormenta[s])|(hace|hará|va a hacer) (sol|buen tiempo)|(está|estará) (nublado|soleado)) [<setting>]
    [cuánto] (hace|hará|va a hacer) [mucho] (frío|calor) <setting>
    [<asking>] (qué temperatura (hace|hará|hay|va a hacer)|cuántos grados (hace|hará|hay)|[cuál es] la temperatura) <setting>
    (necesito|necesitaré|voy a necesitar|llevo|debo llevar) ([un|el] paraguas [<setting>]|[un|una] (abrigo|chaqueta) <setting>)
  elsewhere: y [qué tal] (<setting>|{place:town})|qué tal (<setting>|{place:town})

answers:
  weather_day: "[para] {day:span_words}"

rules:
  span_words: <span>
  the_report: |
    el (tiempo|clima)|[el|la] (pronóstico|previsión) [del (tiempo|clima)|meteorológic(o|a)]
  setting: <where> [<when>]|<when> [<where>]
  where: <place>|aquí|[ahí] [a]fuera|en la calle
  place: (en|para|de) {place:town}
  now: ahora [mismo]|en este momento
  when: <now>|[para|de] {day:span_words}
  part: (por|en) la (mañana|tarde|noche)
  span: |
    {name:days} [<part>]
    esta (mañana|tarde|noche) {count=1}
    [en] los próximos ({count:2..16} días|días {count=3})
    la semana {count=7}
    fin de semana {weekend=true}
  model_span: "[para] {value:span}|{value:today}"
  today: <now> {count=1}
  surely_weather: tiempo|clima|llover[á]|llueve|lloviendo|lluvia|nevar[á]|nieva|nieve|sol|paraguas
  not_place: <span>|<month>|celsius|fahrenheit|grados|español|inglés|general|casa|<function_word>

replies:
  no_place: >-
    No puedo consultar el tiempo hasta que indiques tu localidad en Settings.
  unknown_place: No he encontrado ningún lugar llamado {place}.
  which_day: ¿A qué día te refieres?
  too_far: Solo tengo la previsión de los próximos {days} días.
  report: "{when}: {report}."
  report_in: "{when} en {place}: {report}."
  now: ahora
  today: hoy
  tomorrow: mañana
  on_day: el {day}
  degrees: "{degrees, plural, one {# grado} other {# grados}}"
  wind: viento de {speed} {units, select, imperial {millas} other {kilómetros}} por hora
  high: máxima de {degrees, plural, one {# grado} other {# grados}}
  low: mínima de {degrees, number}
  chance: un {percent} % de probabilidad de {falling, select, snow {nieve} other {lluvia}}
  no_forecast: sin previsión
  weather_service: el servicio del tiempo
  place_finder: el buscador de lugares
  unreachable: No he podido conectar con {service}.
  bad_status: He recibido HTTP {status} al consultar {service}.
  bad_answer: No he entendido lo que ha respondido {service}. Revisa su dirección en los ajustes.
  too_large: Eso ocupa más de {megabytes} MB, que es más de lo que leo.
  sky_clear: cielo despejado
  sky_mostly_clear: cielo poco nuboso
  sky_cloud: algunas nubes
  sky_overcast: cielo cubierto
  sky_fog: niebla
  sky_drizzle: llovizna
  sky_freezing_drizzle: llovizna helada
  sky_light_rain: lluvia débil
  sky_rain: lluvia
  sky_heavy_rain: lluvia intensa
  sky_freezing_rain: lluvia helada
  sky_light_snow: nieve débil
  sky_snow: nieve
  sky_heavy_snow: nieve intensa
  sky_showers: chubascos
  sky_heavy_showers: chubascos fuertes
  sky_snow_showers: chubascos de nieve
  sky_thunder: tormentas
  sky_hail: tormentas con granizo
  shall_read: leer la página {url}
  shall_search: buscar {query} en la web
  shall_weather: consultar el tiempo{place, select, none {} other { en {place}}}
  no_search: >-
    No puedo buscarlo hasta que configures la búsqueda web en Settings.
  allow_json: Añade json a search.formats en su settings.yml.
  check_key: Revisa el ajuste braveKey.
  limit_reached: Se ha alcanzado su límite.
  engines_failed: La búsqueda ha fallado porque hay motores de SearXNG que no han respondido. Inténtalo más tarde.
  found: >-
    La búsqueda {count, plural, =0 {no ha encontrado nada} one {ha encontrado una página} other {ha encontrado # páginas}}.
  private_page: Esa página está en una dirección privada. Solo las leo si figuran en el ajuste privatePages.
  only_http: Solo leo páginas http y https que no piden iniciar sesión.
  page_unreachable: No he podido acceder a esa página ({code, select, none {sin respuesta} other {{code}}}).
  page_status: Esa página ha respondido con HTTP {status}.
  not_text: No es una página de texto, así que no puedo leerla.
  redirects: Esa página redirige demasiadas veces.
  not_address: Eso no es una dirección web.
  no_text: Esa página no tiene texto que pueda leer. Quizá necesite un navegador.
  page_read: He leído la página de {host}.
  day_called: "el tiempo|el clima|la previsión"
