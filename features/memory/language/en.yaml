rules:
  keep: remember|(don't|do not) forget|keep in mind|bear in mind
  everywhere: (in|for|across) (all|every) [of] [my] session[s]
  could_you: (can|could|would|will) you
  first_person: i|my|we|our|me
  the_user: me|myself|us|[the] user|everything|anything|all
  subject: i|we|my|our|the|there
  stating: is|are|am|was|were|has|have|likes|loves|hates|prefers|lives|works|<word> <apostrophe> m
  # Words that mean something only in the conversation, or on the day that they are said.
  pointing: it|he|she|they|this|that|those|these|his|her|their|him|them|for|when|time|one|to|you|yourself
  of_the_moment: |
    conversation|chat|earlier|today|tonight|tomorrow|yesterday|i (need|have) to|any~more|no longer|now
    (next|this|last) (week|month|year|(mon|tues|wednes|thurs|fri|satur|sun)day)
    (this|these) <word>
  denial: not
  further_request: |
    (and|then|but|so|<word> <comma>) (send|text|call|email|tell|show|read|make|give|find|book|order|buy|open|check|look|search|write|why)
    then
  # In "remember that song I liked", "that" points at a thing. A statement opens with its subject, or has a plain verb.
  statement: |
    !(!((<subject>|<capital> <word>) <word>|[<word>]... <stating>)) {value:clause}
  plain_statement: |
    !(!((i|we) <word> <word>|(my|our|the) [<word>]... <stating>)) {value:clause}

  # What opens a wish that leaves no doubt about how to answer from now on.
  from_now_on: from now on|in [the] future
  answering: |
    use|answer|reply|respond|speak|talk|call me|address me|give|say|keep|write|spell|show|include|mention|round
    convert|explain|suggest|recommend|be|end|start your
  saying: never (say (never|die)|give (up|in)|mention it)|always be (yourself|closing)
  style: emoji[s]|emoticons|bullet[s] [points]|markdown|jargon|slang|headings|exclamation (marks|points)
  no_name: |
    <function_word>|back|soon|(mon|tues|wednes|thurs|fri|satur|sun)day
  standing: |
    !(<saying>) (always|never) <answering> <word>
    <from_now_on> [always|never|don't|do not] <answering> <word>
    [don't|do not] <answering> <word>... <from_now_on>
    (stop using|(don't|do not) use|no more) [any] <style>
    (keep|make) your (answers|replies|responses) <word>
    call me !(<no_name>) <capital> <word>
  # It opens a statement that is a preference, but no order.
  preferring: |
    i (prefer|like|want) [<word>] [<word>] (answers|replies|responses|celsius|fahrenheit|metric|imperial)
    i (want|would like|'d like) you to (always|never)
  # It stands between what a fact is about and what it says of that.
  before_value: (is|are) [called|named]|(live[s]|work[s]) (in|at|for|as)|call me
  i_am: i('m| am) [allergic to]
  # Values that open alike are of one sort.
  value_opening: |
    in|on|at|under|behind|by|near|next to|beside|inside|with|from|to => place
    a|an|the => thing
    not|too => remark
  # What a question or a request opens with.
  no_statement: <order>|why|do|does|did|can|could|is|are|tell
  # A request with one of these is also shown what the recalled facts replaced.
  past: old[er]|previous[ly]|former[ly]|earlier|before|use[d] to|original[ly]|prior|last
  speaker: i|we|i'm|i've
  # They leave a subject the same one.
  as_of_now: new|current|now|actually
  # A statement with one of these gives a secret, and a request with one of the next asks for one, though neither names it.
  unlocking: open[s] with|unlock[s|ed] (with|by|using)|(log[s]|sign[s]) in[to] with|(opens|unlocks) (the|my|our|if)
  getting_in: |
    (how|help me) [<word>] [<word>] [<word>] (get (in|into|on|onto)|open|unlock|(log|sign) (in|into|on)|connect|join|disarm|access)
    what (opens|unlocks)|what do i (type|enter)|details|key (for|to)|locked out
  # What is left of a request without these is what it asks for.
  only_asking: |
    <function_word>|<past>|tell|give|show|read|say|said|told|list|remind|remember|know|need|forgot[ten]|current|new|saved|out|me|about

  them: (it|that|them|those|both|all|everything|of them)... [too|as well]
  agree: (<firm_yes>|<soft_yes>|(do|erase|remove|delete) <them>)...
  decline: (<firm_no>|never~mind|(keep|leave) <them>)...
  forget_last: |
    [<objection>]... forget (that|what i just (said|told you) {isPointed=true})

sentences:
  save: |
    [also|and] <keep> [<everywhere>] (that|[this] <comma>) {fact:statement} [<everywhere>]
    [also|and] <keep> [<everywhere>] {fact:plain_statement} [<everywhere>]
    {fact:plain_statement} <comma> [please] <keep> [that|it|this]
    [also|and] [remember (to|<comma>)] !(!(<standing>)) {fact:instruction} [<everywhere>]
  list: |
    what do you remember
    what have i (asked|told) you to remember
    (what do you|tell me (what|everything) you) (remember|know) about (me|us|myself)
  search: |
    (what do you remember|tell me (what|everything) you remember|what (did i tell|have i told) you) about !(<the_user>) {about:topic}
    (what do you|tell me (what|everything) you) know about !(!(my|our)) {about:topic}
  forget: |
    forget that !(i (said|asked)) {fact:statement}
    forget !(!(the)) {fact:plain_statement}
  forget_known: |
    [you can] (forget|erase) ([what i (told you|said)] about|where|when|who|what !(i (just|told|said))) {about:topic}
    [you can] (forget|erase) !(!(my)) {about:topic}
  forget_last: <forget_last>
  correct: |
    <objection>... (it's|it is|i mean[t]) [actually] {new:short} [not {wrong:short}]
    (it's|it is) actually {new:short} [not {wrong:short}]
    (it's|it is|i mean[t]) {new:short} not {wrong:short}
  agree: <agree>
  decline: <decline>

replies:
  shall_save: remember {fact}{replaces, select, none {} other {, in place of {replaces}}}
  shall_forget: forget {fact} for good
  # A fact within a sentence, and as one. `clause` says it back in the second person, which only English can.
  fact: >-
    {reworded, select, true {that {clause}} other {"{text}"}}
  holds: >-
    {reworded, select, true {{sentence}.} other {You told me: "{text}".}}
  quoted: '"{text}"'
  saved: I'll remember {fact}.
  saved_instead: I'll remember {fact}, and no longer {old}.
  known: I already know {fact}.
  replaced: I've replaced {old} with {fact}. Say "undo that" to keep both.
  updated: I've updated {fact}. Say "undo that" to keep the earlier one too.
  older: Earlier you told me {fact}.
  past: Before that changed, you had told me {fact}.
  still_true: Is it still true {fact}?
  both_stay: All right, I keep both.
  what_fact: What should I remember?
  not_own_words: I keep only what you tell me, in your own words. What should I remember?
  private_save: This conversation is private, so I keep nothing from it.
  long_preference: A standing preference holds at most {most} characters.
  many_preferences: I keep at most {most} standing preferences. Have me forget one first.
  know_nothing: I don't know anything about you yet.
  latest_only: Those are the latest. Ask me about a subject for more.
  only_by_name: I keep {count, plural, one {# password, code or number} other {# passwords, codes or numbers}} that I tell only when you ask for one by name.
  you_said: 'You told me: "{text}"'
  nothing_about: I have nothing saved about {clause}.
  which_fact: "Which do you mean: {options}?"
  should_forget: Should I forget {fact}?
  one_fact: I saved this as one fact, so all of it would go.
  stays: All right, that stays.
  private_forget: A private conversation changes no memory. Ask in another one.
  offer_closed: My question was cut short or is no longer open, so I erased nothing more.
  one_at_a_time: I forget one fact at a time. Which one?
  no_such_memory: I have no such memory to forget.
  forgotten: I've forgotten that. I can't reach {places}.
  still_in: "It is still in {places}, which I leave for you to change."
  erased_too: I've erased that too.
  never_saved: I had not saved that as a fact.
  also_in: It also appears in {things}. Shall I erase {count, plural, one {that} other {those}} too?
  thing: the {kind} {quoted}
  other_things: "{count, plural, one {# other thing} other {# other things}}"
  earlier_messages: "{count, plural, one {# earlier message} other {# earlier messages}}"
  with_example: "{messages}, {count, plural, one {} other {such as }}{quoted}"
  earlier_actions: the record of {count, plural, one {# earlier action} other {# earlier actions}}
  own_backups: backups and exports that you made yourself
  backup: "{name} in the backups folder"
  model_service: what the model service was sent
  through_tool: what went through the tool {tool}
  server_log: the Postgres server's own log and backups
  former_database: the embedded database that you used before
  undo_gone: I no longer keep "{text}".
  undo_back: >-
    "{text}" holds again.
  undo_final: Forgetting is final, so I can't bring that back. You can tell me again.
