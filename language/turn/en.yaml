# What the loop says of a turn itself.
rules:
  # A request with one of these is read together with the exchange before it.
  pointing_back: it|that|this|they|them|he|she|him|her|his|their|there|too|also|again
  # A small model is told the time only for a request with one of these.
  about_time: time|timer[s]|clock|now|hour[s]|minute[s]|late|early|until|tonight|running|am|pm

replies:
  not_done: "{began, select, true {I couldn't finish that} other {I couldn't do that}}{explains, select, true {: {undone}} other {}}."
  out_of_time: I ran out of time
  cut_short: the model's reply was cut short
  repeating: the model kept repeating itself
  too_many_steps: it took too many steps
  no_reply: the model gave no reply
  did_nothing: "Correction: I haven't done that."
  did_part: "Correction: I haven't done all of that."
  not_finished: "Correction: that isn't finished."
  taking_a_while: This is taking a while. I'll tell you when it's done.
  downloading: I'm still downloading the language model, and will answer this when it has arrived.
  finished: That is finished.
