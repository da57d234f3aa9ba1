sentences:
  time: |
    [<asking>] [what] (time|hour) [of day] <is_it> [<now>] [<where>] [<now>]
    [<asking>] (<the> time|time !(!(<now>|in))) [of day] [is] [<now>] [<where>] [<now>]
    <asking> (time|the hour) [<now>] [<where>]
    [<asking>] <what_is> [the] [current] time (for|at) {place} [<now>]
    [<asking>] <what_is> [the] [current] !(!([<word>]... time)) {place} [<now>]
    (do you have|have you got|can i (have|get)|<wish>) the [current] time [<now>] [<where>]
    (in {place}|<now>) (what time is it|<what_is> the time) [<now>]
    what time (do you have|have you got|do you make it)
    (<what_is>|what does) the clock say
    how late is it [<now>] [<where>]
    time
  date: |
    [<asking>] (what|which) (<day_word>|month|year) (<is_it>|are we (on|in)|is today|today is|is this) [today] [<now>] [<where>] [<now>]
    [<asking>] (<the> <day_word>|date) [is] [[for|of] today] [<now>] [<where>]
    [<asking>|<wish> [to (get|have)]|do you have|can i (have|get)] [<what_is>|what] today['s] [full] <day_word> [is]
    <what_is> [it] today
    (do you have|can i (have|get)|<wish>) the date [today]
    today ['s date] is what [<day_word>]
    is (it|today) [a] <weekday> [today]
    is !(it|today) {date:some_day} [on] [a] <weekday>
    [<asking>] (what|which) <day_word> (<will_be>|is|does|will) {date:some_day} [(fall|land|be|come) [on]|on]
    [<asking>] (what|which) <day_word> {date:some_day} (is|falls on|will be) [on]
    [<asking>|<wish>] [<what_is>|what will be] [the] <day_word> (for|of|!(after|before|for|of)) !(today) {date:some_day}
    <asking> the <day_word> it will be {date:some_day}
    [<asking>] what the <day_word> (is|will be) {date:some_day}
    [<asking>] what will the <day_word> be {date:some_day}
    [<asking>] (what|which) <day_word> (was [it]|did) {date:past_day} [fall on|on]
    [<asking>] what was the <day_word> {date:past_day}
    [<asking>] [<what_is>|what was|what [will|would]] !(today) {date:some_day} 's <day_word> [is|[will] be]
    {date:some_day} (what (<day_word> will it be|will the <day_word> be)|(is|falls) [on] (what|which) <day_word>)
    [<asking>] when (is|'s) {date:some_day}
  time_and_date: "[<asking>] [<the>] (time and date|date and time) [<now>|[for] today] [<where>]"
  days_until: |
    [<asking>] how (many [more] (days|sleeps)|long) [is it|are there|are|is] [left] (until|till|til|to|before|for) {date:some_day}
    [<asking>] how (many days|long) [has it been|is it|have passed] since {date:some_day} {past=true}
    days (until|till) {date:some_day}
  elsewhere: (and|[and] (what|how) about) [in] {place}

answers:
  time_place: "[near|in] {place}"
  time_day: "{date:some_day}"

rules:
  now: "[right] now|currently|exactly|at the moment"
  where: "[over] (in|on) {place}"
  is_it: is it|it is|would it be
  the: (<what_is>|what !(time|<day_word>)) [the] [<current>]|the [<current>]|<current>
  current: current|exact|local|present|full
  day_word: day of the (week|month)|weekday|day and date|month and day|date|day
  will_be: will it be|it will be|is it (going to|gonna) be|is it|it is
  here: here|home|local
  # The English names of places that this language calls something else. Countries are known already.
  place_name: ""

replies:
  time: It's {time}{weekday}{where}.
  clock: "{hour12}:{mm} {isMorning, select, true {AM} other {PM}}"
  on_weekday: on {weekday}
  in_place: in {place}
  varies: in {city}, but it varies across {place}
  date: "{tense, select, past {That was} future {That's} other {It's}} {date}{where}."
  days: "{count, plural, one {# day} other {# days}} {tense, select, past {since} other {until}} {date}."
  today: That's today, {date}.
  unknown_place: I don't know the time zone of {place}. Which large city is it near?
  unknown_day: I can't place "{date}". Which date do you mean?
