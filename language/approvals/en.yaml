# Questions about calls, and what the gate reads in a request or in a tool's name.
rules:
  # What may stand around an answer. "Can you" may not: "can you confirm" is no yes.
  aside: <filler>|<courtesy>|oh|well|now|then
  firm: <firm_yes>
  always: always [allow [it|that|this]]|allow [it|that] always
  try_again: (try|do) [it] again|retry [it]|another try
  happened: (it|that) (happened|did [happen]|worked|went through)
  did_not_happen: (it|that) (didn't|did not) [happen|work|go through]
  saying: said|meant|mean
  hesitation: wait|actually
  amendment: but|instead|only|except|rather|(make|change) (it|that)
  # A reply with these words asks for a yes of its own.
  invitation: if you|let me know|just (ask|say)|(want|like) me to|i (can|could)|happy to|say the word

  # A word that is missing from the next five costs a question.
  deleting: delete|remove|clear|empty|wipe|erase|cancel|drop|(take|tick|cross|check) [<word>]... off
  before_whole: "[(everything|all) (from|on|off|in)] [my|the|our] [whole|entire] [list]"
  after_whole: list|and|then|<closing>
  # Most tools are named in English, whatever language their user speaks.
  reading: get|read|search|find|fetch
  adding: add|create|save|append
  # These only add questions.
  negating: not|don't|never|no|except|without|keep|but|unless
  sending: send|reply|forward|post|share|publish|notify|invite|broadcast
  messages: message[s]|[e]mail[s]|sms|comment[s]
  joining: and|or|then

replies:
  question: "{what}?"
  why_uncertain: That may have happened already.
  why_misheard: I'm not sure that I heard "{words}" right.
  why_similar: I already did one like it.
  why_stale: Sayso stopped before it finished what you asked {age}.
  why_outside: I've read outside text, so I'm checking first.
  why_outside_from: I've read text from {sources}, so I'm checking first.
  why_owner: This goes through {owner}, so I'm asking first.
  why_address: You didn't give me this address, so I'm asking first.
  why_message: This goes out in your name, so I'm asking first.
  why_folder: This changes your files, so I'm asking first.
  why_program: This changes what a Store runs, so I'm asking first.
  why_routine: This routine would run while you're away, so I'm asking first.
  why_elsewhere: This belongs to another conversation, so I'm asking first.
  why_guests: Other people would be told of this, so I'm asking first.
  why_opening: This may let somebody in, so I'm asking first.
  why_other: This needs your approval.
  through: This goes through {owner}.

  quoted: '"{text}"'
  cut_short: "{text} (and {count, plural, one {# more character} other {# more characters}})"
  flag: "{value, select, true {set to yes} other {set to no}}"
  nothing: left empty
  with: "{what}, with {details}"
  action: "{action}{more}"
  action_on: "{action} {subject}{more}"
  thing: "the {name}"
  thing_of_kind: "the {name} {kind}"
  do_turn_on: turn on {thing}
  do_turn_off: turn off {thing}
  do_switch_on: switch on {thing}
  do_switch_off: switch off {thing}
  do_toggle: toggle {thing}
  do_open: open {thing}
  do_close: close {thing}
  do_lock: lock {thing}
  do_unlock: unlock {thing}
  # A server's names, looked up by their words: verb_ and the_ for a tool's, time_ and field_ for an argument's.
  verb_set: set {thing} to {value}
  verb_create: create {thing}
  verb_add: add {thing}
  verb_save: save {thing}
  verb_update: update {thing}
  verb_delete: delete {thing}
  verb_send: send {thing}
  the_temperature: the temperature
  the_brightness: the brightness
  the_volume: the volume
  the_position: the position
  the_event: the event
  the_note: the note
  the_task: the task
  the_message: the message
  the_email: the email
  of: of {named}
  in_place: in {place}
  to_whom: to {whom}
  time_start: starting {time}
  time_end: until {time}
  time_due: due {time}
  time_date: for {time}
  field_temperature: temperature
  field_brightness: brightness
  field_color: color
  field_subject: subject
  field_body: the text
  field_description: description
  field_location: location

  unknown_outcome: >-
    I tried to {what}, but {cause, select, silent {no answer has come} shutdown {Sayso was shut down}
    cancelled {it was cancelled} timeout {it took too long} other {it broke off}}, and I can't tell whether it went through.
  never_began: It was cancelled before it began.
  settle: Did it happen, did it not, or do you want another try?
  settle_last: Did that last one happen, did it not, or do you want another try?
  done: That is done.
  beside_succeeded: 'I ran "{action}" through {owner}.'
  beside_failed: '"{action}" failed in {owner}.'
  not_made: "This was waiting too, and is not done: {what}."
  only_once: That yes counts only this once.
  declined: Okay, I won't.
  happened: Thanks. I've recorded that it happened.
  did_not_happen: Thanks. I've recorded that it did not happen.
  answered: That question has had its answer already, so I did nothing. Ask again if you still want it.
  expired: That question has expired, so I did nothing. Ask again if you still want it.
  text_gone: The text of that request is no longer held, so I did nothing. Ask again if you still want it.
  tool_gone: "I couldn't do that: {tool} is no longer available as it was."
