# What every feature shares. A file here makes its language known.
formats:
  numbers: en-US
  # With no comma before "and".
  lists: en-GB
  dates: en-US
  decimal: .
  spelled: >-
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty twenty-one twenty-two twenty-three twenty-four twenty-five twenty-six twenty-seven
    twenty-eight twenty-nine thirty thirty-one thirty-two thirty-three thirty-four thirty-five thirty-six
    thirty-seven thirty-eight thirty-nine forty forty-one forty-two forty-three forty-four forty-five forty-six
    forty-seven forty-eight forty-nine fifty fifty-one fifty-two fifty-three fifty-four fifty-five fifty-six
    fifty-seven fifty-eight fifty-nine sixty sixty-one sixty-two sixty-three sixty-four sixty-five sixty-six
    sixty-seven sixty-eight sixty-nine seventy seventy-one seventy-two seventy-three seventy-four seventy-five
    seventy-six seventy-seven seventy-eight seventy-nine eighty eighty-one eighty-two eighty-three eighty-four
    eighty-five eighty-six eighty-seven eighty-eight eighty-nine ninety ninety-one ninety-two ninety-three
    ninety-four ninety-five ninety-six ninety-seven ninety-eight ninety-nine
  # They tell which language a request is in when no sentence matches it.
  frequent: >-
    the a an and or but of to in on at for from with about is are was were be do does did have has can could will
    would should i you he she it we they me my your our this that what which who how why when where not no yes
    please there if so up all any some tell give make need want know like get thanks hello s t

rules:
  # Courtesies. An opening or a closing may stand around any sentence, and a filler between any two of its words.
  wake_word: jarvis|sayso|say so
  polite: |
    <wake_word>|<filler>|hey|ok|okay|alright|all right|kindly|excuse me|go ahead and|do me a (favor|favour) and
    (can|could|would|will) (you|u)|can we|i['ll] need you to|i('d| would) like [for] you to|i (need|want) [for] you to
  opening: |
    <polite>|hi|hello|oh|so|now|just|actually|quickly|(hold|hang) on|(be|make) sure to
    (right|well|great|thanks|sorry|quick) <comma>
  courtesy: |
    please|thanks|thank you|<wake_word>|cheers|real quick|if you don't mind|<comma> (will|would|could) you
  closing: <courtesy>|for me
  filler: please|pls|um|umm|uh|uhm|er|erm
  # Like a filler, but never after a number.
  particle: ""
  wish: |
    i [really] (need|want|would like)|i'd like
  want_to: |
    <wish> to|i wanna|let's|let us|help me|you can
  asking: |
    tell me|let me know|give me|show me|do you know|check|look up|(<wish> to|i wanna) know|i wonder|i('m| am| was) wondering|any idea
  what_is: what is|what's

  # Guards on free text.
  abbreviation: <letter>|dr|mr|mrs|ms|st|prof|jr|sr|vs|etc|approx
  word_ending: <apostrophe> <word>
  order: |
    set|start|add|put|remind|wake|tell me|cancel|delete|remove|clear|play|turn|switch|stop|pause|resume|show me
    remember|forget|convert|calculate|what|what's|how|when|where|who|which|can you|could you|will you|do you|is it
    please|don't|do not
  second_request: |
    (and|then|also|but|so|<word> <comma>) <order>
    and (then|also)
  condition: if|unless|whenever|except|as long as|as soon as|in case|otherwise|provided that
  taking_back: actually|instead|no wait|i mean|i meant|or rather|scratch that|never mind|<word> <comma> (no|sorry|wait|oh)
  unfinished: |
    a|an|the|my|your|our|their|and|or|but|to|of|for|from|at|with|about|is|are|was|were|am|be|will|would|than|that
    because|so|if|when|say|says|every|each
  function_word: |
    a|an|the|my|your|our|his|her|their|this|that|these|those|it|its|them|me|us|you|i|we|he|she|they|and|or|but|then
    also|plus|if|unless|when|whenever|while|until|till|after|before|because|so|except|without|instead|not|no|never
    don't|is|are|was|were|be|do|does|did|can|will|would|should|what|what's|which|who|how|why|where|to|for|from|in|on
    at|by|with|of|off|about|as|every|each|all|both|any|some|other|another|same|again|now|later|today|tonight|tomorrow
    yesterday|noon|midnight|am|pm|next|last|first|new|more|maybe|daily|weekly|recurring|repeating

  # "X and Y". Its value says whether Y is to wait for X.
  joint: |
    and [also]|also|<comma> => and
    [and] then|[and] after that => then
  retraction: actually|instead|rather|sorry|wait|oh|no|i mean

  firm_yes: yes|yeah|yep|yup|y|go ahead|go for it|do it|do|approve[d]|i approve|allow [it]|confirm[ed]
  soft_yes: ok|okay|sure|alright|all right|fine|of course|that's (right|fine)|correct|sounds good
  firm_no: no|nope|nah|n|not|(don't|do not) [do (it|that)]|deny
  call_off: cancel [it|that]|stop|never~mind|forget it
  # Answers to "Did you mean …?". "Cancel it" could be either, so it is neither.
  "yes": |
    (<firm_yes>|<soft_yes>|that (one|1)|that's (it|the one)|i did|right|exactly)...
    (yes|yeah|yep) ((cancel|delete|remove|move|change) (it|that)|take (it|that) off)
  "no": |
    (<firm_no>|stop|never~mind|forget it|not that one|(leave|keep) it|i didn't|(neither|none) [of them|one])...
    cancel
  hush: stop [it|that|talking|speaking]|[be] quiet|[that's] enough|shut up|hush|shush|sh|shh|shhh
  stop: |
    [no|let's|you can]... (<hush>|(cancel|abort) [it|that|talking|speaking]|never~mind)... [now|again]
  objection: |
    no|nope|oh|sorry|wait|actually|oops|wrong|not that|that's (wrong|not (it|right|what i (meant|asked for)))
  # What leads up to a new value for the last request, as in "no, make it twelve".
  correction: |
    [<objection>]... (make (it|that)|change (it|that) to|i meant|i said|it should be)
    <objection>... [i mean]
  # "I mean" and "I wanted" also begin ordinary requests, so they count only after an objection.
  meaning: |
    [<objection>]... i (meant|was (asking|talking) about) [[for you] to]
    <objection>... i (mean|wanted) [[for you] to]

  # What people say in place of an answer.
  giving_up: |
    forget (about (it|that)|that|the whole thing)|nothing [at all|really|after all]|(skip|drop|scrap|scratch|leave) (it|that)
    [it] (doesn't|does not) matter|no (matter|need)|(don't|do not) (bother|worry) [about it]|not (now|any~more)
    i['ve| have] changed my mind|nvm
  hesitation: |
    (hold|hang) on|wait|(just a|one|give me a) (moment|minute|second|sec)|let me (think|see|check)|hm|hmm|hmmm|huh
    [i] (don't|do not|can't|cannot) (know|remember|recall)|[i'm|i am] not sure|no (idea|clue)|[i] dunno|i (forgot|forget)
    good question|whatever|maybe
  parting: |
    [all|i'm|we're] (done|finished)|that's (it|all|everything)|that is (it|all)|that'll do|[the] end|full stop|period
    [good]~bye|good~night|see you|great|perfect|cool|nice|hello|hi|sorry|pardon|help|so on|etc
  question_start: |
    what|how|when|where|who|whose|which|why|is|are|does|did
    (am|was|were|do|can|could|will|would|should|shall|have|has) (i|you|we|he|she|they|there)
  # It names nothing, so it is never an item, a name or a subject.
  remark: |
    (<yes>|<no>|<stop>|<objection>|<courtesy>|<filler>|<giving_up>|<hesitation>|<parting>)...
  calling_off: |
    [<objection>]... (<no>|<stop>|<call_off>|<giving_up>)...
  not_an_answer: |
    <remark> [<comma> (<word>)...]
    [<objection>] (<call_off>|<giving_up>|<hesitation>|<question_start>|<order>) [<word>]...

answers:
  called_off: <calling_off>
  choice: |
    <yes> {yes=true}
    <no> {no=true}
    [yes] (both|all) [of them] {all=true}
    [yes] [i (mean|meant)] [the] ({place:ordinal}|(last|latter) {place=-1}|former {place=1}) [one|1]
    (number|option) {place:1..20}
    [yes] [i (mean|meant)] the (one|1) (with|about|called) [the|my] {words:anything}
    [yes] [i (mean|meant)] [the|my] {words:anything} [one|1]

replies:
  left_alone: Okay, I've left it as it is.
  did_you_mean: Did you mean {options}?
  which_reading: I can read that in more than one way. Shall I {options}?
  how_long: For how long?
  days: >-
    {style, select, attribute {{amount}-day} other {{amount} {count, plural, one {day} other {days}}}}
  hours: >-
    {style, select, attribute {{amount}-hour} other {{amount} {count, plural, one {hour} other {hours}}}}
  minutes: >-
    {style, select, attribute {{amount}-minute} other {{amount} {count, plural, one {minute} other {minutes}}}}
  seconds: >-
    {style, select, attribute {{amount}-second} other {{amount} {count, plural, one {second} other {seconds}}}}
  more: "{count} more"
