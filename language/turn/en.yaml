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
  cap_used_up: "Today's cap of {cap, number} tokens is used up: wait until midnight, or raise it in Settings."
  model_too_slow: The model {model} did not finish its answer in time. Check that it is running, or raise the deadline in Settings.
  busy: Sayso is busy with {count} requests. Try again in a moment.
  too_many_waiting: "{count} requests are waiting in this conversation. Try again later."
  shutting_down: Sayso is shutting down. Send the request again in a moment.
  left_for_later: Sayso is shutting down. The request is stored, and goes on at the next start or on another host.
  stopped_after_answer: Sayso recorded your answer, but stopped before it acted on it. Ask again if you still want it.
  stopped_after_press: Sayso stopped before it acted on that. Press it again.
  cannot_go_on: "Sayso stopped before it finished this request, and cannot go on: {why}. Its receipts show what was done."
  text_not_stored: its text is not stored
  interrupted_often: it has been interrupted {count} times
  other_model: it was made with other model settings than this host has
  only_for_owner: "This device may only talk, so I can't do that here."
  not_granted: "This device isn't allowed to {grant, select, locks {use locks and alarms, or open doors} calendars {use the calendars} mail {use mail} folders {use the folders} codex {use Codex} memories {use personal memories} forgetting {make me forget things} servers {use connected servers} other {use Stores}}. The owner can allow it in Settings, under Devices."
