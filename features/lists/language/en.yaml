sentences:
  add: |
    [<lead>] <put> [down] {items:entry} [down] <onto> <list> [<unless_there>] [too|as well] [<today>] [<because_out>]
    [<lead>] <put> !(my|the|our) {items:entry} to <bare_list>
    [<lead>] (add to|put on) <list> <comma> {items:entry}
    (on|to) <list> (add|put) {items:entry}
    [<lead>] update <list> (with|by adding|to include) {items:entry} {plain=true}
    (<wish>|get) {items:entry} [to be] (added|put) <onto> <list>
    make sure {items:entry} ((is|are) on|get[s] added to) <list>
    {items:entry} (need[s] to|should|must) (go on|be (on|(added|put) <onto>)) <list> {plain=true}
    <lacking> {items:entry} [so|and] <put_it> <onto> <list>
    <is_there> {items:entry} [already] <onto> <list> [already] (if not|if it isn't|if they aren't) <put_it> [on (it|there)|<onto> the list]
  add_something: "[<lead>] <put> <something> <onto> (<list>|<any_list>)"
  add_bare: |
    [and] [also] add {items:entry} [to it] [too|as well]
    [and] [also] put {items:entry} on (it|there)
    (and [also]|also|plus) {items:entry} [too|as well] {more=true}
  remove: |
    [<lead>] (take|cross|scratch|check|tick|strike) (off|out|away) {items:entry} (<off>|on|in) <list>
    [<lead>] <erase> {items:entry} <off> <list>
    [<lead>] (remove|delete|erase) {items:entry} (on|in) <list>
    [<lead>] (complete|finish) {items:entry} (on|in|from) <list>
    [<lead>] mark {items:entry} ([as] <done> (on|in) <list>|(on|in) <list> [as] <done>)
    [<lead>] (check|tick|cross) {items:entry} off (on|in) <list>
    [<lead>] (remove|delete|complete|(check|cross|tick) off) !(my|the|our) {items:entry} (from|in|on) <bare_list>
    (on|from) <list> (remove|delete|(cross|take) off) {items:entry}
    (<wish>|get) {items:entry} [to be] (removed|deleted|erased|taken|crossed) <off> <list>
    {items:entry} (can|should|need[s] to) (come|be (removed|deleted|taken|crossed)) <off> <list> {plain=true}
    <unwanted> {items:entry} (on|in) <list> [any~more]
  remove_something: "[<lead>] <erase> <something> <off> (<list>|<any_list>)"
  remove_bare: |
    (i|we)['ve| have] [already|just] (bought|got|picked up) {items:entry} [so] [you can] (take|cross|tick|check) <it> off [the list]
    (take|cross) <it> [back] off [the list] [again]
    [and] (remove|delete|(cross|take|tick|check) off) {items:entry}
    (take|cross|tick|scratch|check) {items:entry} off
  read: |
    [<asking>] <what_things> [left|currently|still] [<listed>] (on|in) <list> [<today>|again]
    [<want_to>|can i|let me|is it possible [for you] to] <show> [[to] me] [out|back|off] [(<what_is>|<everything>|[the] (contents|details)|what i (have|put|added)) [that are|i have] [<listed>] (on|in|of|from)] <list> [<things>|contents] [back|out] [to me|with me|aloud|out loud] [<today>|again]
    <asking> what (the <things> (on|in) <list> are|<list> (has [on it]|says|contains|is|looks like|is looking like))
    (<what_is>|what are the contents of|how (long|big) is) <list> [<today>]
    <list> (contains|has|says) what [(on|in) it] [again]
    (<wish>|(can|could|may) i (have|get)|get me|bring me) !(!(my|our)) <list>
    <wish> <list> read [out|back] [to me]
    (do (i|we) have|have (i|we) got|is there) a {standard} list [yet|already]
    is <list> empty|have i (added|put) anything <onto> <list>
    what does <list> (say|have [(on|in) it]|contain|include|consist of|look like)
    (did i|have i) (make|made|start[ed]|create[d]) a {standard} list
    [my|our|today's] {standard} list [<things>] [<today>]
    [<asking>] what [else] do (i|we) [still] (need|have) to (do {standard=to-do}|buy {standard=shopping}) {vague=true}
    what [else] do (i|we) [still] need [to (get|buy)] (from|at) the (shop[s]|[grocery] store|supermarket) {standard=shopping} {vague=true}
  check: |
    [<asking>] <is_there> [any] {items:entry} [already|currently|listed|written] <onto> <list> [already|yet]
    does <list> (have|include|contain) {items:entry} [written|listed] [on it] [<today>]
    (on|in) <list> <is_there> {items:entry}
  clear: |
    [<lead>] (clear|empty|wipe|erase|reset|blank|clean out) [out] <list> [out|clean|completely]
    [<lead>] <erase> [off] <everything> (<off>|on|in) <list>
    [<lead>] make !(a) <list> (blank|empty)
    [<lead>] (clear|empty|wipe) (it|that) [out] {the=true}
  delete_it: "[<lead>] (delete|remove|get rid of) (it|that) [again]"
  delete: |
    [<lead>] <discard> (<list>|<any_list>|a list (of|for) {standard}|a {standard} list) [completely|entirely|altogether]
    <wish> <list> [to be] (deleted|removed)
    <unwanted> <list> any~more
  create: |
    [<lead>] <create> [me] (a|an) [<new>] ({standard}|<new_name>) list
    [<lead>] (<create> ([<new>] {standard}|<new> <new_name>)|(add|open) [a] <new> {standard}) list
    (<wish> a <new>|new) {standard} list
    ([<lead>] (<create> [me] (a [<new>]|<new>|another)|create|(add|open [up]) [a] <new>|add (a|another))|<wish> a <new>) list [<called> ({standard}|<new_name>)]
    [<lead>] (<create> (a [<new>]|<new>)|(add|open) a <new>) list for ({standard}|<new_name>)
    new list [<called> ({standard}|<new_name>)]
  names: |
    [<asking>] [what are] the names of [all] (my|the|our) lists
    [<asking>] (what [kind[s] of !(lists (are|exist))|are [all] the]|which|how many) [<existing>] lists [that] <lists_kept> [so far|<today>]
    [<want_to>|can i] (what are|which are|<show> [me] [out|about !(!(my|our))|a list of|the names of]) (all [of] [my|the|our]|my|the|our|<existing>) [<existing>] lists [[that] <lists_kept>] [<today>]
    (do (i|we) have|have (i|we) (got|made|created)|did (i|we) (make|create)|are there) any [<existing>] lists [<existing>] [<today>]
    ([all] (my|our)|(show|list|display) [me]) lists

answers:
  list_name: "[(call|name) it] ({standard}|<new_name>) [list]"
  list_which: "[on|to|from] [the|my] ({standard}|<kept_name>) [list|one]"
  list_new: "(<firm_no>|[<firm_no>] [a] new (list|one))"
  list_items: "{items:entry}"

rules:
  # The two lists that have one name in every language.
  standard: |
    shopping|grocery [shopping]|groceries|things to buy => shopping
    [things] to~do['s]|task[s] [to (do|complete|accomplish)]|stuff to do|things i (have|need) to (do|get done) => to-do
  my: (my|our) {mine=true}|(the|this|that) {the=true}
  new_name: "!(<standard>|current|whole|entire|complete|new|<full>|<new> (<standard>|list)) {name:short_name}"
  # A new name holds none of these.
  not_name: <called>|list[s]|too|already|yet|right|empty|aloud
  # It counts only if the user has such a list.
  kept_name: "{name:title} {kept=true}"
  called: called|named|titled
  list: |
    [<my>|a new] [current|whole|entire|complete|<full>] [{standard}|<new_name>|<kept_name>] list
    [<my>] list ((of|for) ({standard}|<kept_name>|{name:chores})|<called> (<new_name> {mine=true}|<kept_name>))
    <my> (to~do's {standard=to-do}|groceries {standard=shopping})
  full: full !(!(<standard>|list))
  any_list: (a list|one of (my|our|the) lists) {any=true}
  bare_list: "!(<function_word>) <kept_name>"
  # What a model may call a list.
  list_title: "<list>|[<my>] {standard}|[<my>] list (of|for) {name:title}"
  lead: <want_to> [go ahead and]|also|and|is it possible [for you] to|(don't forget|remember) to
  create: create|make|start|begin|set up
  new: "[brand] new|fresh|blank|empty"
  discard: delete|remove|discard|trash|scrap|ditch|drop|cancel|eliminate|get rid of|do away with|(throw|toss) (away|out)
  unwanted: (i|we) ((don't|do not) (need|want)|no longer (need|want))
  because_out: (as|because|since|<comma>) (i|we)(('m|'re| am| are) [all|nearly|almost] out|('ve| have) run out| ran out)
  what_things: |
    <what_is> [there]|what (else|all|stuff) is|(what|which|how many) [other] <things> (are [there]|remain)
    [what are] [all] the <things> [that are|[that] (i|we) have]|(is there|do (i|we) have) anything [else]|anything [else]
    (what [else|all|stuff]|(what|which|how many) <things>) ([do] (i|we) [still] have|[did|have] (i|we) (put|write|written|got))
  listed: listed|written [down]|included|saved|available|remaining
  existing: current|available|existing|saved|active|open
  lists_kept: |
    [do] (i|we) [currently] have [<existing>|made|created|got]|are there|there are|exist|are [currently] <existing>
    (have (i|we)|(i|we)['ve]) (got|made|created|saved|started)|did (i|we) (make|create|save|start)
  put: add|put|include|write|stick|place|jot|pop|chuck|throw|insert|append|enter
  put_it: "[<polite>] (add|put) (<it>|some)"
  it: it|that|them|those
  onto: to|on|on~to|in|into
  "off": off [of|from]|from|out of
  erase: remove|delete|erase|take|cross|scratch|strike|drop|clear|wipe|check|tick|eliminate|get rid of
  done: done|complete[d]|finished|bought
  show: read|show|tell|give|check|recite|repeat|list|open|display|hear|see|view|name|review|describe|access|open up|[(have|take) a] look at|(go|run) (over|through)|(pull|bring|call) up
  things: items|things|entries|products|purchases
  everything: everything|all [of] [the] <things>|the <things>
  something: something|[an|a|[a] new|another|one more] (item|entry)|(some|a few|more) (items|things)
  today: "[right] now|[for] today|at the moment"
  is_there: |
    (is|are) [there]|(do|if) (i|we) [already] have|did i [remember to] (put|add|include)|have i (put|added)
  unless_there: |
    if (it's not|it is not|it isn't|they aren't|they're not) [already] [on] [it|there] [already]
    unless it('s| is) already (on it|there)|if i haven't already|unless i already did
  lacking: |
    (i|we)(('m|'re| am| are) [all|nearly|almost|running] (out of|low on)|('ve| have) run out of| ran out of| need)
    (i|we) don't have any [more]

  # What tells the items of a request apart, and from words that are no item.
  separator: and
  article: some [more]|more|the|(a|an) !(few|couple|lot|dozen|half)
  amount_of: (<number>|[half] a dozen|a few) [<word> of]|<article>
  pair: |
    (mac|macaroni) and cheese|half and half|fish and chips|salt and vinegar|sweet and sour|pork and beans
    cookies and cream|cream and onion|fruit and nut|black and white|butter and jelly|gin and tonic|surf and turf
    ben and jerry's|head and shoulders|arm and hammer|m and m's
  not_thing: |
    !(of|new|can) <function_word>|<not_chore>|<courtesy>|<polite>|<word> <apostrophe> (t|ll|m|re|d)
    add|put|remove|delete|clear|take|set|start|stop|cancel|turn|play|send|text|e~mail|call|tell|read|show|remind
    order|make|open|check|print|share|let|go|get|buy|book|find|lock|unlock|close|switch|dim|pause|resume|message|ask
    give|save|sort|search|say|stuff|one|ones|minute[s]|hour[s]|seconds|goodbye|goodnight|bye|yes|yeah|done|there
    here|ingredients|rest|usual|duplicates|named|called|night|good|great|cool|sorry|wait|hello
  # These are items only when a list is named.
  other_feature: timer[s]|alarm[s]|reminder[s]
  not_chore: |
    and|or|but|then|if|unless|not|no|never|it|this|that|these|those|them|what|whatever|which|everything|something
    anything|nothing|all|item[s]|thing[s]|list[s]|first|last|i|you|don't|doesn't
  no_entry: me|us|him|her|one|both|(down|off|out|away|to) <anything>|<anything> (already|currently|listed|written|right|down)
  # Lists that usually live in another program. They are Sayso's only if the user has made one of that name.
  elsewhere: |
    play|song[s]|music|track[s]|favo[u]rite[s]|podcast[s]|radio|contact[s]|phone|[e]mail[s]|mailing|spam|block[ed]
    black|white|wait[ing]|friend[s]|reminder[s]|alarm[s]|event[s]|calendar|meeting[s]|appointment[s]|agenda
    transaction[s]|price[s]|ingredient[s]|linked|bullet[ed]|numbered|python|sorted|old|specific|previous|following
    above
  chores: chore[s]
  grocery: "[!(the) <word>]... <grocery_word>[s|es]"
  grocery_word: |
    apple|avocado|bacon|bagel|banana|basil|batter(y|ie)|bean|beef|beer|[blue|rasp|straw]berr(y|ie)|biscuit|bleach
    bread|broccoli|butter|cabbage|carrot|celery|cereal|cheese|chicken|chips|chocolate|cinnamon|coffee|conditioner
    cookie|corn|cracker|cream|cucumber|deodorant|detergent|diaper|egg|fish|flour|foil|fruit|garlic|ginger|grape|ham
    honey|hummus|jam|juice|kale|ketchup|lemon|lentil|lettuce|lime|mango|mayo|mayonnaise|meat|melon|milk|mushroom
    mustard|napkin|noodle|nut|oatmeal|oats|oil|olive|onion|orange|pasta|pea|peach|pear|pepper|pizza|pork|potato|rice
    salad|salmon|salt|sauce|sausage|shampoo|soap|soda|soup|spaghetti|spinach|steak|sugar|tea|tissue|tofu|tomato
    toothpaste|tortilla|towel|tuna|vegetable|vinegar|water|wine|yeast|yog[h]urt|toilet paper|half and half

replies:
  shall_add: add {items} to {list, select, none {your list} other {the list {list}}}
  shall_create: start the list {list}
  shall_remove: take {items} off {list, select, none {your list} other {the list {list}}}
  shall_clear: clear {list, select, none {your list} other {the list {list}}}
  shall_delete: delete {list, select, none {your list} other {the list {list}}}
  # `name` is how the list is stored, and `title` is the same with a capital.
  list: "{name} list"
  label: "{name}"
  your_list: your {list}
  quoted: '"{text}"'
  on_list: "{quoted} on your {list}"
  more: "{count} more"
  added: Added {items} to your {list}.
  already_had: It already had {items}.
  already_has: Your {list} already has {items}.
  has: Your {list} has {items}.
  empty: Your {list} is empty.
  not_there: I don't see {items} on your {list}.
  unseen: I didn't see {items}.
  removed: Removed {items} from your {list}.
  ticked: Ticked off {items} on your {list}.
  unticked: Put {items} back on your {list}.
  edited: Changed {from} to {to} on your {list}.
  renamed: Your {list} is now called {to}.
  item_gone: That item is no longer on the list.
  cleared: Cleared {count, plural, one {# item} other {# items}} from your {list}.
  already_empty: Your {list} is already empty.
  started: Started your {list}.
  exists: You already have a list called {name}.
  deleted: "Deleted your {list}{count, plural, =0 {} one {, which had # item} other {, which had # items}}."
  lists: "You have {count, plural, one {# list} other {# lists}}: {names}."
  no_lists: You don't have any lists yet.
  no_such_list: You don't have a list called {name}.
  no_such_list_yet: You don't have a list called {name} yet.
  which_list: Which list, {names}?
  what_name: What should the list be called?
  what_to_add: What should I add?
  what_to_remove: What should I take off?
  too_many_items: A list can hold {most} items at most.
  too_many_lists: There are already {most} lists. Delete one first.
  item_too_long: An item can have {most} characters at most.
  name_too_long: A list's name can have {most} characters at most.
  undo_many: >-
    {count} items
  undo_items_back: Put {items} back on your {list}.
  undo_items_gone: Took {items} off your {list} again.
  undo_list_back: Brought back your {list}.
  undo_list_gone: Removed your {list} again.
  day_called: "your to-dos|to-do list|to-do|tasks"
  day_count: "You have {count, plural, one {one to-do} other {# to-dos}}."
