sentences:
  set: "{reminder}"
  routine: "{routine}"
  before: |
    <remind> [(of|about) (it|that)] {lead:length} (before [it|that] [starts]|beforehand|ahead [of time]|in advance)
    <remind> {lead:length} (before|ahead of) [the|my|our] {event:text} [{day:timing}] [starts]
    <remind> (of|about) [the|my|our] {event:text} [{day:timing}] {lead:length} (before|beforehand|ahead [of time]|in advance)
  list: |
    [<asking>] (what|which|how many) {which:naming} (<have>|are there|are [there] (set|upcoming|coming up|on|active|scheduled)) [<now>] [{during:loose_timing}]
    [<asking>] (what|which) {which:naming} (i have [got|set]|i've (got|set)) [set] [{during:loose_timing}]
    (list|show [me]|read [me|out]|tell me [about]|give me|provide [me]|check [on|out]|review|display|report|confirm|see|let me (know|see)|what are|<want_to> (see|know|check|hear)) [a list of] {which:naming} [time[s]|timing[s]|setting[s]|status] [<are_set>] [<now>] [{during:loose_timing}]
    (do i have|have i got|are there|is there|(did|have) (i|you) set) {which:naming} [<now>]
    (is|are) {which:naming} [still] (set|on|active) [{during:loose_timing}]
    [<asking>] (if|whether) (i have [set]|i set|there (is|are)) {which:naming}
    [<asking>] (when|[at|for] what time[s]) (is|'s|are|does|do|will|(did|have) (i|you) set|do i have) {which:naming} [set [for|to|at]|(go|going) off|ring|due] [{during:loose_timing}]
    [<asking>] (when|what time) {which:naming} (is|are) [set [for|to]] [{during:loose_timing}]
    [<asking>] <what_is> [the time (of|for)] !(a|an) {which:naming} [time|set (for|to|at)]
    !(!([my|the] (next|upcoming|current|any))) {which:naming}
    [<asking>] (<what_on> (on|in)|<read_out> [(<what_on>|everything|the (items|things)) (on|in)]) <as_list> [back] [to me]
  cancel: |
    [<want_to>] (cancel|delete|remove|clear|erase|scrap|get rid of) ({which:naming}|<it>)
    i (no longer|don't|do not) need {which:naming} any~more
    (stop|quit) reminding me (to|about) {topic:text}
  switch_off: |
    [<want_to>] ((turn|switch|shut) off|disable|deactivate) {which:naming}
    (turn|switch|shut) {which:naming} off
  skip: |
    [<want_to>] skip ({which:naming}|<it>|{day:day_alone})
    (cancel|delete) !(!(<days> 's)) {day:day_alone}
  move: |
    [<want_to>] (move|change|reschedule|push|switch|reset|shift|postpone) <target> [back|forward] (to|for|until) {when:new_timing} [instead]
    make <target> {when:new_timing} [instead]
    <correction> {when:new_timing} [instead] {it=true}
    (move|push|set) <target> {when:shifting}
  snooze: |
    (snooze [it|that|[the|my|that] <kind>]|remind me again) [[for|until|till] [another] ({when:loose_timing}|{when:length})]

answers:
  reminder_when: "[make it|let's say|how about|say] ({when:loose_timing}|{when:length}) [instead|then]"
  reminder_text: "([it's] (to|about)|that|!([it's] (to|about)|that|<correction>|<retiming>|<order>|<firm_no>|<firm_yes>|<soft_yes>|<call_off>|nothing|thanks)) {subject}"

rules:
  # `before` is a time that stands apart from the subject, and `beside` one that could be a part of it.
  reminder: |
    [{before+:timing}] <remind> [{before+:timing}] [<about>]
    [{before+:timing}] <new_reminder> [{before+:loose_timing}] [<about>|(for !(<when_alone>)|<comma> !(<link>|<piece>)|saying|called) {subject} [{beside:timing}]]
    [{before+:timing}] (remind me|<new_reminder>) {before+:timing} of {subject}
    remind me of {subject} {beside:timing}
    {before+:timing} (tell me to {subject}|remind me of {subject})
    tell me ({before+:timing} to {subject}|to {subject} {beside:timing})
    [{before+:timing}] <wake> [[to] {before+:loose_timing}] [(labelled|labeled|called|named|to !(<whole>)|for !(<when_alone>)) {subject}] {alarm=true}
    (<want_to> (wake|get) up|<wish> to be (woken [up]|up)|alert me !((in|after) <duration>)|alarm [set]) [by] {before+:loose_timing} {alarm=true}
    <set> alarms {before+:loose_timing} {alarm=true}
    <set> (a|an|my) {before+:loose_timing} <alarm> [{before+:loose_timing}] {alarm=true}
  link: to|about|that|of
  about: |
    (to !(<whole>)|about|[that] i (need|have) to) {subject} [{beside:timing}]
    that !(i (need|have) to) {subject} {clause=true}
  set: "[<want_to>] (set [up]|create|make|add|schedule|put [on|in]|start|give) [me]|<wish>|(can|could) i (have|get)"
  remind: remind me|<wish> to be reminded|don't let me forget
  new_reminder: (<set> [a|an|another] [new]|new) reminder [for me]|reminder !(!(<link>|<when_alone>))
  alarm: "[wake~up] alarm [clock]|wake~up call"
  wake: (wake me [up]|get me up|<set> [a|an|the|my|another] [new] <alarm> [set] [for me]) [to (go off|ring|wake me [up])]
  routine: |
    !(on <weekday_set> <routine_verb>) {when:timing} [<polite>] !(!(<routine_verb>)) {request} {leads=true}
    !(!(<routine_verb>)) !(<booking>) {request} !(on) {when:timing}
  routine_verb: |
    tell me !(to)|give me|brief me|read|show|say|<what_is>|what are|check|look up|search|summari(s|z)e|list|add|put|clear|empty
    remove|set|start|turn|switch|send|play|open|close|lock|run
  # With the schedule last and no time of day, only these ask for a routine.
  reporting: tell me|give me|read
  # A routine that starts with one of these is given only tools that read.
  reading: <reporting>|list|show|say|check|look up|search|summari(s|z)e
  not_routine: alarm[s]|remind[er[s]]|routine[s]
  # A routine may read it, but a repeating entry in it is no routine.
  calendar: calendar
  # "Add yoga every Monday at six" books something that repeats. Only a list makes the adding itself repeat.
  booking: (add|put) !([<word>]... list)

  # What a subject cannot start with, and what it cannot be.
  no_subject: what|how|who|where|why|which|whether|not !(to)
  pointing: "[do] (it|this|that)|<whole>"
  question_word: what|which|who|how|where
  # A time after `owner`, or before `owned`, describes something in the subject: "a table for Friday", "Friday's table".
  owner: for|of|from|about|the|a|an|my|our|to|by|since|before|after|mr|mrs
  owned: <apostrophe> s
  and: and|or|then
  # Words for a time or a repeat that no rule has read.
  vague_time: when|before|after|later|soon|while|once|next|until|noon|midnight|o'clock|p~m|<digits> a~m
  vague_repeat: every|each|alternate|bi~(weekly|monthly)|twice a|times a|(<times>|time) (per|daily|weekly|monthly|yearly)
  # The weekday may be the last word of a name, as in "on Cyber Monday".
  day_name: (on|for|before|after|this|next) {topic} <full_weekday>
  # It may as well be an amount.
  decimal_time: <at> <dotted_clock>
  # Like a correction, it changes the request and is no subject.
  retiming: (move|push|change|switch|shift|reschedule|postpone|make) (it|that|the (time|day|date))|let's (say|make it)
  # A holiday with no "on" is a part of the subject. With a `day_word` or an article it may be the date, so Sayso asks.
  named_holiday: <holiday>
  day_word: day|eve|night|<weekday>
  # A time may belong to what follows `statement`, and a time of day to what `timed_verb` arranges.
  statement: i|we|he|she|they|it 's|is|are|will
  timed_verb: (book|reserve|schedule|arrange) (a|an|the|my|our|us)
  # A schedule that starts so, and names no day, may be meant for every day.
  habit: ""

  # How reminders that are set are pointed at.
  as_list: "{which:naming} list|(my|the) list of {which:naming}"
  what_on: <what_is>|what (do i have|did i put|have i got)|what (items|things) are [currently]|what are the (items|things)
  read_out: "[<want_to>] ((read|show|tell|give) [me] [back|out]|repeat|check|open|hear|see|go (over|through))|let me (see|hear)"
  have: (do|did) i have [set]|have (i|you) (got [set]|set)|did (i|you) set
  are_set: "[that|which] ((i|you) [have|'ve] set [up]|i have|i've got|(is|are) set)|set|scheduled|coming up"
  now: "[right] now|currently|at the moment"
  it: (it|that) [<kind>] {it=true}
  target: "{which:naming}|<it>|!(!(<days> 's)) {day:day_alone}"
  day_alone: "{value:some_days} ['s] [one]"
  kind: |
    reminder[s {all=true}] {kind=reminder}
    routine[s {all=true}] {kind=routine}
    ([wake~up] alarm[s {all=true}|[ clock]]|wake~up call) {kind=alarm}
  determiner: |
    [(all|both|any|each) [of] {all=true}] [the|my|a|an|that|those|these] [upcoming|current|existing|active|scheduled|different]
    every {all=true} !(!(<kind>))
  place: "{place:ordinal}|last {place=-1}|next {place=1} {once=true}"
  time_word: |
    !(the|on|at|for|in) {value:when_alone}
    {value:period}
  period: |
    {part}|a~m {part=morning}|p~m {part=afternoon}
    (week|work)~day {weekdays:workweek}
    !(!(weekend)) {weekdays:weekday_set}
  detail: |
    [just|only] ({times+:when_alone}|for {times+:period}) [only]
    <are_set>|to wake [me] up
    ((this|just) once|once|(next|this) time) {once=true}
  named: |
    <determiner> [<place>] [{times+:time_word}[ 's|s]]... [{topic}] <kind> [<detail>]...
    <determiner> [<place>] [{times+:time_word} ['s]]... <kind> [<detail>]... (to !(<whole>)|about|for|that|called|named|labelled) {topic:text} [{times+:when}]
  # A tool's argument may leave the kind out.
  reference: |
    {named}
    (all|both|everything) [of them] {all=true}
    <determiner> [<place>] [{times+:time_word} ['s]]... [one[s]] [<detail>]...
    <determiner> [<place>] [{times+:time_word} ['s]]... [one (about|to|for)] {topic:text} [one] [<detail>]...
    [<detail>]... (to !(<whole>)|about) {topic:text} [<detail>]...
  whole_month: "[for] {month} [<in_year>] {stretch=month}"
  private: private
  waking: <alarm>|wake [me] up|get up
  only: "[<comma>] (just|only)"
  new_timing: "{said+:loose_timing} [<only> [{said+:loose_timing}]]"
  clause_break: (and|then) !([on] <weekday>)
  placed: <determiner> <place> [{topic}] <kind>
  skipping: skip[ping]

formats:
  # These compare a subject with what the user called it.
  articles: a an the my our some s
  opposites: on/off in/out up/down
  negations: not no never t dont
  endings: ing s

replies:
  what_about: What should I remind you about?
  once_or_daily: Once, or every day? Name the day, or say "every day".
  once_or_monthly: Once, or every month? Name the month, or say "every month".
  repeats: That one repeats. What should its whole schedule be?
  too_long: A reminder can have {limit} characters at most.
  full: There are already {limit} reminders. Cancel one first.

  name: >-
    {kind, select, alarm {the alarm} routine {the routine "{text}"} hidden_routine {a private routine}
    hidden_reminder {a private reminder} other {the reminder "{text}"}}
  reminder_set: "I'll remind you {when}: {text}"
  follows: It moves with the event.
  already_set: "You already have that reminder {when}: {text}"
  too_late: That would be in the past.
  how_long_before: Say how long before, such as an hour.
  event: An event
  private_set: I'll remind you again {when}. It is a private reminder.
  alarm_set: Your alarm will ring {when}.
  routine_set: I'll run "{text}" {when}, {plan}.
  plan: "{count, plural, =0 {with no tools} other {only to {uses}}}"
  no_host: Sayso will not be running then, so it would come late. Keep `sayso serve` running, or run `sayso service install`.
  changed: "{name} is now {when}."
  cancelled: Cancelled {what}.
  several: "{count} {kind, select, alarm {alarms} routine {routines} other {reminders}}"
  # `first` is the first word of the schedule, which a preposition may merge with.
  scheduled: "{name} {first}{rest}"
  still_comes: Otherwise it still comes {schedule}.
  others_stay: Those that repeat still come on their other days.
  more: And {count} more, which are on the Reminders page.
  none: You have no reminders.
  no_such_alarm: No alarm has that name.
  none_like_that: Nothing like that is set.
  not_found: I can't find "{which}" among your reminders.
  which_one: "Which one: {options}?"
  a_later_one: a later one
  free_day: That day has nothing to change. You have {reminder}.
  one_at_a_time: I can change only one at a time.
  routine_fixed: That routine was allowed as it is. Cancel it, and set a new one.
  crowded: That one comes many times a day. I can skip a whole day of it, but not change one.
  none_fired: No reminder has just fired.
  plan_differs: That routine would run {plan}, which is not what was approved.
  to_set: set the reminder {text} for {when}
  to_set_untimed: set the reminder {text}
  to_cancel: cancel what {which} matches among your reminders
  to_cancel_any: cancel your reminder
  to_change: move {which} to {when}
  to_reword: change {which} to say {text}
  to_change_both: change {which} to say {text} at {when}
  to_run: run {request} {when}
  to_grant: >-
    run {request} {when} without asking each time
  only_to: "{what}, only to {uses}"
  use_through: "{action} through {owner}"
  use_named: use {action}
  use_list: change your lists
  use_list_read: read your lists
  use_list_names: read your lists
  use_timer: set and change timers
  use_timer_status: check your timers
  use_reminder_list: read your reminders
  use_memory_search: search what I remember
  use_time: check the time and date

  due: "Reminder: {text}"
  alarm_due: This is your alarm for {clock}.
  late: "This is late: it was due {instant}."
  routine_ran: The routine "{text}" ran.
  routine_stopped: The routine "{text}" was stopped.
  routine_failed: The routine "{text}" failed. {error}
  routine_not_started: The routine "{text}" could not start. {error}
  routine_lost_server: >-
    The routine "{text}" did not run, because the MCP server {server} was removed or replaced after you allowed it.
    Cancel the routine, and set it again.
  routine_not_restored: The routine "{text}" was not run after the restore, because it may have run since the backup was taken.

  undo_name: >-
    {kind, select, alarm {The alarm} hidden {A private reminder} routine {The routine "{text}"} other {The reminder "{text}"}}
  undo_gone: >-
    {name} is gone again.
  undo_back: >-
    {name} is back as it was.
  undo_many: >-
    {count} reminders are back as they were.
  undo_many_gone: >-
    {count} reminders are gone again.
  day_called: "your reminders|alarms"
  day_one: "{text} at {clock}"
  day_some: "{count, plural, one {One reminder} other {Your reminders}}: {all}."
  day_count: "You have {count, plural, one {one reminder} other {# reminders}} today."
  use_briefing: "give your briefing"
  use_briefing_choose: "change your briefing"
  only_this_one: "It is only for this one, not for the whole series."
