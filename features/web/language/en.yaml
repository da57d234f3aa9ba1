sentences:
  weather: |
    [<asking>] [<what_is>|how is|how's|read [me]|get [me]|what are|what (will|does|would)|how (will|does)|(can|could|may) i (have|get|see|hear)|<wish> [to (see|hear|check)]|<fetch>] <the_report> [<will_be>] [like] [<setting>] [<will_be>] [like]
    <asking> (what|how) <the_report> [<setting>] <will_be> [like] [<setting>]
    (what|how) will be <the_report> [like] [<setting>]
    <when> (<what_is>|how is|how's|what will|how will) <the_report> [<will_be>] [like] [<where>]
    (<what_is>|how is|how's) <the_report> (doing|looking like) [<setting>]
    (is|will) the weather [<where>] [<will_be>] (<warmth>|<sky>|<fair>) [<setting>]
    [<asking>] [<what_is>|how is|how's|what are|what will [be]|what does|can i (have|get)|<wish>|<fetch>] [the|a] !(the) ({day:span_words} ['s]|{day:owning_day}s) <report> [<will_be>] [like] [<where>]
    [<asking>] [<what_is>|how is|how's|<fetch>] [the] !(<function_word>) {place:town} weather [forecast|report] [like] [<when>] {first=true}
    [<asking>] what [(kind|sort|type) of] weather ((can|should) (i|we) expect|(will (i|we)|are we going to) (have|get)|are we (having|expecting|getting)|is (expected|forecast|predicted|coming|it)) [<setting>]
    ((which|what) day[s]|when) (<will_it> <fall>|(<is_it>|will be) <sky>) [<where>] [in] {day:span_words}
    (when|how soon) (<will_it> [next] <fall>|(can|should) (i|we) expect <falling>) [next|again] [<where>] {day=week}
    [<asking> (if|whether)|do you think] <will_it> [still] (<fall> [or <fall>]) [at all|a lot|much] [<setting>] [or not]
    (do you think|<asking> (if|whether)) (it('s| is)|it('ll| will) be|it('s| is) going to be) (<sky> [<setting>]|<warmth> <setting>)
    ((is|are|will) there [be|going to be]|<asking> (if|whether) there (is|will be)|<chance> of|(can|should|do) (i|we) expect|are we (expecting|getting|(going|supposed) to (get|have)|in for|due)|will (i|we) (get|have|see)) [any|a|some] <falling> [<forecast_for>] [<setting>]
    (is|are|any) [any|a] <falling> <forecast_for> [<setting>]
    any <falling> <setting>
    (<chance> [that]|how likely is it [that]) (it will|it('s| is) going to|to) <fall> [<setting>]
    does (it look like|the forecast (call for|show|say)) [any] <falling> [<setting>]
    (is the sun (out|shining)|will the sun (be out|come out|shine)) [<setting>]
    (<is_it>|will the (sky|weather) be) [still] <sky> [or (<sky>|<warmth>)] [<setting>] [or not]
    (<is_it> [very|too|really] <warmth> [or (<warmth>|<sky>)] [[enough] for [a] <clothing>]|how is it !(in|for|at|<when>)|how <warmth> (is it [going to (be|get)]|will it (be|get))|(<what_is>|what will) it [be|going to be] like|will it get <warmth>|how many degrees (is it|will it be)|<is_it> a (nice|<sky>|hot|cold|warm) day) <setting>
    <asking> (how <warmth> it (is|will be)|what the <temperature> (is|will be)) <setting>
    what temperature <is_it> <setting>
    [<asking>] [<what_is>|what will be] ({day:owning_day} ('s|s) <temperature>|[the] (outside|outdoor) temperature [<now>]) [<place>]
    [<asking>] [<what_is>|what will be|what will|what are] [the] <temperature> [<will_be>] [like] <setting>
    [<asking>] (<what_is> the|[the]) current temperature [<setting>]
    <need_i> [take|bring|pack|carry|wear|grab] [an|a|my|the] <rainwear> [with me] [<going_out>] [<setting>] [or not]
    (is|will) (an|a|my) <rainwear> [be] (needed|necessary|required) [<setting>]
    <need_i> [wear|take|bring|put on|pack|carry|grab] [a|my] [warm|heavy|light|winter] (<clothing>|dress (warm[ly]|in layers)|bundle up|wrap up [warm]) [with me] ([<going_out>] [<where>] <when>|outside|outdoors|(if|when|before) i go (out|outside)) [or not]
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
  report: weather [forecast[s]|report[s]|condition[s]|update[s]|prediction[s]|outlook|situation|info[rmation]|details|status]|forecast
  fetch: |
    show|display|find [out]|(pull|bring) up|describe|(tell me|<wish> to know) about|update me on
    [give me] [some] info[rmation] (on|about)
  need_i: (do|will|would) (i|we) (need [to]|have to)|(am i|are we) going to need [to]|(should|shall) (i|we)
  rainwear: umbrella|brolly|rain~(coat|jacket|boots|gear)
  going_out: to (work|school)|(if|when|before) (i|we) (go (out|outside)|leave)
  chance: "[<what_is>|what are|is there] [the|a|any] (chance[s]|probability|likelihood|possibility|odds|risk)"
  forecast_for: expected|predicted|forecast[ed]|likely|coming|on the way|in the forecast
  fair: good|bad|fine|okay|clear|pleasant|wet
  the_report: "[the|a] [current|local|latest|predicted|expected|full|detailed] <report>"
  will_be: |
    is|be|will be|[is] (going to|gonna|supposed to|likely to|expected to) be|[is] looking|look[s]
  will_it: will it|is it [still] (going to|gonna|supposed to|likely to|expected to)|it('ll| will)|it('s| is) going to
  is_it: is it|<will_it> be
  fall: rain|snow|hail|freeze|storm|drizzle
  falling: rain[fall]|snow[fall]|hail|precipitation|fog|frost|showers|[thunder]storm[s]|sun[shine]
  sky: raining|snowing|hailing|drizzling|pouring|rainy|snowy|sunny|cloudy|overcast|foggy|stormy
  # These may be said of a room or an oven, so they need a day or a place.
  warmth: hot|cold|warm|chilly|cool|freezing|nice|dry|mild|frosty
  temperature: "[highest|lowest|high|low|maximum|minimum] temperature[s]|high [and low]|low"
  clothing: jacket|coat|gloves|scarf|shorts|sweater|jumper|sunscreen|sunglasses|hat|boots|mittens|hoodie|sandals|sunblock|dress|t-shirt

  setting: <where> [<when>]|<when> [<where>]|<here> <place> [<when>]
  where: <place>|<here>
  place: (in|for|at) {place:town}
  here: here|outside|outdoors|out [there]|(near|around) (me|here)|(in|for|at) (my|our|the|this) [current|local] (area|town|city|location|region|neighbo[u]rhood)|where i (am|live)|locally
  now: "[right] now|at the moment|currently"
  when: <now>|[for|of|in|during] {day:span_words}|for [the rest of] the day|for now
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
    I can't look up the weather until you set your place in Settings.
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
    I can't look that up until you set up web search in Settings.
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
  day_called: "the weather|the forecast|the weather forecast"
