# Days, times of day and schedules. Other files use day, days, clock, when and when_alone.
rules:
  weekday: |
    sunday|sun => 0
    monday|mon => 1
    tuesday|tue[s] => 2
    wednesday|wed => 3
    thursday|thu[r|rs] => 4
    friday|fri => 5
    saturday|sat => 6
  # "Sun", "wed" and "sat" are also words, so a weekday by itself is written out.
  full_weekday: "!(sun|mon|wed|sat) {value:weekday}"
  month: |
    january|jan => 1
    february|feb => 2
    march|mar => 3
    april|apr => 4
    may => 5
    june|jun => 6
    july|jul => 7
    august|aug => 8
    september|sep[t] => 9
    october|oct => 10
    november|nov => 11
    december|dec => 12
  year: |
    {value:written_year}
    two thousand [and] {b:1..99} => 2000 + $b
    {a:19..20} {b:10..99} => $a * 100 + $b
  unit: |
    day[s] => day
    week[s] => week
    fortnight[s] => fortnight
    month[s] => month
    year[s] => year
  amount: "{value:whole}|(a|an) {value=1}|[a] couple [of] {value=2}"
  turn: |
    this [coming]|[the] coming => 0
    next => 1
    last => -1
  nth: |
    {value:ordinal}
    last|final => -1
  holiday: |
    (christmas|xmas) [day] {holiday=Christmas Day} {country=US}
    (christmas|xmas) eve {holiday=Christmas Eve} {country=US}
    boxing day {holiday=Boxing Day} {country=GB}
    new year['s] [day] {holiday=New Year's Day} {country=US}
    new year['s] eve {holiday=New Year's Eve} {country=US}
    easter [sunday|day] {holiday=Easter Sunday} {country=GB}
    easter monday {holiday=Easter Monday} {country=GB}
    good friday {holiday=Good Friday} {country=GB}
    palm sunday {holiday=Easter Sunday} {country=GB} {days=-7}
    (easter|holy) saturday {holiday=Easter Sunday} {country=GB} {days=-1}
    (maundy|holy) thursday {holiday=Maundy Thursday} {country=DE}
    ash wednesday {holiday=Ash Wednesday} {country=DE}
    (shrove tuesday|pancake day|mardi gras) {holiday=Shrove Tuesday} {country=DE}
    ascension day {holiday=Ascension Day} {country=DE}
    (pentecost|whit~sun[day]) {holiday=Pentecost} {country=DE}
    whit monday {holiday=Whit Monday} {country=DE}
    all saints [day] {holiday=All Saints' Day} {country=DE}
    hallowe'en {holiday=Halloween} {country=US}
    [st|saint] valentine['s] [day] {holiday=Valentine's Day} {country=US}
    (st|saint) (patrick|paddy)['s] day {holiday=St. Patrick's Day} {country=US}
    (bonfire|guy fawkes) night {month=11} {date=5}
    april fool['s] [day] {month=4} {date=1}
    may day {month=5} {date=1}
    groundhog day {holiday=Groundhog Day} {country=CA}
    canada day {holiday=Canada Day} {country=CA}
    bastille day {holiday=Bastille Day} {country=FR}
    thanksgiving [day] {holiday=Thanksgiving} {usualCountry=US}
    black friday {holiday=Day after Thanksgiving Day} {country=US}
    mother['s] day {holiday=Mother's Day}
    mothering sunday {holiday=Mother's Day} {country=GB}
    father['s] day {holiday=Father's Day}
    labor day {holiday=Labour Day} {country=US}
    labour day {holiday=Labour Day}
    independence day {holiday=Independence Day} {usualCountry=US}
    memorial day {holiday=Memorial Day} {country=US}
    veteran['s] day {holiday=Veterans Day} {country=US}
    columbus day {holiday=Columbus Day} {country=US}
    president['s] day {holiday=Washington's Birthday} {country=US}
    (martin luther king [jr|junior]|mlk) day {holiday=Martin Luther King Jr. Day} {country=US}
    juneteenth {holiday=Juneteenth} {country=US}

  in_year: "[of|in|on] ({year}|{yearsAhead:turn} year)"
  of_month: (of|in) ({month} [<in_year>]|{monthsAhead:turn} month|the month)
  any_date: "{date:ordinal}|{date:1..31}"
  # A date such as 3/4 has two readings, so it is never acted on.
  calendar_date: |
    {month} [the] <any_date> [<in_year>]
    [the] <any_date> [[day] of] {month} [<in_year>]
    <iso_date>
    ({month:1..12} / {date:1..31}|{date:1..31} / {month:1..12}) [/ {year:written_year}]
    <dotted_date>
  named_day: |
    today {days=0}
    (tomorrow|tmrw) {days=1}
    yesterday {days=-1}
    [the] day after tomorrow {days=2}
    [the] day before yesterday {days=-2}
    [{turn}|the] {weekday:full_weekday}
    [{weekday}] <calendar_date>
    ([{weekday}] the|{weekday}) {date:ordinal}
    [the] {date:ordinal} [day] (of ({monthsAhead:turn} month|the month))
    [the] (last day|end) <of_month> {date=-1}
    [the] {nth} ({weekday}|(week|work|working|business)~day {workday=true}) <of_month>
    {weekday} [of] {weeksAhead:turn} week
    {weeksAhead:turn} week ['s|on] {weekday}
    [this|next] <holiday> [<in_year>]
  day: |
    # In "turn the heating on tomorrow", the "on" is the verb's.
    [on !(today|tomorrow|tmrw|yesterday|next|the day)] <named_day>
    (in|after) {count:amount} {unit} [time]
    {count:amount} {unit} (from now|from today)
    {count:amount} {unit} (ago|back) {sign=-1}
    [on] ({count:amount}|the {count=1}) {unit} (from !(today)|after !(tomorrow)|before !(yesterday) {sign=-1}) <named_day>
    [on] a {unit} (on|after) <named_day> {count=1}
  stretch: |
    [over|at|on|during] (the|{weeksAhead:turn}) weekend {stretch=weekend}
    [all|during] {weeksAhead:turn} week {stretch=week}
    [the] week after next {stretch=week} {weeksAhead=2}
    [the] rest of (the|this) {stretch:unit}
    [all|during] {monthsAhead:turn} month {stretch=month}
    (in|during|throughout) {month} [<in_year>] {stretch=month}
  days: "{value:day}|{value:stretch}"

  half: |
    a~m => am
    p~m => pm
  part: |
    morning => morning
    afternoon => afternoon
    evening => evening
    night => night
  in_part: |
    in the {value:part}
    at night => night
    at lunch[~time] => noon
  named_hour: |
    [12|twelve] (noon|midday) {hour=12} {exact=true}
    [12|twelve] midnight {hour=24} {exact=true}
  hour: "!(<padded_hour>) {hour:1..12}"
  minutes: "!(<comma>) ({minute:10..59}|(oh|o|zero) {minute:1..9}|!(<whole_words>) {minute:two_digits})"
  offset: |
    ([a] quarter {past=15}|half {past=30}|{past:1..30} [minute[s]]) (past|after)
    ([a] quarter {before=15}|{before:1..30} minute[s]|{before:fives}) (to|till|before)
  fives: |
    5|five => 5
    10|ten => 10
    20|twenty => 20
    25|twenty five => 25
  # These cannot be anything but a time.
  plain_clock: |
    <named_hour>
    <written_clock> [{half}]
    (<hour> [<minutes>]|<padded_hour>|<dotted_clock>|<compact_clock>|{hour:13..23}) [o'clock] {half}
    (oh|zero) {hour:1..9} (hundred|<minutes>) ({half}|hours {exact=true})
    {hour:1..23} o'clock
    <offset> (<hour> [o'clock] [{half}]|<named_hour>)
  # These are a time only after "at".
  number_clock: |
    <hour> [<minutes>]
    <dotted_clock>
    half <hour> {past=30}
    (<compact_clock>|{hour:13..23} (hundred|<minutes>)) hours {exact=true}
  # These are a time only where nothing else could stand. "At 425" may be how hot the oven is.
  loose_clock: <compact_clock>|{hour:13..23} [hundred|<minutes>]
  clock: |
    (<plain_clock>|<number_clock>) [{part:in_part}] [sharp|on the dot]
  lone_clock: |
    <plain_clock> [{part:in_part}] [sharp|on the dot]
    <number_clock> {part:in_part}
  any_clock: |
    (<plain_clock>|<number_clock>|<loose_clock>) [{part:in_part}] [sharp]
  at: (at|@) [about|around|exactly]|around|round about
  more_clocks: "[<list_comma> [at] {clocks+:clock}]... and [again] [at] {clocks+:clock}"

  weekday_item: |
    {weekdays+:weekday}
    {weekdays+:weekday}s
    {firsts+:weekday}[s] (to|through|thru|till) {lasts+:weekday}[s]
    (week|work|working|business|school)~day[s] {firsts+=1} {lasts+=5}
    weekend[s] [day[s]] {firsts+=6} {lasts+=0}
  weekday_set: <weekday_item> [[and|&] [on|every] <weekday_item>]...
  habitual: |
    <weekday>s|(week|work|working|business|school)~days|weekends|<weekday> (to|through|thru) <weekday>
    (<weekday>|weekday|weekend) <part>s
  every: (every|each) [single]
  step: "{every:whole}|(other|second|2nd) {every=2}|third {every=3}"
  times: |
    once|one time => 1
    twice => 2
    {value:2..1000} times
  brief: "!(<amount> <unit>) {value:duration}"
  day_list: |
    {days+:day} [[<list_comma> {days+:day}]... and {days+:day}]
    {days+:day} [<list_comma> {days+:bare_date}]... and {days+:bare_date}
  bare_date: "{date:ordinal}|[the] last [day] {date=-1}"
  counted: |
    {nths+:nth} [and [the] {nths+:nth}] ({weekday}[s]|(week|work|working|business)~day {workday=true})
  month_days: |
    <counted>
    {days+:bare_date} [day] [[<list_comma> [the] {days+:bare_date}]... and [the] {days+:bare_date} [day]]
  monthly: (of|in) <every> [<step>] month[s] {unit=month}
  # A limit on a repeat. Next to a subject, it may belong to either.
  bound: |
    (until|till|til|through|thru|up (to|until)|ending [on]) [and including] {until:days}
    ((starting|beginning) [from]|from|as of) {from:days}
    from !(<weekday> to <weekday>) {from:days} to {until:days}
    for {lasts:amount} {lastsUnit:unit}
    for {lastsSeconds:brief}
    [for] {count:times} !(daily|weekly|monthly|yearly) [in (all|total)]
  piece: |
    <day_list> [{part}]
    {days+:stretch}
    tonight {today=true} {part=night}
    this {part} {today=true}
    {part:in_part}
    <at> {clocks+:clock} [<more_clocks>]
    {clocks+:lone_clock} [<more_clocks>]
    (in|after) [about|around|another|exactly] {inSeconds:brief} [time|from now]
    {inSeconds:brief} from now
    <every> [<step>] {unit}
    (once|(one|1) time) (a|per|every|each) {unit}
    !(once|one) {timesADay:times} ((a|per|every|each) day|daily) {unit=day}
    [once|(one|1) time] (daily|everyday) {unit=day}
    nightly {unit=day} {part=night}
    weekly {unit=week}
    fortnightly {unit=fortnight}
    monthly {unit=month}
    (quarterly|<every> quarter) {unit=month} {every=3}
    (yearly|annually) {unit=year}
    <every> [other {every=2}] {parts+:part} [and [every] {parts+:part}] {unit=day}
    <every> [other {every=2}] {weekdays:weekday_set} [{part}[s]]
    [on|at|from] !(!(<habitual>)) {weekdays:weekday_set} [{part}[s]]
    (during the week|on week~nights {part=night}) {weekdays:workweek}
    [on] [the] <month_days> <monthly>
    <every> <month_days> (of|in) (the|a) month {unit=month}
    <every> !((second|2nd|third|3rd|fourth|4th) <weekday>) <month_days> {unit=month}
    on the <counted>
    on the last day {days+:last_date}
    [at] [the] end <monthly> {days+:last_date}
    <every> {days+:yearly_day} {unit=year}
    <every> ({everySeconds:brief}|hour {everySeconds=3600}|minute {everySeconds=60}|half hour {everySeconds=1800})
    (hourly|once (an|every|per) hour) {everySeconds=3600}
    <every> other hour {everySeconds=7200}
    (from {fromClock:clock} (to|until|till)|between {fromClock:clock} and) {untilClock:clock}
    (starting [at|from]|from) {fromClock:clock}
    (until|till) {untilClock:clock}
    <bound>
    (for|over) the next ({lasts:amount}|{lasts=1}) {lastsUnit:unit}
    for the next ({lastsSeconds:brief}|hour {lastsSeconds=3600})
    for the next {count:2..100} ({weekdays:weekday_set}|{part}s {unit=day})
    (except|but|excluding|apart from|not) [not|for] ([on|at] [the] {exceptWeekdays:weekday_set}|!([on|at] [the] <weekday_set>) <exceptions>|[on] {except+:dated})
  exceptions: "{except+:days} [and {except+:days}]"
  dated: "{weekday} <calendar_date>"
  yearly_day: <calendar_date>|<holiday>
  workweek: "{firsts+=1} {lasts+=5}"
  last_date: "{date=-1}"
  # With its own "at", "on" or "in", so that it can stand anywhere in a sentence.
  when: "{pieces+:piece}..."
  loose_piece: "[<at>] {clocks+:any_clock} [<more_clocks>]|{clocks+:any_clock} {part}"
  # Where only a time can stand: after "for", as an answer, or as a tool's argument.
  when_alone: |
    ([for|on] {pieces+:piece})...
    [[for|on] {pieces+:piece}]... [for|on] {pieces+:loose_piece} [[for|on] {pieces+:piece}]...
    {pieces+:shift}
  shift: |
    [by] {bySeconds:duration} (later|earlier {sign=-1}|sooner {sign=-1})
