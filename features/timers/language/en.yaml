sentences:
  start: |
    <lead> [<set>] [<a>] <timer> [<lasting>] <length> [<called>] [<now>]
    <lead> [<set>] [<a>] !(a second) <length> [long] [{name}~]<timer> [<now>]
    <lead> [<set>] [<a>] !(a second) <length> [long] <timer> <called> [<now>]
    <lead> [<set>] [<a>] <timer> <called> [<lasting>] <length> [<now>]
    <lead> <set> [<a>|a second] [{name}~]<timer> [<lasting>] <length> [<now>]
    <lead> [<a>] {name}~<timer> [for|of] <length> [<now>]
    <lead> set [a|an|another] <timer> (to|at) <length>
    <lead> time <the> {name} for <length> [<now>]
    <the> {name} (need[s]|take[s]) <length> [so] [<polite>] (time (it|them)|(set|start) a <timer>)
    (put|set) <length> on the clock
    (let me know|(ping|buzz|beep|alert) me) (in|after) <length>
    ([start] count[ing]~down [from|for]|time [me for]) <length>
    (tell me|let me know) when <length> ((is|are) up|(has|have) passed)
    <lead> <set> [<a>|a second] [{name}~]<timer> [set|going] [<now>]
    <lead> <set> [<a>] <timer> <called>
    [a] new <timer>
  another: |
    <lead> [<set>] (one|another [one]|a (new|second) one|(a|an) {name} one) for (<length>|{count:whole})
    <lead> [<set>] (a|an) {name} timer for {count:whole}
  longer: and <length>
  naming: <called>
  correction: <correction> [a] (<length>|{count:whole}) [instead]
  status: |
    [<asking>] <how_long> [is|are|do (i|we) have] [there] [<left>] [is|are] (on|in|for) <it>
    [<asking>] (<how_long> [is|do (i|we) have] [there] <left>|how much longer|time <left>|remaining time) {vague=true}
    [<asking>] <how_long> (until|till|before) <it> (goes off|is (done|up)|ends|rings|finishes)
    [<asking>] [<what_is>] [the] (status of|(time <left>|remaining time) (on|for|of)|<left> on) <it>
    [<asking>] <how_long> (has|have|does|do) <it> (got|have|need) [<left>]
    (check [on]|show [me]|list|how (is|are)|how's|what are) <the_timer> [doing]
    ((check|show [me]|list) timers|timers status) {name=all}
    (check on|how (is|are)|how's) <unsaid> [doing]
    [<asking>] [<what_is>] <the_timer> status
    is <it> [still] (running|going|done|paused|finished) [yet]
    when (does|will|is) <it> (go off|end|finish|ring|[be] done|up)
    [<asking>] (what|which|how many) timers (do (i|we) have|have (i|we) got|are [there]) [running|set|going|on]
    (do (i|we) have|have (i|we) got|are there|is there|are) (any|a) timer[s] [still] [running|set|going|on]
  extend: |
    <lead> add <more> (to|on|onto) <it>
    <lead> put <more> (on|onto) <it> {or_start=true}
    <lead> (extend|increase|lengthen) <it> [by|for] <more>
    <lead> (give|make) <it> (another <amount>|<length> (more|longer)|{seconds:more_of})
    (add <more>|<length> (more|longer)|{seconds:more_of}) {vague=true}
  shorten: |
    <lead> (take|remove|subtract|cut|knock) <length> (off [of]|from) <it>
    <lead> (shorten|reduce|decrease) <it> by <length>
    <lead> make <it> <length> shorter
    (take <length> off|<length> (less|shorter)) {vague=true}
  pause: |
    <lead> (pause|freeze|suspend) <it>
    <lead> put <it> on (hold|pause)
  resume: |
    <lead> (resume|un~pause|continue|carry on with) <it>
  restart: |
    start (<the> <kind>|<pronoun>|<unsaid>) [[up] again]
    get <it> going again
  cancel: |
    <lead> <cancel> (<the_timer>|<pronoun>)
    <lead> stop <the_timer>
    (turn|shut|switch) (<the_timer>|<pronoun>) off
  snooze: snooze [<it>] [[by|for] <more>]
  dismiss: <dismissal>

answers:
  timer_length: "[for|make it|about|set it (for|to)] <length>"
  timer_which: "[<the>] {name:which} [one|<timer>]|the one (for|called) [the] {name:which}"

rules:
  timer: timer|count~down [timer]
  timers: timers|count~downs
  the: the|my|our
  a: (a|an|<the> {definite=true}|another|one [more]) [[brand] new]|new
  lead: "[and|also] [<want_to>]"
  set: <set_verb> {verb=true}
  set_verb: |
    (set [up]|start|create|make !(<the>)|begin|put on|run|add !(<the>)|have|get) [me]|give me|<wish>|can i (get|have)
  lasting: |
    [that is] [set|going] [for me] (for|of|to go off (in|after)|that goes off in|lasting)
  called: (called|named|label[l]ed|and (call|name) it|for [<the>]) {name}
  now: "[starting|from|right] now"
  length: "{seconds:duration}"
  amount: <length>|{seconds:time_unit}
  more: "[an extra] <length> [more]|another <amount>"
  more_of: "{a:quantity} (more|extra) {b:time_unit} => $a * $b"
  how_long: how (long|much (time|longer)|many (minutes|seconds))
  left: left|remaining|remains|to go
  cancel: cancel|delete|remove|clear|end|kill|scrap|ditch|abort|(turn|shut|switch) off|get rid of
  lengthen: add|put|extend|increase|lengthen|give|make
  snoozing: snooze[d]|snoozing
  # A timer's name holds none of these.
  verb: |
    <timer>|timers|<cancel>|set|start|create|make|add|stop|pause|un~pause|resume|continue|extend|increase|shorten|reduce
    decrease|restart|reset|change|snooze|show|list|need|want|called|named|write|build|code|current|latest|newest

  # What tells a timer from the others. A model's words for one are read by it too.
  description: |
    {seconds:duration}
    {place:ordinal}
    (last|latest|newest) {place=-1}
    (all|both|every) [of] [them|the|my] {all=true}
    paused {state=paused}
    running {state=running}
    ringing {state=ringing}
  # Its value is the words as they were typed.
  which: "!(all|both|every) <description>|{name}"
  kind: |
    [current] <timer> [(for|called|named) [the] {name}|for {lasting:duration}]
    {name:which}~<timer>
  the_timer: |
    [<the>|that|this] <kind>
    ((all|both) [of] [<the>] timers|every timer|<the> timers) {name=all}
  # These may be about something else.
  pronoun: |
    (it|that [one]) {pronoun=true}
    [<the>] {name:which} one {unsaid=true}
  unsaid: <the> {name} {unsaid=true}
  it: <the_timer>|<pronoun>|<unsaid>

replies:
  kind: "{named, select, true {{name}} other {{attribute}}}"
  label: "{kind} timer"
  the: the {label}
  twin: "{kind} with {left} left"
  no_time: no time
  done: Your {label} is done.
  started: "{named, select, true {{name} timer, } other {}}{length}, starting now."
  status: The {label} {state, select, ringing {is done} paused {is paused with {left} left} other {has {left} left}}.
  changed: The {label} now has {left} left{state, select, paused {, and is still paused} other {}}.
  paused: Paused the {label}, with {left} left.
  resumed: Resumed the {label}, with {left} left.
  already: The {label} is already {state}.
  cancelled: Cancelled the {label}.
  stopped: Stopped {timers}.
  none: There are no timers.
  gone: That timer is no longer set.
  none_ringing: No timer is ringing.
  which: Which timer, {options}?
  no_such: There's no {name} timer, only {timers}.
  near: There's no {name} timer. Did you mean the {label}?
  too_short: The shortest time for a timer is one second.
  too_long: The longest timer is {longest}.
  too_much: "{status} I can't take that much off."
  too_many: There are already {count} timers. Cancel one first.
  name_too_long: A timer's name can have {count} characters at most.
  name_reserved: A timer can't be called "{name}".
  name_taken: "{status} Cancel it first, or use another name."
  not_ringing: I can snooze a timer only while it rings. {status}
  undo_timer: >-
    {named, select, true {{name}} other {{attribute}}} timer
  undo_gone: The {timer} is gone again.
  undo_back: The {timer} is back {state, select, ringing {as it was, and is done} paused {as it was, paused with {left} left} other {as it was, with {left} left}}.
  shall_start: start a timer{name, select, none {} other { called {name}}}{length, select, none {} other { for {length}}}
  shall_cancel: cancel the timer{name, select, none {} other { {name}}}
