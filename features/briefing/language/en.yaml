sentences:
  greeting: |
    good morning [to you]
    morning {vague=true}
  briefing: |
    [<hello>] [<giving>|<what_is>] [<mine>] <briefing> [<today>]
    [<hello>] (<giving>|<what_is>) <mine> <overview> <today>
    [<hello>] [<giving>|<what_is>] [<mine>] (<daily> <overview>|<overview> (of|for) <my_day>) [<today>]
    [<hello>] brief me [(on|about|for) (<my_day>|today)]
    [<hello>] [<asking>] (what|how) does (<my_day>|today) look [like] [<today>]
    [<hello>] [<asking>] (<what_is>|how's|how is) (<my_day>|today) (looking [like]|shaping up) [<today>]
    [<hello>] [<asking>] (<what_is> my day like|(how's|how is) my day|(what|how) my day looks [like]) [<today>]
    [<hello>] (tell me about|(walk|take|run|talk) me through|start|run through|go (over|through)) my day [<today>]
    [<hello>] what (do i need to|should i) know [about|for] today
  choose: |
    (leave|keep|take|cut) <parts> (out of|off) <the_briefing> {include=false}
    (leave out|remove|drop|exclude|skip|(don't|do not) (include|read|put)|no [more]|i (don't|do not) want) <parts> (from|in) <the_briefing> {include=false}
    (add|include|put|<wish>) <parts> [back] (to|in|into) <the_briefing> [again] {include=true}
  parts: |
    [<asking>] (<what_is> [included] in|what are the parts of|(what|which) parts are in) <the_briefing>
    [<asking>] (what|which parts) does <the_briefing> (include|cover|have)

rules:
  hello: "[good] morning"
  giving: <asking>|(read|play|get) [me]|start|run|<wish> [to hear]|let's (hear|have)|(can|could|may) i (have|hear|get)|[it's] time for
  mine: my|the|a|an|today's|this morning's
  daily: morning|daily
  briefing: "[<daily>] briefing"
  overview: brief|briefing|summary|overview|run~down|update|report
  my_day: (my|the) day [ahead]
  today: "[for|of] (today|this morning)"
  the_briefing: (my|the) <briefing>
  # A name has no word such as "to".
  to_do: to~do[s] [list] => todos
  part: "[the|my] ({parts+:name}|{parts+:to_do})"
  parts: <part> [[and|or] <part>] [(and|or) <part>]

replies:
  greeting: "Good {time}, it's {date}."
  down: I couldn't get {parts} just now.
  nothing: There is nothing in your briefing for today.
  included: Your briefing now includes {parts}.
  left_out: I'll leave {parts} out of your briefing.
  no_such_part: A briefing can have only {parts}.
  parts: Your briefing includes {parts}, as far as they are set up.
  no_parts: You have left every part out of your briefing.
