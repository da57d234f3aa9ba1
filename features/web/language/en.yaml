sentences:
  weather: |
    [<asking>] [<what_is>|how is|how's|read [me]|get [me]|what are|what (will|does|would)|how (will|does)|can i (have|get)|<wish>] <the_report> [<will_be>] [like] [<setting>] [<will_be>] [like]
    <asking> (what|how) <the_report> [<setting>] <will_be> [like] [<setting>]
    what will be <the_report> [<setting>]
    [<asking>] [<what_is>|what are|what will be] [the] !(the) ({day:span_words} ['s]|{day:owning_day}s) <report> [<where>]
    [<asking>] [<what_is>|how is|how's] [the] !(<function_word>) {place:town} weather [forecast|report] [like] [<when>] {first=true}
    what (weather|kind of weather) ((can|should) (i|we) expect|will (i|we) (have|get)|is expected) [<setting>]
    ((which|what) day[s]|when) (<will_it> <fall>|(<is_it>|will be) <sky>) [<where>] [in] {day:span_words}
    [<asking> (if|whether)] <will_it> [still] <fall> [at all] [<setting>]
    ((is|are|will) there [be|going to be]|<what_is> the (chance|probability) of|(can|should) (i|we) expect|any chance of) [any|a] <falling> [<setting>]
    (<is_it>|will the (sky|weather) be) [still] <sky> [<setting>]
    (<is_it> [very|too] <warmth> [[enough] for [a] <clothing>]|how is it !(in|for|at|<when>)|how <warmth> (is it [going to (be|get)]|will it (be|get))|(<what_is>|what will) it [be] like) <setting>
    [<asking>] [<what_is>|what will be|what will|what are] [the] <temperature> [<will_be>] <setting>
    [<asking>] (<what_is> the|[the]) current temperature [<setting>]
    (do i need|will i need|am i going to need|should i) [to] [take|bring|pack|carry] [an|a|my] (umbrella|rain~coat) [with me|to (work|school)] [<setting>]
    (do i need|will i need|should i) [to] [wear|take|bring|put on] [a|my] (<clothing>|dress (warm[ly]|in layers)) [with me|to (work|school)] [<where>] <when>
    [<asking>] <what_is> the (wind speed|wind like) [<here>|<place>] [<now>]
    (is it|how) windy [is it] [<here>|<place>] [<now>]
  elsewhere: |
    ([and] (what|how) about|and) (<setting>|{place:town})

answers:
  weather_day: "[for] {day:span_words}"

rules:
  span_words: <span>
  # It is often typed with no apostrophe before its s.
  owning_day: today|tonight|tomorrow|week|weekend|(this|next) week
  report: weather [forecast|report|condition[s]|update|prediction[s]|outlook|situation]|forecast
  the_report: "[the] [current|local|latest|predicted|expected] <report>"
  will_be: |
    is|be|will be|[is] (going to|gonna|supposed to|likely to|expected to) be|[is] looking|look[s]
  will_it: will it|is it [still] (going to|gonna|supposed to|likely to|expected to)|it will|it('s| is) going to
  is_it: is it|<will_it> be
  fall: rain|snow|hail|freeze|storm|drizzle
  falling: rain|snow|fog|frost|showers|[thunder]storm[s]|sun[shine]
  sky: raining|snowing|rainy|snowy|sunny|cloudy|overcast|foggy|stormy
  # These may be said of a room or an oven, so they need a day or a place.
  warmth: hot|cold|warm|chilly|cool|freezing|nice|dry
  temperature: "[highest|lowest|high|low|maximum|minimum] temperature[s]|high [and low]|low"
  clothing: jacket|coat|gloves|scarf|shorts|sweater|jumper|sunscreen|sunglasses|hat|boots|dress|t-shirt

  setting: <where> [<when>]|<when> [<where>]|<here> <place> [<when>]
  where: <place>|<here>
  place: (in|for|at) {place:town}
  here: here|outside|outdoors|out [there]|(near|around) (me|here)|(in|for) (my|our|the|this) (area|town|city|location|region)
  now: "[right] now|at the moment|currently"
  when: <now>|[for|of|in|during] {day:span_words}|for the day
  part: "[in the] (morning|afternoon|evening)|[at] night"
  # The days of a forecast: those with a name, or a count from today. The forecast is by the day.
  span: |
    {name:days} [<part>]
    ([later] (tonight|this (morning|afternoon|evening))|later [today]) {count=1}
    [over] [the] (next|coming) ({count:2..16} days|(few|couple of) days {count=3}|two weeks {count=14})
    {count:2..16} day
    ([the] (week [ahead]|(up~coming|coming) week)|weekly|(1|one) week) {count=7}
    weekend {weekend=true}
  # What a model may give for a day.
  model_span: "[for] {value:span}|{value:today}"
  today: <now> {count=1}
  surely_weather: weather|<fall>|<falling>|<sky>|umbrella|windy
  not_place: <span>|<month>|celsius|fahrenheit|kelvin|degrees|english|german|spanish|french|general|detail|<function_word>

replies:
  no_place: >-
    I can't look up the weather until you set your place, with: sayso config set place "your town".
  unknown_place: I couldn't find a place called {place}.
  which_day: Which day do you mean?
  too_far: I only have the forecast for the next {days} days.
  report: "{when}: {report}."
  report_in: "{when} in {place}: {report}."
  now: now
  today: today
  tomorrow: tomorrow
  on_day: on {day}
  degrees: "{degrees, number} degrees"
  wind: wind at {speed} {units, select, imperial {miles} other {kilometres}} an hour
  high: a high of {degrees, number} degrees
  low: a low of {degrees, number}
  chance: >-
    {percent, plural, =8 {an} =11 {an} =18 {an} other {{tens, select, 8 {an} other {a}}}} {percent}% chance of
    {falling, select, snow {snow} other {rain}}
  no_forecast: no forecast
  weather_service: the weather service
  place_finder: the place finder
  unreachable: I couldn't reach {service}.
  bad_status: I got HTTP {status} from {service}.
  bad_answer: I couldn't understand the answer of {service}. Check its address in the settings.
  too_large: That is over {megabytes} MB, which is more than I read.
  sky_clear: clear skies
  sky_mostly_clear: mostly clear skies
  sky_cloud: some cloud
  sky_overcast: overcast skies
  sky_fog: fog
  sky_drizzle: drizzle
  sky_freezing_drizzle: freezing drizzle
  sky_light_rain: light rain
  sky_rain: rain
  sky_heavy_rain: heavy rain
  sky_freezing_rain: freezing rain
  sky_light_snow: light snow
  sky_snow: snow
  sky_heavy_snow: heavy snow
  sky_showers: showers
  sky_heavy_showers: heavy showers
  sky_snow_showers: snow showers
  sky_thunder: thunderstorms
  sky_hail: thunderstorms with hail
  shall_read: read the page {url}
  shall_search: search the web for {query}
  shall_weather: look up the weather{place, select, none {} other { in {place}}}
  no_search: >-
    I can't look that up until you set up web search, with: sayso config set searxngUrl, or sayso config set braveKey.
  allow_json: Add json to search.formats in its settings.yml.
  check_key: Check the braveKey setting.
  limit_reached: Its limit was reached.
  engines_failed: The search failed, because {count} of SearXNG's engines did not answer. Try again later.
  found: The search found {count, plural, =0 {nothing} one {# page} other {# pages}}.
  private_page: That page is at a private address. I read those only if the privatePages setting lists them.
  only_http: I read only http and https pages that need no login.
  page_unreachable: I couldn't reach that page ({code, select, none {no answer} other {{code}}}).
  page_status: That page answered HTTP {status}.
  not_text: That isn't a page of text, so I can't read it.
  redirects: That page redirects too many times.
  not_address: That is not a web address.
  no_text: That page has no text that I can read. It may need a browser.
  page_read: I read the page at {host}.
