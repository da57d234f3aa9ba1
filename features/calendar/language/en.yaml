sentences:
  agenda: |
    [<asking>] ((what|how) does my day look [like]|(<what_is>|how's|how is) my day [like|looking [like]]) <during>
    [<asking>] <what_is> (on|happening|planned|scheduled|booked|coming up) [for me] <during>
    [<asking>] what (<have> (<planned>|on)|(am i|are we) doing) <during>
    [<asking>] what <have> <during>
    [<asking>] (what|how) does {when+:timing} look [like]
    [is there] anything (on|<planned>) <during>
    [<asking>] (<what_is>|what else is|what <have> [<planned>]) [coming up|next {next=true}] <in_calendar> [<during>]
    [<asking>] (<what_is>|how's|how is|how (busy|full) is) (my [<owning>]|the [<owning>]|<owning>) <schedule> [like|looking [like]] [<during>]
    [<asking>] (what|how) (does|do) (my [<owning>]|the <owning>|<owning>) <schedule> look [like] [<during>]
    [<asking>] (what|how) does my {when+:loose_timing} look [like]
    (<show> [<what_is> (on|in)]|<asking>) (my [<owning>]|the|<owning>) <schedule> [<during>] [to me]
    my <schedule> <during>
    [<asking>] (<have>|is there|are there|(if|whether) i have) (anything [else]|something|[any] plans) [<planned>|on] (<in_calendar> [<during>]|<during> [<in_calendar>])
    [<asking>] (<have> [any|a|an]|(if|whether) i have [any|a|an]|any) <events> [<planned>] [<in_calendar>] [<during>] [<in_calendar>]
    [<asking>] (is|are) there [any|a|an] <events> [<planned>] [<during>] <in_calendar> [<during>]
    [<asking>] (is|are) there [any|a|an] <own_kind> [<planned>] [<during>]
    [<asking>] (what|which|how many) <events> (<have>|i have) [<planned>] [<in_calendar>] [<during>]
    [<asking>] (what|which|how many) <events> (are|is) [there|<planned>] [<during>] <in_calendar> [<during>]
    (<show>|tell me about|what are) [all] [of] (my [<owning>]|<owning>) <events> [<planned>] [<in_calendar>] [<during>]
    (<show>|tell me about|what are) [all] [the] <events> [<during>] <in_calendar> [<during>]
    (<show>|tell me about) [all] [the] <events> [that] i have [<planned>] [<during>]
  free: |
    [<asking>] (am i|are we|(if|whether) (i'm|i am)) (free|busy|available|booked) [[for] {when+:loose_timing}]
    [<asking>] when (am i|are we) (free|available) [{when+:loose_timing}]
    [<asking>] <have> [any] (free time|time|a (gap|free slot)) {when+:timing}
    is my <schedule> (free|clear|empty|open) [<during>]
  find: |
    [<asking>] (when|[at] what time|what day|what date) (is|'s|are|<have>) <named> [<planned>] [<in_calendar>] [again]
    [<asking>] (when|[at] what time) (does|do|will) <named> (start|begin) [{when+:timing}]
    [<asking>] (when|what time|where) <named> (is|starts)
    [<asking>] (where (is|'s)|who (is|'s|will be) (at|in|coming to|attending|invited to)) <named>
    [<asking>] <what_is> !(!((my|the) (next|first))) <named> [<in_calendar>]
    [<asking>] <have> !(any|anything|time|to) <named> [<in_calendar>]
    (tell me about|find|look up) !(!(my)) <named> [<in_calendar>]
    [<asking>] (when|what time|where) (is|'s) (it|that) {it=true}
  add: |
    [{when+:timing}] [<want_to>] (add|put [down|in]|schedule|enter|pencil in|set [up]|create|make|arrange) <new> [<at_time>] [<into> [<at_time>]]
    [<want_to>] (add|put|enter) <into> <new> [<at_time>]
    [<want_to>] (add|put|enter) <into> [for] {when+:timing} <new>
    [<want_to>] (add|create|make|schedule|set [up]|put) [a|an] [new] [calendar] (event|entry|appointment) [<into>] [<at_time>] [(called|named|titled|for !(<when_alone>)|<comma>) <new> [<at_time>]] [<into>] {booked=true}
    (mark|block [out]) (my|the) <calendar> (for|with) <new> [<at_time>]
    new [calendar] event <new> [<at_time>] {booked=true}
    [<want_to>] book !(!([a|an|my] <own_kind>)) <new> [<at_time>] [<into>]
  move: |
    [<want_to>] (move|reschedule|push|postpone|shift|change|bring) <target> [back|forward] (to|for|until) {to+:loose_timing} [instead] [<in_calendar>]
    [<want_to>] (move|push|postpone|shift|make) <target> {to+:shifting}
    [<want_to>] reschedule <named>
    <correction> {to+:loose_timing} [instead] {it=true}
  cancel: |
    [<want_to>] (cancel|delete|remove|call off|erase|scrap|drop) <target> [(from|off|in|on) (my|the|our) <schedule> [<at_time>]]
    [<want_to>] take <target> (off|out of) (my|the|our) <schedule>
    [<want_to>] (delete|remove) from (my|the) <schedule> <target>
    [<want_to>] skip <named> {series=false}
    [<want_to>] clear [my|the] <schedule> [<during>]
  again: (and|[and] (what|how) about) {when+:loose_timing}

answers:
  calendar_when: "[make it|let's say|how about|say|it's] ({when+:loose_timing}|{when+:whole_days}) [instead|then]"
  calendar_half: |
    [in the|at] ((morning|am) {half=0}|(evening|night|pm) {half=1}) [one]
    {when+:loose_timing}
  calendar_title: "[call it|it's] [a|an|the] {title}"
  calendar_day: "[just|only] [the one] {when+:loose_timing} ['s] [one]"
  calendar_which: "[the|my] {what} [{when+:timing}]"
  calendar_scope: |
    [just|only] ((this|that|the next|the first) [one|time]|[this] once|[the] one) [only] {series=false}
    (all [of them]|every one [of them]|[the] [whole|entire] series|the whole thing|always) {series=true}
    [just|only] [the one] {when+:timing} ['s] [one] [only] {series=false}

rules:
  calendar: calendar[s]|calender
  schedule: <calendar>|schedule|agenda|diary
  in_calendar: (on|in) (my|the|our) <schedule>
  into: (to|on|in|into|onto) (my|the|our) [{into:name}] (<calendar>|diary)
  have: (do|did) (i|we) have|have (i|we) got
  planned: planned|scheduled|booked|going on|coming up|lined up|happening
  show: (show|read|give|tell) [me] [out]|list|check|open|let me (see|hear)|<want_to> (see|hear|check)
  during: "[for] {when+:timing}"
  at_time: ({when+:timing}|for {when+:loose_timing}|{when+:whole_days} [{when+:timing}]|{when+:timing} {when+:whole_days})
  owning: "!(on|at|in) {when+:timing} ['s]"
  own_kind: meeting[s]|appointment[s]
  # Any event may be called this.
  kind: <own_kind>|event[s]|entry|entries|engagement[s]|booking[s]|series
  compound_kind: "{value:first_part} <kind>"
  events: "[upcoming|other] [calendar] (<own_kind>|event[s]|engagement[s])"
  entire: whole|entire
  possessive: <apostrophe> s
  named: "[the|my|our|that|a|an] [(next|first) {next=true}] [<owning>] {what} [[for] {when+:timing}]"
  target: |
    <named>
    (all [of] [the|my]|every|the (whole|entire)) {what} {series=true}
    [the|my] {what} series {series=true}
    (it|that [one|event]) {it=true}
  new: "[a|an|the|my|our] [new] {title}"
  all_day: "[for] (all|the whole)~day [long]"
  # With no calendar named, only these are taken for events.
  occasion: <kind>|lunch|dinner|breakfast|brunch|call|interview|lesson|class|party|visit|session|practice|standup|stand-up
  nameless: event|entry|something
  in_evening: dinner|supper|drinks|party|concert|gig|cinema|movie[s]|theatre|theater|opera|pub|barbecue|night|evening
  in_morning: breakfast|morning|sunrise
  day_long: birthday|bday|anniversary|holiday[s]|vacation|day off|annual leave|deadline
  other_thing: reminder[s]|alarm[s]|timer[s]|routine[s]|list
  not_in_title: table|remind|called|named|titled|(event|entry) for|repeat[ing|s]|recurring|invite|inviting

replies:
  not_connected: No calendar is connected yet, and you can connect one in the panel, under Settings and Calendars.
  untitled: an untitled event
  all_day: "{title} all day"
  event_at: "{title} at {clock}"
  event_until: "{title} until {clock}"
  dated: "{title} {when}"
  hours: from {from} to {until}
  days: "{first} through {bare}"
  ending: "{when} until {clock}"
  repeating: "{days}, starting {first}"
  day_at: "{day} at {clock}"
  day_part: "{day} {part, select, afternoon {in the afternoon} evening {in the evening} night {in the evening} noon {at midday} other {in the morning}}"
  more: "{count} more"
  stale: That may be out of date, since I last read {account} {when}.
  unreadable_events: "{count, plural, one {One event} other {# events}} in your calendar can't be read, so I may have missed something."
  never_read: I haven't been able to read {account}.
  agenda: "{when} you have {events}."
  coming: Coming up, you have {events}.
  nothing: You have nothing coming up in your calendar.
  nothing_then: You have nothing in your calendar {when}.
  not_found: I can't find "{what}" among your coming events.
  not_found_then: I can't find "{what}" in your calendar {when}.
  event_is: "{title} is {when}."
  next_is: "{title} is {when}, and it repeats."
  place: The place is {place}.
  people: It's with {people}.
  free: You're free {when}.
  also: Your calendar also has {events}.
  gaps: You're free {gaps}.

  what_title: What should the event be called?
  which_event: Which event do you mean?
  which_one: "Which one: {options}?"
  this_one: Do you mean {options}?
  one_or_all: "{title} repeats. Just the one {when}, or the whole series?"
  added: Added {title} to your calendar {when}.
  added_to: Added {title} to {calendar} {when}.
  already: "{title} is already in your calendar {when}."
  moved: Moved {title}. It is now {when}.
  moved_series: Moved the whole series of {title}. The next is {when}.
  cancelled: Cancelled {title} {when}.
  cancelled_one: Cancelled {title} {when}. The others stay.
  cancelled_series: Cancelled the whole series of {title}.
  restored: "{title} is back as it was."
  removed_again: "{title} is out of your calendar again."
  clash: That clashes with {events}.
  gone: That event is no longer in your calendar.
  read_only: "{title} is in {calendar}, which I can only read."
  none_writable: I can only read your calendars. To add events, connect a CalDAV account in the panel's Settings.
  no_such_calendar: You have no calendar called "{name}" that I can change.
  fixed_series: I can't move the whole series of {title} that way. I can move one of them, or you can use your calendar app.
  changed_elsewhere: "{title} has just been changed somewhere else, so I've left it. Ask again if you still want that."
  changed_since: "{title} has been changed since, so I've left it."
  not_written: >-
    Nothing was changed, because {account} {cause, select, login {refused the password}
    status {refused it, with the status {detail}} other {can't be reached}}.
  to_add: add {title} to your calendar {when}
  to_move: move {event} so that it is {to}
  to_cancel: cancel {event}
  to_restore: take back the change to {title}
  every_one: the whole series of {title}
  with_guests: "{what}, which involves {guests}"
  day_called: "your calendar|events|appointments|meetings|calendar events"
  day_events: "You have {events}."
  day_count: "You have {count, plural, =0 {nothing} one {# event} other {# events}} in your calendar today."
  day_over: "You have nothing more in your calendar today."
  day_elsewhere: "Your calendar isn't part of the briefing, so ask me for it separately."
  day_whole: "all day"
  day_until: "until {clock}"
