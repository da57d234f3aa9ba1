sentences:
  change: |
    [<later>] [<want_to>] <deed> [<except>] [<later>|for {lasting:length_phrase}] [now|right (now|away)|again|too|as well]
    {thing:just_name} !(<question_mark>) {action=on} {only=scene} {alone=true}
    stop [there] {action=stop} {halts=true}
  question: |
    [<asking>] <query> [<now>] [{within:where_only} [<now>]] [or not]
    <asking> !(!(the)) {thing} {measured=true}
  likewise: |
    {thing} {joined=true}
    and [also] [in] {thing} [too|as well]
    (same (for|in|with)|(what|how) about [in]) {thing}
    [in] {thing} (too|as well)
  list: |
    [<want_to>] (add|put|write|stick) {items:text} (on|to|onto|in) <list> {action=add}
    [<want_to>] (add|put|write) (on|to) <list> [<comma>] !(list) {items:text} {action=add}
    [<want_to>] (remove|delete|take) {items:text} (from|off [of]) <list> {action=remove}
    [<want_to>] (complete|(check|cross|tick) off) {items:text} (on|from|in) <list> {action=complete}
    [<want_to>] ((check|cross|tick) {items:text} off [on|of]|mark ({items:text} as|!([<word>]... as (done|complete[d])) {items:text}) (done|complete[d]) (on|in)) <list> {action=complete}
    [<asking>] ((what('s| is| are the (items|things)| do (i|we) have)|(how many|what|which) (items|things|tasks) are [there]) (on|in)|read [me|out]|show [me]|what are !(!(my|our))) <list>
  cancel: |
    cancel [all] [the|my] (scheduled|planned) ((device|home) change[s]|change[s] [(for|to) {thing}])
    (cancel|(don't|do not) do) {thing:just_it}
    [no|oh|wait|actually]... (never~mind|forget (it|that)|(scrap|scratch) that|i['ve| have] changed my mind|don't [bother]) {retracts=true}
    cancel (turning|switching) ((on|off) {thing}|{thing} (on|off))
    cancel (opening|closing|locking|unlocking|starting|stopping) {thing}
  planned: |
    [<asking>] what('s| is) (scheduled|planned) (for|in) the (house|home)
    [<asking>] (what|which) [device|home] changes are (scheduled|planned)

answers:
  home_which: "[i (mean|meant)] [just|only] [the (one[s]|1)] [in|on] {thing} [one[s]|1] [<except>]"

rules:
  # How devices are pointed at. A `kind` is one of those in devices/kinds.ts, or a sensor's class.
  thing: |
    (it|him|her|that [one]|this [one]|(them [all|both]|those|these|both|(all|both) of (them|those)) {plural=true}) {it=true}
    [<the>] {named:device_name} [<where>]
    [<the>] [<place>['s]] [{words+:name_word}]... [[smart] <kind>] [<where> [<where>]]
    [<the>] [{unknown:unknown_name}] <kind> [(in|on) [the|my] {unknown:unknown_name}]
    everything {all=true} [<where>]
    here {here=true}
  just_name: "{named:device_name}"
  except: (except [for]|but [not]|apart from|other than) [the one[s]] {except:thing}
  just_it: (it|that) {it=true}
  the: |
    the|my|our|this
    (all [of] [the|my|our]|both [of] [the|my|our] {both=true}|every|each) {all=true}
  place: "({place:place_name}|{place:storey}) [floor|level|area]"
  storey: |
    downstairs|(ground|lower|main) [floor|level] => downstairs
    upstairs|(upper|top) [floor|level]|second floor => upstairs
  where: |
    [out|up|down|over] (in|on|at) [the|my|our] <place>
    (inside|of|for|from) [the|my|our] <place>
    {place:storey}|!(!(outside|outdoors)) <place>
    ([out] (in|on|at)|inside|of|for|from) [the|my|our] {words+:name_word}...
    !(!(outside|outdoors|under)) {words+:name_word} [the {words+:name_word}...]
    ([in] here|in (this|the) room) {here=true}
    ((in|of|throughout|around) <house>|everywhere|anywhere|at home) {all=true}
  house: (the|my|our) [whole|entire] (house|home|flat|apartment)
  s: s {plural=true}
  kind: |
    (light[<s>]|lighting {plural=true}|[light] bulb[<s>]) {kind=light}
    lamp[<s>] {kind=lamp}
    fan[<s>] {kind=fan}
    (switch[e<s>]|plug[<s>]|outlet[<s>]|socket[<s>]) {kind=switch}
    [window] (blind|shade|shutter)[<s>] {kind=blind}
    (curtain|drape)[<s>] {kind=curtain}
    (awning|[window] cover[ing])[<s>] {kind=shading}
    window[<s>] [sensor[<s>]] {kind=window}
    garage [door[<s>] [opener]] {kind=garage}
    gate[<s>] {kind=gate}
    door[<s>] [sensor[<s>]] {kind=door}
    [door] (lock|deadbolt)[<s>] {kind=lock}
    ([water] valve[<s>]|water|tap|faucet) {kind=valve}
    <watering> [system] {kind=sprinkler}
    thermostat[<s>] {kind=thermostat}
    ((heating|heat) {loosely=true}|heater[<s>]|radiator[<s>]|furnace) {kind=heating}
    (ac|a/c|air~con|air condition(er|ing)|cooling) {kind=cooling}
    [de]humidifier[<s>] {kind=humidifier}
    ([robot] (vacuum[<s>] [cleaner]|hoover)|robot|robo~vac|roomba) {kind=vacuum}
    (music|song|track|audio|playback|podcast|media) {kind=player} {heard=music}
    sound {kind=player} {heard=sound}
    [media|music] player[<s>] {kind=player}
    (speaker[<s>]|stereo|radio) {kind=speaker}
    (tv[<s>]|television|telly) {kind=tv}
    scene[<s>] {kind=scene}
    script[<s>] {kind=script}
    (alarm [system|panel]|security [system|alarm]) {kind=alarm}
    temp[erature[<s>]] [sensor[<s>]] {kind=temperature}
    [relative] humidity [level|sensor|percentage] {kind=humidity}
    (battery|batterie<s>) [level[<s>]|percentage|charge|life|status] {kind=battery}
    power [usage|use|consumption|draw] {kind=power}
    (energy|electricity) [usage|use|consumption] {kind=energy}
    water (usage|use|consumption|meter [reading]) {kind=water}
    (motion|movement|activity|occupancy|presence) [sensor[<s>]|detector[<s>]] {kind=motion}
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
  any_room: room|area
  outdoors: outdoor|outside|exterior|garden|[back|front]yard|patio|terrace|deck|porch|balcony|driveway
  # Words for the same thing, without a plural's "s".
  alike: |
    fridge|refrigerator => fridge refrigerator
    tv|television|telly => tv television telly
    maker|machine => maker machine
    washer|washing => washer washing
    exhaust|extractor => exhaust extractor
    faucet|tap|sink => faucet tap sink
    sprinkler|irrigation => sprinkler irrigation
    blind|shade|curtain|drape|shutter => blind shade curtain drape shutter
    outdoor|outside|exterior => outdoor outside exterior
    living|lounge|sitting => living lounge sitting
    kid|child|children => kid child children
    hall|hallway|corridor => hall hallway corridor
    entry|entryway|entrance|foyer => entry entryway entrance foyer
    office|study => office study
    basement|cellar => basement cellar
    garden|yard|lawn => garden yard lawn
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
    ([the|its] (max[imum]|highest|loudest|brightest) [setting|level]|full [blast]) {amount=100} {percent=true}
    (half [way]|halfway) {amount=50} {percent=true}
    (a|one) quarter [of the way] {amount=25} {percent=true}
    three quarters [of the way] {amount=75} {percent=true}
    [the|its] (min[imum]|lowest|dimmest) [setting|level] {amount=1} {percent=true}
    (low {amount=33}|medium {amount=66}|high {amount=100}) {of=speed}
  measure: |
    brightness [level] {of=brightness}
    volume [level] {of=volume}
    [target] temp[erature] [setting] {of=temperature}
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
    [a] <measure> [of] <level>
    {color:1500..9000} (k|kelvin)
    {color} [(at|and) {amount:number} <percent>]
    {mode:hvac_mode} [mode]
  # A device, or one of its numbers.
  subject: |
    {thing} [['s] <measure> [{within:where_only}]]
    [the] <measure> [(of|on|in|for|at) {thing}|{thing:here}|!(!(outside|outdoors|upstairs|downstairs)) {thing}]
  here: "[in] here {here=true}"
  turn: turn|switch|put|flip|power
  set: set|change|put|turn|adjust|make|bring|switch
  up_down: up {action=up}|down {action=down}
  raising: |
    (increase|raise|boost|lift) {action=up}
    (decrease|lower|reduce|drop) {action=down}
  how_far: (<a_bit>|by <amount>|{amount:number} <degrees>) [more]|more|{wholly=true}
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
  track: song|track|episode|tune|one|thing
  what_plays: |
    [the|this|that|my] [current|paused] (song|track|episode|tune|podcast|music) [[that is|that's] [currently] playing]
    (what|whatever)('s| is) playing
  on_player: ([out] (on|in|at)|through|for) {thing}|{thing:here}|!(!(outside|outdoors|upstairs|downstairs)) {thing}
  base: "[its|the|your|their] [charging] (base|dock|charger|station|home) [station]"
  # What is played at, and not listened to.
  no_music: |
    a|an|the (next|previous|last|music|song|track)|it|that|this|with|as|along|dead|again|on|in|next|previous|me|us|something|anything|music|some music|my
    [<word>]... (game[s]|quiz|chess|trivia|questions|role|advocate|message[s]|voicemail|news|tic tac toe|hangman|scissors)
  deed: |
    <switching>|<adjusting> [{within:where_only}]|<moving>|<securing>|<playing>|<cleaning>|<running>
  switching: |
    <turn> (<on_off> !(<music>) {thing}|!(<music>) {thing} [back] <on_off>|back on {thing} {action=on})
    (<turn>|set) {thing} to <on_off>
    (get|have|(can|could|may) i (get|have)) {thing} [turned|switched] <on_off>
    {thing:kind_only} out {action=off} {only=light}
    <turn> {thing} and {also:thing} <on_off>
    <turn> {thing:kind_only} [back] <on_off> {within:where_only}
    ((shut|cut|power) (off|down) {thing}|(shut|cut|power) {thing} (off|down)|(kill|deactivate|disable) !(<music>) {thing}|(put|turn) out {thing}|(put|turn) {thing} out) {action=off}
    (enable|light up|illuminate) {thing} {action=on}
    [<wish>] !(it|that|this|them|those|these|<music>) {thing} [turned|switched] <on_off> !(<question_mark>)
    {thing:kind_only} <on_off> {within:where_only} !(<question_mark>)
  kind_only: "[<the>] <kind>"
  where_only: <where>
  adjusting: |
    (<set>|run) <subject> [back] (to [be]|at) <setting> {action=set}
    (set|put|turn) {thing} (on|in|into) <setting> {action=set}
    <set> {thing} ['s] mode to {mode:hvac_mode} {action=set}
    make it {amount:number} <degrees> [<on_player>] {action=set}
    make {thing} as (bright {of=brightness}|loud {of=volume}) as (possible|it goes) {amount=100} {action=set}
    <set> [the] colo[u]r ((of|in|on|for) {thing} to {color}|to {color} (in|on|for) {thing}) {action=set}
    <set> {thing} [colo[u]r to|to the colo[u]r] {color} {action=set}
    (set|put) {thing} [to] half~way [open] {action=set} {amount=50}
    turn (<subject> all the way up|<subject> up all the way|up <subject> all the way) {action=set} {amount=100} {percent=true}
    [set|turn|make|put] <subject> {amount:number} (<percent> [<measure>|bright|open {of=position}]|<degrees>) !(<question_mark>) {action=set}
    ((turn|dim) (<subject> (all the way down|down all the way)|down <subject> all the way)) {action=set} {amount=1} {percent=true} {least=true}
    <set> [the] <measure> to <level> <on_player> {action=set}
    <set> {thing:kind_only} to <setting> {within:where_only} {action=set}
    <turn> (on {thing}|{thing} on) ((to|at|with) {amount:number} <percent> [<measure>]|to {amount:number} <degrees>|[to|in] {color}|(to|on|at) !(<amount>) <level> [<measure>]|(with|at) [a] <measure> [of] <level>) {action=set}
    ((turn|bring|put) ((up|down) <subject>|<subject> (up|down))|increase <subject>|(raise|decrease|lower|reduce) <subject>) to <level> [<on_player>] {action=set}
    turn [the] <measure> (up|down) <on_player> to <level> {action=set}
    <subject> (to|at) <setting> !(<question_mark>) {action=set}
    ([{thing}] <measure> <level>|!(<amount>) <level> <measure>) [<on_player>] !(<question_mark>) {action=set}
    (turn|bring|crank|bump) (<up_down> <subject>|<subject> <up_down>) (<how_far>|{amount:number} [<percent>])
    (turn|bring) [the] <measure> <up_down> <how_far> <on_player>
    <raising> <subject> <how_far>
    <raising> [the] <measure> <how_far> <on_player>
    ([{thing}] <measure>|!(it|that|this|them|those|these) {thing}) <up_down> <how_far> !(<question_mark>) [<on_player>]
    (speed (up {thing}|{thing} up) {action=up}|slow (down {thing}|{thing} down) {action=down}) <how_far> {of=speed}
    ((warm|heat) (up {thing}|{thing} up) {action=up}|cool (down {thing}|{thing} down) {action=down}) <how_far> {of=temperature}
    (quiet[en] [down] {thing}|play {thing} (quieter|softer)) {action=down} {of=volume}
    play {thing} louder {action=up} {of=volume}
    (dim [down] [{thing} [down]] {action=down}|brighten [up] [{thing} [up]] {action=up}) <how_far> {of=brightness}
    (dim|brighten) {thing} [down|up] to <level> {action=set} {of=brightness}
    (heat|warm|cool) [up|down] {thing} [up|down] to {amount:number} [<degrees>] {action=set} {of=temperature}
    make (it|{thing}) [go|run|spin|play] [<a_bit>|<amount>] <comparative> [<on_player>]
    [{thing}] [<a_bit>|<amount>] <comparative> [<on_player>]
  moving: |
    [fully|completely] open [up] {thing} [up|fully|all the way|completely] {action=open}
    [fully|completely] (close|shut) [up] {thing} [fully|all the way|completely] {action=close}
    (raise {action=open}|lower {action=close}) {thing} (fully|all the way [up|down]|completely) {of=position}
    half[ way|way] (open|close) {thing} {action=set} {amount=50} {of=position}
    (open {action=open}|(close|shut) {action=close}) {thing:kind_only} (fully|all the way|completely) {within:where_only}
    set {thing} to [fully] (open {action=open}|close[d] {action=close}) {of=position}
    (draw {thing} [closed|shut]|pull {thing} (closed|shut)) {action=close} {only=shading}
    (draw (back|open) {thing}|(draw|pull) {thing} (back|open)) {action=open} {only=shading}
    (open|close|move|raise|lower|roll) {thing} ([up|down] to <level> [open]|half[ way|way] [up|down] {amount=50}|{amount:number} <percent> open) [{within:where_only}] {action=set} {of=position}
    open {thing} <level> [{within:where_only}] {action=set} {of=position}
    (open {action=up}|close {action=down}) {thing} <a_bit> [more] {of=position}
    ((roll|pull|put) up {thing}|(roll|pull|put) {thing} up) {action=open} {of=position}
    ((roll|pull|put) down {thing}|(roll|pull|put) {thing} down) {action=close} {of=position}
  securing: |
    lock [up] {thing} [up] {action=lock}
    lock (up [<house>]|<house> [up]) {action=lock} {whole=true}
    (secure {thing}|(make sure|ensure) [that] {thing} (is|are) locked) {action=lock}
    unlock {thing} {action=unlock}
    arm {thing} [[in|to|for [the]|as] {mode:arm_mode} [mode]] {action=arm}
    disarm [{thing}] {action=disarm}
  playing: |
    [hit|press] pause [{thing}|[<music>|<what_plays>|playing [<music>]] [<on_player>]] {action=pause} {bare=true}
    (pause {action=pause}|(resume|un~pause) {action=resume}) (the|this|my) (movie|film|show|video) [<on_player>] {implied=tv}
    put {thing} on (pause {action=pause}|mute {action=mute})
    take {thing} off (pause {action=resume}|mute {action=unmute})
    (resume|un~pause|continue) [playing] [{thing}|[<music>|<what_plays>] [<on_player>]] {action=resume} {bare=true}
    (start|keep) playing ({thing}|<on_player>) [again] {action=resume} {only=player}
    ((play|start [playing]|keep playing|(turn|put|switch) on) <music>|(turn|put|switch) <music> [back] on|start <music> [back] up) [again] [<on_player>] {action=resume} {implied=player}
    ([hit|press] play|play {thing} [again]) {action=resume} {bare=true}
    (stop (playing [<music>]|<music>|the (song|track))|(turn|switch|shut) (off <music>|<music> off)|kill <music>|<music> off) [<on_player>] {action=stop} {implied=player}
    <skipping> [<on_player>] {bare=true}
    (skip [<track>]|advance) {thing} [ahead|forward] {action=next}
    (<move_to> {thing} [ahead|forward|back] to [the] <other_track>|<other_track> {thing}) {only=player}
    (go|skip) back <on_player> {action=previous} {only=player}
    [tell|ask|have|make] !(it|that|this|them|those|these) {thing} [to] (<skipping>|pause {action=pause}|(resume|un~pause|play) {action=resume}|stop [playing] {action=stop}|mute {action=mute}|un~mute {action=unmute}) {only=player}
    (mute|silence) [{thing} [volume]|[the] (volume|sound|music) [<on_player>]] {action=mute} {bare=true}
    un~mute [{thing} [volume]|[the] (volume|sound|music) [<on_player>]] {action=unmute}
    (play|put on !(!(some))) [me|us] [some|(music|songs|something) by|the (song|track|album|artist|playlist)|my playlist] !(<no_music>|some|the (song|track|album|artist|playlist)|songs by) {query:text} [<on_player>] {action=play} {implied=player}
  move_to: skip|go|move|jump|switch|advance|change|set|rewind|return
  other_track: (next {action=next}|(previous|prior) {action=previous}) [<track>]
  skipping: |
    [play|replay|put on|<wish>|[<move_to>] [ahead|on|forward|back] to] [the] <other_track> [again]
    (skip [ahead|forward|over|past] [it|this|(a|one) <track>|<what_plays>|this one]|(go|move|jump) (ahead|forward) (a|one) <track>|change the (song|track)) {action=next}
    ((play|replay|repeat|(go|skip|switch) back to|return to) (the|that) (last <track>|<track> before [this|that] [one]) [again]|last (song|track)|[go|skip|jump|move] back (a|one) <track>|rewind (a|one) <track>|skip back[ward[s]]) {action=previous}
  cleaning: |
    ((start|begin) (cleaning|vacuuming|hoovering)|vacuum|hoover) [the floor[s]|<house>] {action=start} {implied=vacuum}
    ((start|begin) (vacuuming|hoovering|cleaning)|vacuum|hoover|clean [up]) [in] !(it|that|this|them|those|these) {thing} {action=start} {implied=vacuum}
    (clean (the floor[s]|<house>)|start house cleaning|(resume|continue) (cleaning|vacuuming|hoovering)) {action=start} {implied=vacuum}
    ((start (cleaning|vacuuming)|clean|vacuum) [<house>] with {thing}|send {thing} out) {action=start} {only=vacuum}
    (stop|finish|end|cancel) [the] (cleaning|vacuuming|hoovering) [{thing}] {action=stop} {implied=vacuum}
    pause (cleaning|vacuuming|hoovering) {action=pause} {implied=vacuum}
    [(tell|ask|get|have)] {thing} [to] (start [cleaning|vacuuming]|clean|vacuum) [the floor[s]|<house>|the {within:place}] {action=start} {implied=vacuum} {only=vacuum}
    [(tell|ask|get|have)] {thing} [to] stop [cleaning|vacuuming] {action=stop} {implied=vacuum} {only=vacuum}
    [(tell|ask|get|have|make)] [{thing}] [to] ((return|go [back]|head back) to <base>|dock) {action=dock}
    [(tell|ask|get|have|make)] {thing} [to] (go|return) home {action=dock}
    ((send|return|put|bring) {thing} [back] (to <base>|home)|send {thing} (back|to [re]charge)|(return|recall) {thing}|dock {thing}) {action=dock}
  running: |
    (start [up]|run|execute|launch|trigger|press) !(<music>) {thing} {action=start}
    activate {thing} {action=on}
    (set|switch to|change to) [the] scene [to] {thing} {action=on} {only=scene}
    (activate|start|run|turn on) [the] (scene {only=scene}|script {only=script}) {thing} {action=on}
    (stop|halt) !(<music>) {thing} {action=stop}
    (water {thing}|start watering [{thing}]) {action=on} {implied=sprinkler}
    stop watering [{thing}] {action=off} {implied=sprinkler}

  now: now|right now|at the moment|currently|at present|again|so far|in total|altogether|in (celsius|fahrenheit|percent)
  state: |
    ([turned|switched|left] on|active) => on
    ([turned|switched] off|inactive) => off
    [left] [wide] open[ed]|raised => open
    closed|shut|drawn|lowered => closed
    muted|on mute => muted
    locked|secure[d]|engaged => locked
    [left] unlocked => unlocked
    [running|getting] low|flat|empty|dying|dead => low
    running|going|working|cleaning|vacuuming|spinning|watering|flowing|in use => running
    playing [music|anything|something] => playing
    paused => paused
    heating|(set to|on|in) heat [mode] => heat
    cooling|(set to|on|in) cool [mode] => cool
    wet|leaking => detected
    docked|charging|(at|on|in) <base> => docked
    armed|set => armed
    disarmed => disarmed
    [being] detected|triggered|tripped|going off|occupied|(detecting|sensing) [any] smoke => detected
    [at] home => home
    unavailable|offline => unavailable
  be: is|are|'s
  still: "[still|currently|already|now]"
  # The device's state is the answer to these, with no yes or no.
  condition_word: |
    ok|okay|done|finished|ready|dimmed|up|down|clear|(fully|half|partly|partially) (open|closed)|[at|set to] <level> [<measure>]
    (fine|good|healthy|full|[fully] charged|high|normal) {measured=true}
  # What is read off a sensor.
  reading: |
    (temp[erature]|degrees) {implied=temperature}
    [relative] humidity {implied=humidity}
    (battery [life|charge|power]|charge) {implied=battery}
    (power|watts) {implied=power}
    (energy|electricity|kwh|kilowatt hours) {implied=energy}
    (water|liters|litres|gallons) {implied=water}
    (lux|illuminance) {implied=illuminance}
  # Words that a question about a reading may have anywhere, since they do not change what is asked.
  of_reading: |
    is|'s|are|does|do|did|has|have|been|being|it|there|we|i|the|current[ly]|total|level|reading|value|percent[age]|amount
    left|remaining|like|got|use[d]|usage|using|consum(e[d]|ing|ption)|draw[n|ing]|show[ing]|report[ing|ed]|read|say|measur(e[d]|ing)|record[ed]
  any_state: on|off|open|closed|shut|up|down|locked|unlocked|heating|cooling|playing|paused|stopped|idle|docked|cleaning
  how_many: how many [of]|count|what('s| is) the (number|count) of
  whose: of|on|in|inside|for|by|at|from|through|according to
  any_device: (anything|something|devices|things) {all=true} [<where>]
  some: "{thing}|{thing:any_device}"
  split: "{thing:kind_only} <still> [that are|are] <still> {is:state} {within:where_only}"
  query: |
    <be> !(all|every|everything|both|there) {thing} <still> {is:state}
    <be> !(everything [all] locked) (!(!(all|every|both|each|everything)) {thing} <still>|{thing} all) {is:state} {form=every}
    <be> !(all|every|both) <split>
    (has|have) {thing} been {is:state}
    (<be> !(!(the|my|our)) {thing} <still> <condition_word> [yet]|(has|have) {thing} finished [yet])
    how('s| is| are| (high|low|full) is) {thing} [doing|looking] {measured=true}
    how charged is {thing} {implied=battery}
    (!(!((battery|temperature|humidity) [level] <whose>)) {thing}|!(<bare_kind> !(<word>)) {thing} !(!(<question_mark>))) {measured=true}
    (is {thing} [fully] charged|does {thing} (have enough (battery|charge)|need (charging|[new] batteries))) {implied=battery}
    (any {thing} {is:state} !(!(<question_mark>))|do (i|we) have any {thing} {is:state}) {form=any}
    what('s| is) <still> on !(!(in|upstairs|downstairs)) {within:where_only} {is=on} {form=which}
    (what|how (much|many)) [<of_reading>|of]... <reading> [<of_reading>|<whose>]... !(it|that|this) {thing} [<of_reading>|at]...
    (what|how) [<of_reading>]... {thing} ['s] [<of_reading>]... <reading> [<of_reading>|at]...
    how much <reading> (have (i|we) used|(am i|are we) using|has been used|is being used)
    is (everything|the house) [all] locked [up] {implied=lock} {is=locked} {form=every}
    <be> [there] (any [of] <some> [that (is|are)] <still> {is:state}|{thing:any_device} <still> {is:state}|(any|a) <split>|a {thing} {is:state}) {form=any}
    <be> there (<split>|{thing} <still> {is:state}|[any|a|an] {is:state} {thing}) {form=any}
    is [there] (anything|something|any music) <still> playing [<on_player>] {implied=player} {is=playing} {form=any}
    <be> ({thing} <still> <compared>|it ((in|on) {thing} <still> <compared>|<compared> (in|on) {thing}) {implied=temperature})
    is (it [too] <felt> (in|on) {thing}|{thing} [too] <felt>)
    <be> {thing} <still> [turned|switched] <any_state> [<any_state>] or <any_state>
    (if|whether) ({thing}|any {thing} {form=any}) <be> <still> {is:state}
    (did|have) (i|we|someone|anyone) (leave|left) ({thing}|any {thing} {form=any}|{thing:any_device} {form=any}) {is:state}
    (did|have) (i|we) [remember to] ((lock[ed]) {is=locked}|(close[d]|shut) {is=closed}|(turn|switch)[ed] off {is=off}) {thing}
    (which|what) [of] !(song|track|music) (<some> (<be> <still>|(has|have) been|(did|have) (i|we) (leave|left)|do (i|we) have) {is:state}|<split>) {form=which}
    ((list|name) <some> (that|which) <be>|(where|in (which|what) room[s]) <be> [there] {thing:kind_only}) <still> {is:state} {form=which}
    (which|what) {thing:kind_only} (are [there]|do (i|we) have) !(on) {within:where_only} {form=which}
    (what('s| is)|(which|what) devices are) <still> !(on|playing) {is:state} {form=which}
    (list|show [me]) [all] [the] {is:state} {thing} {form=which}
    <how_many> (<some> [[that] <be> [there]|do (i|we) have] <still> {is:state}|<split>|{is:state} {thing} [are there|do (i|we) have]) {form=count}
    how many ({thing} (are there|do (i|we) have)|{thing:kind_only} (are [there]|do (i|we) have) !(on !(the)) {within:where_only}) {form=count}
    [what('s| is| are)] [the] [current] (state|status) of {thing}
    what('s| is| are) {thing} ['s] [current] (doing|up to|set (to|at) {wanted=true}|at|reading|showing|status|state|(mode|setting) {wanted=true}|playing {only=player})
    what (does|do) {thing} (say|read|show)
    (check [on] {thing}|{thing} status)
    what('s| is| are) !({thing:bare_kind} !(<word>)) [the] [current] [(value|reading|level) (of|on|for|from)] {thing} [level|reading|value] {measured=true}
    what('s| is) ({thing} ['s] [current] <measure>|the [current] <measure> [(of|on|in|for) {thing}]) [set (to|at)]
    (what|which) (<measure>|percent[age]|level) <be> {thing} [set {wanted=true}] [to|at|on|open]
    what('s| is) the [current] <measure> set (to|at) <on_player>
    how (bright {of=brightness}|loud {of=volume}|fast {of=speed}|[far] open {of=position}) (is|are) {thing} [going|running|spinning|playing]
    how (much|far) <be> {thing} open {of=position}
    how (bright|dark) is it (in|on) {thing} {implied=illuminance}
    (how (warm|cold|hot|cool)|what temperature) is ([it] [in|on] {thing}|it (inside|indoors|in <house>)|<house>) {implied=temperature}
    what('s| is) the (<reading> (inside|indoors)|(inside|indoor|room) <reading>)
    how (humid|damp|dry) is [it] [in] {thing} {implied=humidity}
    is {thing} (using|drawing) [any] <reading>
    (does {thing} (have a low|need a new) battery|is {thing} low on battery) {implied=battery} {is=low}
    (is|was|are) [there] (any~one|any~body|someone|somebody|a person|[any] people) [detected] (in|at|on) {thing} {implied=occupancy} {is=detected} {form=any}
    is (there [any] (motion|movement) [detected]|[any] motion detected) (in|at|on) {thing} {implied=motion} {is=detected} {form=any}
    (was|has) [there] [been] [any] (motion|movement) [been] [detected] (in|at|on|by) {thing} {implied=motion} {is=detected} {form=any}
    (has|did|does|is|can) {thing} <still> (detect[ed|ing]|sens(e[d]|ing)|see[n|ing]|hear[d]|pick(ed|ing) up) [any|a] ((motion|movement|anything) {implied=motion}|(any~one|any~body|someone|person|people) {implied=occupancy}|(sound|noise) {implied=sound}) {is=detected} {form=any}
    (is (anything|something) moving (in|at|on) {thing}|is {thing} occupied|(was|is) [any] motion detected) {implied=motion} {is=detected} {form=any}
    is there [any|a] (sound|noise) [detected] (in|at|on) {thing} {implied=sound} {is=detected} {form=any}
    ((has|was|is) {thing} [been|being] tampered with|(has|did) (any~one|someone) tamper[ed] with {thing}) {implied=tamper} {is=detected}
    (where is there|(which|what) [motion] sensors (are detecting|detect)) [any] (motion|movement) {implied=motion} {is=detected} {form=which}
    ((which|what) {form=which}|how many {form=count}) (device[s]|sensor[s]) (have|has) [a] low batter(y|ies) {implied=battery} {is=low}
    do (any [of the|of my] (devices|sensors) have [a] low batter(y|ies)|any batteries need (changing|replacing)) {implied=battery} {is=low} {form=any}
    ((do (i|we) need to|should (i|we)|is it time to) (change|replace|charge) {thing}|does {thing} need (changing|replacing|charging|to be (changed|replaced|charged))) {implied=battery} {is=low}
    (which|what) room[s] (has|have) [the|a|its|their] {thing:kind_only} {is:state} {form=which}
    (what|which) (mode|position|state|setting) <be> {thing} [set] [in|on|to|at]
    is there [any|a] {thing:sensed} {is=detected} {form=any}
    (what('s| is)|(what|which) (song|track|music) is) <still> playing [<on_player>] {implied=player}
    ((what|which) (song|track) is (this|that)|what('s| is) the (name|title) of (this (song|track)|the (song|track|music) [that is|that's] playing)|who (sings|is singing) this [song]) {implied=player}
    where('s| is) {thing} ({only=vacuum}|{only=person})
    ([in] (what|which) (room|area) <be> {thing} [located] [in]|where('s| is| are) !(!(the|my|our)) {thing} (located|installed)) {form=where}
    (what|which) (devices|things) (are [there]|do (i|we) have) !(!(in)) {within:where_only} {form=which}
    (is there|are there|do (i|we) have) (a|an|any) !(smoke|[water] leak|motion|movement|activity|sound|music|water|heat) {thing:kind_only} {within:where_only} {form=any}
    (which|what) (device|sensor|one) (has|uses|used|is using|has used) the ((highest|most) {form=most}|(lowest|least) {form=least}) <reading>
    (which|what) battery is [the] lowest {implied=battery} {form=least}
  bare_kind: <kind>
  compared: |
    ((above|over|(more|higher|warmer) than) {above:signed}|(below|under|(less|lower|colder) than) {below:signed}) [%|percent|°|degrees] [c|f|celsius|fahrenheit]
  felt: (warm|cold|hot|cool) {implied=temperature}|(humid|damp) {implied=humidity}|(dark|bright) {implied=illuminance}
  sensed: "!(!(smoke|[water] leak|motion|movement|activity)) <kind> [detected] [<where>]"
  list: "[the|my|our] {list:list_name} [[shopping|grocery|to~do] list]"
  list_name: "!(the|my|our) <name_word>..."

replies:
  not_connected: To control your home, connect Home Assistant on the panel's Home page.
  unreachable: I can't reach Home Assistant right now, so I sent it nothing.
  token_refused: Home Assistant no longer accepts my token, so give me a new one on the panel's Home page.
  not_admin: Home Assistant shows what is exposed only to an administrator, so give me an administrator's token on the panel's Home page.
  test_failed: >-
    {trouble, select, token_refused {Home Assistant refused that token. Make a long-lived one in your profile there, under Security.}
    not_admin {That token is not an administrator's. Sign in to Home Assistant as one, and make the token there.}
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
  is_in: "{name} is in {area}."
  is_nowhere: "{name} has no area in Home Assistant."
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
  already_so: "{now} Shall I {what} in {length}?"
  shall_cancel: I am still to {what}. Shall I cancel that?
  shall_i: Shall I {what}?
  nothing_planned: No change to your devices is planned.
  cannot_plan: I can plan that only after a delay of up to a week, or for the next time that the clock shows. For a repeat, set a routine.
  too_many_plans: There are {most} changes planned already, which is the most. Cancel one first.
  was_to: I was to {what}.
  missed: I was to {what}, but I wasn't running at the time, so I have left it.

  list_has: "{count, plural, =0 {{list} is empty.} one {{list} has one item: {items}.} other {{list} has # items: {items}.}}"
  not_on_list: '"{item}" is not on {list}.'
  listed: >-
    {action, select, add {Added {items} to {list}.} remove {Removed {items} from {list}.} complete {Ticked off {items} on {list}.}
    other {Put {items} back on {list}.}}
  to_list: >-
    {action, select, add {add {items} to {list}} remove {remove {items} from {list}} complete {tick off {items} on {list}}
    other {put {items} back on {list}}}
  day_called: "Home Assistant's to-dos"
  day_due: "Due today: {items}."
  day_count: "{count, plural, one {One to-do is} other {# to-dos are}} due in Home Assistant."
