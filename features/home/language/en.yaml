sentences:
  change: |
    [<later>] [<want_to>] <deed> [<later>|for {lasting:length_phrase}] [now|right (now|away)|again|too|as well]
  question: |
    [<asking>] <query> [<now>]
    <asking> !(!(the)) {thing} {measured=true}
  likewise: |
    {thing} {joined=true}
    and [also] [in] {thing} [too|as well]
    (same (for|in|with)|(what|how) about [in]) {thing}
    [in] {thing} (too|as well)
  list: |
    [<want_to>] (add|put|write|stick) {items:text} (on|to|onto|in) <list> {action=add}
    [<want_to>] (remove|delete|take) {items:text} (from|off [of]) <list> {action=remove}
    [<want_to>] (complete|(check|cross|tick) off) {items:text} (on|from|in) <list> {action=complete}
    [<want_to>] ((check|cross|tick) {items:text} off [on|of]|mark {items:text} [as] (done|complete[d]) (on|in)) <list> {action=complete}
    [<asking>] ((what('s| is| are the (items|things)| do (i|we) have)|(how many|what|which) (items|things|tasks) are [there]) (on|in)|read [me|out]|show [me]) <list>
  cancel: |
    cancel [all] [the|my] (scheduled|planned) ((device|home) change[s]|change[s] [(for|to) {thing}])
    (cancel|(don't|do not) do) {thing:just_it}
    cancel (turning|switching) ((on|off) {thing}|{thing} (on|off))
    cancel (opening|closing|locking|unlocking|starting|stopping) {thing}
  planned: |
    [<asking>] what('s| is) (scheduled|planned) (for|in) the (house|home)
    [<asking>] (what|which) [device|home] changes are (scheduled|planned)

answers:
  home_which: "[i (mean|meant)] [just|only] [the (one[s]|1)] [in|on] {thing} [one[s]|1]"

rules:
  # How devices are pointed at. A `kind` is one of those in devices/kinds.ts, or a sensor's class.
  thing: |
    (it|that [one]|this [one]|them [all]|those|these) {it=true}
    [<the>] {named:device_name} [<where>]
    [<the>] [<place>['s]] [{words+:name_word}]... [<kind>] [<where>]
    [<the>] [{unknown:unknown_name}] <kind> [(in|on) [the|my] {unknown:unknown_name}]
    everything {all=true} [<where>]
    here {here=true}
  just_it: (it|that) {it=true}
  the: |
    the|my|our|this
    (all [of] [the|my|our]|both [of] [the|my|our]|every|each) {all=true}
  place: "({place:place_name}|{place:storey}) [floor|level|area]"
  storey: |
    downstairs|(ground|lower|main) [floor|level] => downstairs
    upstairs|(upper|top) [floor|level]|second floor => upstairs
  where: |
    (in|on|at|inside|of|for|from) [the|my|our] <place>
    {place:storey}|!(!(outside|outdoors)) <place>
    (in|on|at|of|for|from) [the|my|our] {words+:name_word}...
    ([in] here|in (this|the) room) {here=true}
    ((in|throughout|around) (the|my|our) [whole|entire] (house|home|flat|apartment)|everywhere|at home) {all=true}
  s: s {plural=true}
  kind: |
    (light[<s>]|lighting {plural=true}|[light] bulb[<s>]) {kind=light}
    lamp[<s>] {kind=lamp}
    fan[<s>] {kind=fan}
    (switch[e<s>]|plug[<s>]|outlet[<s>]|socket[<s>]) {kind=switch}
    [window] (blind|shade|shutter)[<s>] {kind=blind}
    (curtain|drape)[<s>] {kind=curtain}
    (awning|cover)[<s>] {kind=shading}
    window[<s>] [sensor[<s>]] {kind=window}
    garage [door[<s>]] {kind=garage}
    gate[<s>] {kind=gate}
    door[<s>] [sensor[<s>]] {kind=door}
    [door] (lock|deadbolt)[<s>] {kind=lock}
    (valve[<s>]|water|tap|faucet) {kind=valve}
    <watering> [system] {kind=sprinkler}
    thermostat[<s>] {kind=thermostat}
    (heating|heat|heater[<s>]|radiator[<s>]|furnace) {kind=heating}
    (ac|a/c|air~con|air condition(er|ing)|cooling) {kind=cooling}
    [de]humidifier[<s>] {kind=humidifier}
    ([robot] (vacuum[<s>] [cleaner]|hoover)|robot) {kind=vacuum}
    (music|song|track|audio|sound|playback|podcast|media|[media|music] player[<s>]) {kind=player}
    (speaker[<s>]|stereo|radio) {kind=speaker}
    (tv[<s>]|television|telly) {kind=tv}
    scene[<s>] {kind=scene}
    script[<s>] {kind=script}
    (alarm [system|panel]|security [system|alarm]) {kind=alarm}
    temp[erature[<s>]] [sensor[<s>]] {kind=temperature}
    humidity [level|sensor] {kind=humidity}
    (battery|batterie<s>) [level[<s>]|percentage|charge|life|status] {kind=battery}
    power [usage|use|consumption|draw] {kind=power}
    (energy|electricity) [usage|use|consumption] {kind=energy}
    water (usage|use|consumption|meter [reading]) {kind=water}
    (motion|movement|occupancy|presence) [sensor[<s>]|detector[<s>]] {kind=motion}
    smoke [alarm[<s>]|detector[<s>]|sensor[<s>]] {kind=smoke}
    [water] leak[<s>] [sensor[<s>]] {kind=leak}
    (co 2|carbon dioxide) [level] {kind=carbon_dioxide}
    air quality {kind=aqi}
    (illuminance|light level) {kind=illuminance}

  # Words in a home's own names, which are read in every language.
  generic: smart|plug|switch|outlet|socket|relay|sensor|opener|controller|control|contact|scene|script|mode
  # For a language whose names start with their noun.
  leading_kind: ""
  watering: sprinkler[s]|irrigation
  way_in: door[s]|gate[s]|garage|lock|unlock|deadbolt|buzzer|opener|alarm|disarm|entrance
  side: |
    back|rear => back rear
    front|entry[way]|entrance|foyer => front main entry entrance
  list_noun: list
  # What a loose request may be about, for the devices that a model is shown.
  hint: |
    cold|chilly|freezing|warm[er]|hot|boiling|cool[er]|degrees => thermostat heating cooling fan temperature
    stuffy|air|damp|dry|humid|muggy => fan window humidifier humidity carbon_dioxide
    dark[er]|bright[er]|gloomy|dim|see|read|reading|glare|sun|daylight => light shading
    loud[er]|quiet[er]|noisy|hear|listen|play[ing]|watch[ing]|volume|skip => player
    dirty|dust[y]|crumbs|clean[ing]|mess => vacuum
    safe|secure|leaving|let|locked|unlock[ed] => lock door alarm
    lawn|plants|garden => sprinkler valve
    bed[time]|night|movie|morning|dinner|party => scene script
    anyone|anybody|someone|somebody => motion
  whole_house: all|every|everything|everywhere|each|both|whole|entire|house
  at_once: now|right (now|away)|immediately

  later: "{time:time_phrase}"
  a_bit: a (bit|little [bit]|touch|tad|notch)|slightly|some|even|a lot|much|way
  percent: "(%|percent|per cent) {percent=true}"
  degrees: (°|degree[s]) [c|f|celsius|fahrenheit] {of=temperature}
  amount: "{amount:number} [<percent>|<degrees>]"
  level: |
    <amount>
    ([the] max[imum]|full|[the] highest) {amount=100} {percent=true}
    (half [way]|halfway) {amount=50} {percent=true}
    [the] (min[imum]|lowest) {amount=1} {percent=true}
    (low {amount=33}|medium {amount=66}|high {amount=100}) {of=speed}
  measure: |
    brightness [level] {of=brightness}
    volume [level] {of=volume}
    [target] temp[erature] {of=temperature}
    position {of=position}
    [fan] speed {of=speed}
    humidity {of=humidity}
  color: |
    red => red
    orange => orange
    yellow => yellow
    green => green
    blue => blue
    purple|violet => purple
    pink => pink
    turquoise|cyan => cyan
    magenta => magenta
    white => 4000
    (warm|soft) white => 2700
    (cool|cold) white|daylight => 6000
  hvac_mode: |
    heat[ing] => heat
    cool[ing] => cool
    auto[matic] => auto
    dry => dry
    fan only => fan_only
  arm_mode: |
    away => away
    home|stay => home
    night => night
    vacation|holiday => vacation
  setting: |
    <level> [<measure>|open {of=position}]
    {color} [(at|and) {amount:number} <percent>]
    {mode:hvac_mode} [mode]
  # A device, or one of its numbers.
  subject: |
    {thing} [['s] <measure>]
    [the] <measure> [(of|on|in|for|at) {thing}|{thing:here}]
  here: "[in] here {here=true}"
  turn: turn|switch|put|flip|power
  set: set|change|put|turn|adjust|make|bring|switch
  up_down: up {action=up}|down {action=down}
  raising: |
    (increase|raise|boost) {action=up}
    (decrease|lower|reduce) {action=down}
  how_far: "[<a_bit>|by <amount>] [more]"
  comparative: |
    brighter {action=up} {of=brightness}
    (dimmer|darker|less bright) {action=down} {of=brightness}
    louder {action=up} {of=volume}
    (quieter|softer) {action=down} {of=volume}
    (warmer|hotter) {action=up} {of=temperature}
    (cooler|colder) {action=down} {of=temperature}
    faster {action=up} {of=speed}
    slower {action=down} {of=speed}
  on_off: on {action=on}|off {action=off}
  music: "[the|my|some] (music|playback|audio)"
  track: song|track|episode|tune|one
  on_player: (on|in|at|through) {thing}|{thing:here}
  base: "[its|the|your|their] [charging] (base|dock|charger|station|home) [station]"
  # What is played at, and not listened to.
  no_music: |
    a|an|the (next|previous|last|music|song|track)|it|that|this|with|as|along|dead|again|on|in|next|previous|me|us|something|anything|music|some music|my
    [<word>]... (game[s]|quiz|chess|trivia|questions|role|advocate|message[s]|voicemail|news|tic tac toe|hangman|scissors)
  deed: |
    <switching>|<adjusting>|<moving>|<securing>|<playing>|<cleaning>|<running>
  switching: |
    <turn> (<on_off> !(<music>) {thing}|!(<music>) {thing} [back] <on_off>|back on {thing} {action=on})
    <turn> {thing} and {also:thing} <on_off>
    <turn> {thing:kind_only} [back] <on_off> {within:where_only}
    ((shut|cut) (off|down) {thing}|(shut|cut) {thing} (off|down)|(kill|deactivate|disable) !(<music>) {thing}|(put|turn) out {thing}|(put|turn) {thing} out) {action=off}
    (enable|light up) {thing} {action=on}
    [<wish>] !(it|that|this|them|those|these|<music>) {thing} [turned|switched] <on_off> !(<question_mark>)
    {thing:kind_only} <on_off> {within:where_only} !(<question_mark>)
  kind_only: "[<the>] <kind>"
  where_only: <where>
  adjusting: |
    <set> <subject> [back] (to|at) <setting> {action=set}
    <set> [the] colo[u]r (of|in) {thing} to {color} {action=set}
    <set> {thing} [colo[u]r to|to the colo[u]r] {color} {action=set}
    (set|put) {thing} [to] half~way [open] {action=set} {amount=50}
    turn (<subject> all the way up|<subject> up all the way|up <subject> all the way) {action=set} {amount=100} {percent=true}
    (set|turn|make|put) {thing} {amount:number} (<percent> [<measure>|bright]|<degrees>) {action=set}
    <set> [the] <measure> to <level> <on_player> {action=set}
    <set> {thing:kind_only} to <setting> {within:where_only} {action=set}
    <turn> (on {thing}|{thing} on) ((to|at|with) {amount:number} <percent> [<measure>]|to {amount:number} <degrees>|[to|in] {color}) {action=set}
    ((turn|bring|put) ((up|down) <subject>|<subject> (up|down))|increase <subject>|(raise|decrease|lower|reduce) <subject>) to <level> [<on_player>] {action=set}
    <subject> (to|at) <setting> !(<question_mark>) {action=set}
    <measure> <level> {action=set}
    (turn|bring|crank|bump) (<up_down> <subject>|<subject> <up_down>) <how_far>
    (turn|bring) [the] <measure> <up_down> <how_far> <on_player>
    <raising> !([<the>] [<word>]... (blind[s]|shade[s]|shutter[s])) <subject> <how_far>
    <measure> <up_down> <how_far> [<on_player>]
    (dim {action=down}|brighten [up] {action=up}) [{thing}] <how_far> {of=brightness}
    (dim|brighten) {thing} [down|up] to <level> {action=set} {of=brightness}
    (heat|warm|cool) [up|down] {thing} [up|down] to {amount:number} [<degrees>] {action=set} {of=temperature}
    make (it|{thing}) [<a_bit>|<amount>] <comparative> [<on_player>]
    [{thing}] [<a_bit>|<amount>] <comparative> [<on_player>]
  moving: |
    open [up] {thing} [up|fully|all the way|completely] {action=open}
    (close|shut) {thing} [fully|all the way|completely] {action=close}
    (open|close|move|raise|lower) {thing} (to <level>|half[ way|way] {amount=50}|{amount:number} <percent> open) {action=set} {of=position}
    open {thing} {amount:number} <percent> {action=set} {of=position}
    (open {action=up}|close {action=down}) {thing} <a_bit> [more] {of=position}
    ((raise|(roll|pull|put) up) {thing}|(roll|pull|put) {thing} up) {action=open} {of=position}
    ((lower|(roll|pull|put) down) {thing}|(roll|pull|put) {thing} down) {action=close} {of=position}
  securing: |
    lock [up] {thing} [up] {action=lock}
    lock up [the house] {action=lock} {whole=true}
    unlock {thing} {action=unlock}
    arm {thing} [(in|to|for|as) {mode:arm_mode} [mode]] {action=arm}
    disarm [{thing}] {action=disarm}
  playing: |
    pause [{thing}|<music> <on_player>|playing [<on_player>]] {action=pause} {bare=true}
    (resume|unpause|continue) [{thing}|<music> <on_player>|playing [{thing}|<on_player>]] {action=resume} {bare=true}
    ((play|start [playing]|keep playing|(turn|put|switch) on) <music>|(turn|put|switch) <music> [back] on) [again] [<on_player>] {action=resume} {implied=player}
    play [{thing}] {action=resume} {bare=true}
    (stop (playing [<music>]|<music>)|(turn|switch|shut) (off <music>|<music> off)|kill <music>|<music> off) [<on_player>] {action=stop} {implied=player}
    ([play|(skip|go|move|jump|switch) [ahead|on|forward] to] [the] next [<track>]|skip [ahead|forward|it|[this|the [current]|that|a] <track>|this]|change the <track>) [<on_player>] {action=next} {bare=true}
    skip {thing} [to the next <track>] {action=next}
    skip (the <track> [that is|that's] playing|what's playing) [<on_player>] {action=next}
    ((next {action=next}|previous {action=previous}) <track> {thing}|{thing} [play the] (next {action=next}|previous {action=previous}) <track>) {only=player}
    !(<music>) {thing} (pause {action=pause}|(resume|unpause) {action=resume}|mute {action=mute}) {only=player}
    ([play|(skip|go|move|jump|switch) [back] to] [the] previous [<track>]|(play|replay|go back to) the last <track> [again]|(go|skip) back (a|one) <track>|replay the previous <track>) [<on_player>] {action=previous} {bare=true}
    (mute|silence) [{thing}|[the] (volume|sound|music) [<on_player>]] {action=mute} {bare=true}
    unmute [{thing}|[the] (volume|sound|music) [<on_player>]] {action=unmute}
    (play|put on !(!(some))) [me|us] [some|(music|songs|something) by|the (song|track|album|artist|playlist)|my playlist] !(<no_music>|some|the (song|track|album|artist|playlist)|songs by) {query:text} [<on_player>] {action=play} {implied=player}
  cleaning: |
    ((start|begin) (cleaning|vacuuming|hoovering)|vacuum|hoover) [the (floor[s]|house)] {action=start} {implied=vacuum}
    ((start|begin) (vacuuming|hoovering|cleaning)|vacuum|hoover|clean) [in] !(it|that|this|them|those|these) {thing} {action=start} {implied=vacuum}
    clean the (floor[s]|house) {action=start} {implied=vacuum}
    (stop|finish|end) (cleaning|vacuuming|hoovering) [{thing}] {action=stop} {implied=vacuum}
    pause (cleaning|vacuuming|hoovering) {action=pause} {implied=vacuum}
    [(tell|ask|get|have)] {thing} [to] (start [cleaning|vacuuming]|clean|vacuum) {action=start} {implied=vacuum} {only=vacuum}
    [(tell|ask|get|have)] {thing} [to] stop [cleaning|vacuuming] {action=stop} {implied=vacuum} {only=vacuum}
    [(tell|ask|get|have|make)] [{thing}] [to] ((return|go [back]|head back) to <base>|dock) {action=dock}
    [(tell|ask|get|have|make)] {thing} [to] (go|return) home {action=dock}
    ((send|return|put|bring) {thing} [back] (to <base>|home)|send {thing} back|dock {thing}) {action=dock}
  running: |
    (start [up]|run|execute|launch|trigger|press) !(<music>) {thing} {action=start}
    activate {thing} {action=on}
    (set|switch to|change to) [the] scene [to] {thing} {action=on} {only=scene}
    (activate|start|run|turn on) [the] (scene {only=scene}|script {only=script}) {thing} {action=on}
    (stop|halt) !(<music>) {thing} {action=stop}
    (water|start watering) {thing} {action=on} {implied=sprinkler}
    stop watering [{thing}] {action=off} {implied=sprinkler}

  now: now|right now|at the moment|currently|at present|again
  state: |
    ([turned|switched|left] on|active) => on
    ([turned|switched] off|inactive) => off
    [left] open[ed] => open
    closed|shut => closed
    locked|secure[d] => locked
    [left] unlocked => unlocked
    [running|getting] low|flat|empty|dying|dead => low
    running|going|working|cleaning|vacuuming => running
    playing [music|anything|something] => playing
    paused => paused
    heating => heat
    cooling => cool
    wet|leaking => detected
    docked|charging|(at|on|in) <base> => docked
    armed|set => armed
    disarmed => disarmed
    detected|triggered|occupied|detecting (motion|anything|movement) => detected
    [at] home => home
    unavailable|offline => unavailable
  be: is|are|'s
  still: "[still|currently|already|now]"
  any_device: (anything|something|devices|things) {all=true} [<where>]
  some: "{thing}|{thing:any_device}"
  split: "{thing:kind_only} <still> [that are|are] <still> {is:state} {within:where_only}"
  query: |
    <be> !(all|every|everything|both|there) {thing} <still> {is:state}
    <be> !(everything [all] locked) (!(!(all|every|both|each|everything)) {thing} <still>|{thing} all) {is:state} {form=every}
    <be> <split>
    is (everything|the house) [all] locked [up] {implied=lock} {is=locked} {form=every}
    <be> [there] (any [of] <some> [that (is|are)] <still> {is:state}|{thing:any_device} <still> {is:state}|(any|a) <split>|a {thing} {is:state}) {form=any}
    <be> there (<split>|{thing} <still> {is:state}) {form=any}
    is [there] (anything|something) <still> playing [<on_player>] {implied=player} {is=playing} {form=any}
    <be> ({thing}|it (in|on) {thing} {implied=temperature}) <still> ((above|over|(more|higher|warmer) than) {above:signed}|(below|under|(less|lower|colder) than) {below:signed}) [%|percent|°|degrees] [c|f|celsius|fahrenheit]
    is it (warm|cold|hot|cool) in {thing} {implied=temperature}
    <be> {thing} <still> (on or off|off or on|open or closed|closed or open|locked or unlocked|[un]locked or not)
    (if|whether) ({thing}|any {thing} {form=any}) <be> <still> {is:state}
    (did|have) (i|we|someone|anyone) (leave|left) ({thing}|any {thing} {form=any}|{thing:any_device} {form=any}) {is:state}
    (did|have) (i|we) [remember to] ((lock[ed]) {is=locked}|(close[d]|shut) {is=closed}|(turn|switch)[ed] off {is=off}) {thing}
    (which|what) [of] (<some> <be> <still> {is:state}|<split>) {form=which}
    (what('s| is)|(which|what) devices are) <still> !(on|playing) {is:state} {form=which}
    (list|show [me]) [all] [the] {is:state} {thing} {form=which}
    how many [of] (<some> [<be> [there]|do (i|we) have] <still> {is:state}|<split>) {form=count}
    how many ({thing} (are there|do (i|we) have)|{thing:kind_only} (are [there]|do (i|we) have) !(on !(the)) {within:where_only}) {form=count}
    [what('s| is| are)] [the] [current] (state|status) of {thing}
    what('s| is| are) {thing} ['s] [current] (doing|set (to|at)|at|reading|showing|status|state)
    what (does|do) {thing} (say|read|show)
    (check [on] {thing}|{thing} status)
    what('s| is| are) [the] [current] [(value|reading|level) (of|on|for|from)] {thing} [level|reading|value] {measured=true}
    what('s| is) ({thing} ['s] [current] <measure>|the [current] <measure> [(of|on|in|for) {thing}]) [set (to|at)]
    (what|which) <measure> is {thing} [set] [to|at|on]
    how (bright {of=brightness}|loud {of=volume}|fast {of=speed}|[far] open {of=position}) (is|are) {thing}
    (how (warm|cold|hot|cool)|what temperature) is ([it] [in|on] {thing}|it (inside|indoors)) {implied=temperature}
    what('s| is) the (temperature (inside|indoors)|(inside|indoor|room) temperature) {implied=temperature}
    how (humid|damp|dry) is [it] [in] {thing} {implied=humidity}
    how much (battery [life]|charge) (does {thing} have [left]|is [left|there] (in|on) {thing}|has {thing} [got] [left]) {implied=battery}
    how much (power {implied=power}|(energy|electricity) {implied=energy}|water {implied=water}) (is|does|has|did) {thing} (using|use[d]|drawing|consum(e[d]|ing))
    (does {thing} (have a low|need a new) battery|is {thing} low on battery) {implied=battery} {is=low}
    ((is|was) [there] (any~one|any~body|someone|somebody|a person)|(is there|has there been) [any] (motion|movement) [detected]|is [any] motion detected) (in|at|on) {thing} {implied=motion} {is=detected} {form=any}
    (was|has) [there] [been] [any] (motion|movement) [been] [detected] (in|at|on|by) {thing} {implied=motion} {is=detected} {form=any}
    (has|did|does) {thing} detect[ed] [any] (motion|movement|anything|any~one) {implied=motion} {is=detected} {form=any}
    (which|what) (devices|sensors) have [a] low batter(y|ies) {implied=battery} {is=low} {form=which}
    do (any [of the|of my] (devices|sensors) have [a] low batter(y|ies)|any batteries need (changing|replacing)) {implied=battery} {is=low} {form=any}
    (do (i|we) need to (change|replace|charge) {thing}|does {thing} need (changing|replacing|charging|to be (changed|replaced|charged))) {implied=battery} {is=low}
    (which|what) room[s] (has|have) [the|a] {thing:kind_only} {is:state} {form=which}
    (what|which) (mode|position|state|setting) <be> {thing} [set] [in|on|to|at]
    is there [any|a] {thing:sensed} {is=detected} {form=any}
    (what('s| is)|(what|which) (song|track|music) is) <still> playing [<on_player>] {implied=player}
    what (song|track) is this {implied=player}
    where('s| is) {thing} ({only=vacuum}|{only=person})
  sensed: "!(!(smoke|[water] leak|motion|movement)) <kind> [detected] [<where>]"
  list: "[the|my|our] {list:list_name} [[shopping|grocery|to~do] list]"
  list_name: "!(the|my|our) <name_word>..."

replies:
  not_connected: To control your home, connect Home Assistant on the panel's Home page, or with `sayso setup home-assistant`.
  unreachable: I can't reach Home Assistant right now, so I sent it nothing.
  token_refused: Home Assistant no longer accepts my token, so give me a new one on the panel's Home page.
  not_admin: Home Assistant shows what is exposed only to an administrator, so give me an administrator's token on the panel's Home page.
  test_failed: >-
    {trouble, select, token_refused {Home Assistant refused that token. Make a long-lived one in your profile there, under Security.}
    not_admin {That token is not an administrator's, and Home Assistant shows only those what is exposed to Assist.}
    other {No Home Assistant answers at {address}.}}
  test_passed: >-
    Home Assistant {version} answered. {devices, plural, =0 {Nothing is exposed to Assist yet: choose devices there, under Settings and Voice assistants.}
    one {One device is exposed to Assist.} other {# devices are exposed to Assist, in {areas, plural, one {one area} other {# areas}}.}}

  state: >-
    {word, select, heat {heating} cool {cooling} heat_cool {on auto} auto {on auto} dry {drying} fan_only {running its fan}
    returning {returning to its dock} detected {detecting something} not_home {away} standby {on standby} other {{raw}}}
  is: "{names} {count, plural, one {is} other {are}} {state}."
  at_level: at {amount}
  at_volume: at volume {amount}
  reads: at {amount}
  set_to: set to {amount}
  more: "{count} more"
  others: "There {count, plural, one {is one} other {are #}} more."
  "yes": Yes.
  "no": No.
  none_is: None of them is {state}.
  count_is: "{count, plural, =0 {None of the} other {# of}} {total} {count, plural, =0 {is} one {is} other {are}} {state}."
  there_are: "There {count, plural, one {is #} other {are #}}."
  now_playing: 'It is "{title}"{artist, select, none {} other { by {artist}}}.'
  ran: I started {names}.
  skipped: "{action, select, next {Skipped ahead.} other {Went back.}}"
  found: I found "{title}".
  nothing_found: I found nothing to play for "{query}".

  silent: "{names} didn't answer."
  refused: Home Assistant reported an error from {names}.
  unavailable: "{names} {count, plural, one {is} other {are}} unavailable."
  cannot: "{names} can't do that."
  out_of_range: "{names} can be set only from {least} to {most}."
  changed_since: "{names} {count, plural, one {has} other {have}} been changed since, so I left {count, plural, one {it} other {them}}."
  gone: Home Assistant no longer exposes that device to Assist.
  now_opens: That may open a door or a lock, so I haven't done it. Ask me again, and I'll check with you first.
  no_such: I know no device called "{words}".
  no_such_but: I know no device called "{words}". The nearest I have is {names}.
  what_value: What should I set it to?
  which: Which one, {options}?
  which_room: In which room, or which one?
  too_many: That is {count} devices, and I change at most {most} at once. Which room or floor?
  lock_all: Shall I lock {names}?

  to_do: >-
    {action, select, on {turn on {names}} off {turn off {names}} set {set {names} to {value}} up {turn up {names}}
    down {turn down {names}} next {skip ahead on {names}} previous {go back on {names}} play {play "{value}" on {names}}
    dock {send {names} to its dock} other {{action} {names}}}
  to_put_back: put {names} back as before
  planned: I'll {what} {when}.
  in_time: in {duration}
  at_time: at {time}
  cancelled: I won't {what}.
  nothing_planned: No change to your devices is planned.
  cannot_plan: I can plan that only after a delay of up to a week, or for the next time that the clock shows. For a repeat, set a routine.
  too_many_plans: There are {most} changes planned already, which is the most. Cancel one first.
  was_to: I was to {what}.
  missed: I was to {what}, but I wasn't running at the time, so I have left it.

  list_has: "{count, plural, =0 {{list} is empty.} other {{list} has {items}.}}"
  not_on_list: '"{item}" is not on {list}.'
  listed: >-
    {action, select, add {Added {items} to {list}.} remove {Removed {items} from {list}.} complete {Ticked off {items} on {list}.}
    other {Put {items} back on {list}.}}
  to_list: >-
    {action, select, add {add {items} to {list}} remove {remove {items} from {list}} complete {tick off {items} on {list}}
    other {put {items} back on {list}}}
