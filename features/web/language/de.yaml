sentences:
  weather: |
    [<asking>] [wie (ist|wird)|was (sagt|macht)] [denn] [<setting>] <the_report> [<setting>]
    wie sieht [<setting>] <the_report> [<setting>] aus
    (was für [ein]|welches) wetter (ist|wird|haben wir|gibt es|bekommen wir) [<setting>]
    <asking> wie [<setting>] <the_report> [<setting>] (ist|wird)
    (regnet|schneit|hagelt|gewittert) <it> [<setting>] [noch]
    (wird|soll) <it> [<setting>] [noch] (regnen|schneien|hageln|frieren|gewittern)
    (gibt <it>|kommt) [<setting>] [noch] (regen|schnee|nebel|frost|[ein] gewitter)
    scheint [<setting>] die sonne [<setting>]
    wie (hoch|groß) ist die (wahrscheinlichkeit|chance) (für|auf) (regen|schnee) [<setting>]
    (ist|wird) [<setting>] (regen|schnee|frost|[ein] gewitter) (angesagt|vorhergesagt|gemeldet|erwartet|zu erwarten)
    (ist|wird|bleibt) [<setting>] das wetter [<setting>] (gut|schön|schlecht)
    (muss|soll[te]) ich <setting> (eine jacke|einen mantel|handschuhe|eine mütze) (anziehen|mitnehmen)
    (ist|wird) <it> ([<setting>] (sonnig|bewölkt|neblig|regnerisch)|<setting> <warmth>|<warmth> <setting>)
    wie (<warmth>|viel grad) (ist <it>|wird <it>|sind <it>|hat <it>|haben wir) <setting>
    [wie [hoch] ist] [die] (temperatur <setting>|(außentemperatur|regenwahrscheinlichkeit) [<setting>])
    (brauch[e] ich|brauchen wir) ([<setting>] [einen] [regen]schirm|<setting> (eine jacke|einen mantel|handschuhe))
    soll ich [<setting>] einen [regen]schirm mitnehmen
  elsewhere: und [was ist mit|wie ist <it>] (<setting>|{place:town})|was ist mit (<setting>|{place:town})

answers:
  weather_day: "[für] {day:span_words}"

rules:
  span_words: <span>
  it: es|'s
  the_report: "[das|der|den|die] [aktuelle[n|s]] (wetter[bericht|vorhersage|aussichten|prognose]|vorhersage)"
  warmth: warm|kalt|heiß|kühl|schön
  setting: <where> [<when>]|<when> [<where>]
  where: <place>|hier|draußen|bei (uns|mir)
  place: (in|für|auf) {place:town}
  now: jetzt [gerade]|gerade|aktuell|im moment|zurzeit
  when: <now>|[für|von] {day:span_words}
  part: "[am] (früh|morgen|vormittag|mittag|nachmittag|abend|nacht)"
  span: |
    {name:days} [<part>]
    [in] (die|den) (nächsten|kommenden) ({count:2..16} tage[n]|tage[n] {count=3})
    die woche {count=7}
    [das] wochenende {weekend=true}
  model_span: "[für] {value:span}|{value:today}"
  today: <now> {count=1}
  surely_weather: wetter[bericht|vorhersage|aussichten|prognose]|regn(et|en)|schnei(t|en)|regen[schirm]|schnee|sonne|sonnig
  not_place: <span>|<month>|celsius|fahrenheit|grad|deutsch|englisch|ordnung|zukunft|kürze|<function_word>

replies:
  no_place: >-
    Das Wetter kann ich erst nachsehen, wenn du unter „Settings“ deinen Ort einstellst.
  unknown_place: Einen Ort namens {place} habe ich nicht gefunden.
  which_day: Welchen Tag meinst du?
  too_far: Ich habe die Vorhersage nur für die nächsten {days} Tage.
  report: "{when}: {report}."
  report_in: "{when} in {place}: {report}."
  now: jetzt
  today: heute
  tomorrow: morgen
  on_day: am {day}
  degrees: "{degrees, number} Grad"
  wind: Wind mit {speed} {units, select, imperial {Meilen} other {Kilometern}} pro Stunde
  high: höchstens {degrees, number} Grad
  low: mindestens {degrees, number} Grad
  chance: "{percent} % {falling, select, snow {Schneewahrscheinlichkeit} other {Regenwahrscheinlichkeit}}"
  no_forecast: keine Vorhersage
  weather_service: Wetterdienst
  place_finder: Ortssuche
  unreachable: "{service} ist nicht erreichbar."
  bad_status: "{service} hat mit HTTP {status} geantwortet."
  bad_answer: "{service} hat unverständlich geantwortet. Prüfe die Adresse in den Einstellungen."
  too_large: Das sind über {megabytes} MB, und so viel lese ich nicht.
  sky_clear: klarer Himmel
  sky_mostly_clear: überwiegend klarer Himmel
  sky_cloud: einige Wolken
  sky_overcast: bedeckter Himmel
  sky_fog: Nebel
  sky_drizzle: Nieselregen
  sky_freezing_drizzle: gefrierender Nieselregen
  sky_light_rain: leichter Regen
  sky_rain: Regen
  sky_heavy_rain: starker Regen
  sky_freezing_rain: gefrierender Regen
  sky_light_snow: leichter Schneefall
  sky_snow: Schneefall
  sky_heavy_snow: starker Schneefall
  sky_showers: Schauer
  sky_heavy_showers: starke Schauer
  sky_snow_showers: Schneeschauer
  sky_thunder: Gewitter
  sky_hail: Gewitter mit Hagel
  shall_read: die Seite {url} lesen
  shall_search: im Web nach {query} suchen
  shall_weather: das Wetter{place, select, none {} other { für {place}}} abrufen
  no_search: >-
    Das kann ich erst nachschlagen, wenn du unter „Settings“ die Websuche einrichtest.
  allow_json: Trage json unter search.formats in der settings.yml ein.
  check_key: Prüfe die Einstellung braveKey.
  limit_reached: Das Limit ist erreicht.
  engines_failed: Die Suche ist fehlgeschlagen, weil Suchmaschinen von SearXNG nicht geantwortet haben. Versuch es später noch einmal.
  found: Die Suche hat {count, plural, =0 {nichts} one {eine Seite} other {# Seiten}} gefunden.
  private_page: Diese Seite liegt an einer privaten Adresse. Solche lese ich nur, wenn die Einstellung privatePages sie nennt.
  only_http: Ich lese nur http- und https-Seiten ohne Anmeldung.
  page_unreachable: Die Seite war nicht erreichbar ({code, select, none {keine Antwort} other {{code}}}).
  page_status: Die Seite hat mit HTTP {status} geantwortet.
  not_text: Das ist keine Textseite, also kann ich sie nicht lesen.
  redirects: Die Seite leitet zu oft weiter.
  not_address: Das ist keine Webadresse.
  no_text: Die Seite hat keinen Text, den ich lesen kann. Vielleicht braucht sie einen Browser.
  page_read: Ich habe die Seite auf {host} gelesen.
  day_called: "das Wetter|die Wettervorhersage|den Wetterbericht"
