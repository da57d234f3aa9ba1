# What a live session reads and says by itself.
rules:
  # Sounds and words that only show attention, and ask for nothing. Whisper may write "okay, I see" as letters.
  backchannel: |
    (<hum>|huh|yeah|yea|yep|yup|yes|ok|okay|right|alright|all right|sure|i see|got it|kay|[o]k~i~c|cool|nice|wow|go on)...
  # They must interrupt a reply, although Whisper is often unsure of words so short.
  interruption: (no|nope|wait|what|sorry|pardon|hold on|hang on|wrong|hey)...
  # What silences a ringing timer.
  dismissal: |
    (<stop>|ok|okay|alright|all right|thanks|thank you|got it|done|i know|<silence>)...
  silence: |
    (stop|dismiss|silence|(turn|shut|switch) off) [it|that|[the] ringing|[the|my] (alarm|timer)]
    (turn|shut|switch) (it|that|the (timer|alarm)) off
  switch_to: "[(switch|change|go) [back] [in]to|use|turn on|enable] [the]"
  mode: |
    go [back] to sleep|(only listen|listen only|wait) for (your name|the wake word) => wake
    <switch_to> (wake~word [mode]|(wake|sleep) mode) => wake
    stop listening [to me]|(mute|turn off) [the|your] (mic|microphone) => push
    <switch_to> (push (to|2) talk [mode]|push mode) => push
    always listen|keep listening|stay awake|listen (all the time|continuously)|switch to continuous => continuous
    <switch_to> (((continuous|always) listening|hands free) [mode]|continuous mode) => continuous
  mode_request: "[no|let's|you can]... {value:mode} [now|again]"
  # After a pause, a word that goes on with the sentence before it.
  carrying_on: and|or|but|in|on|at|to|for|from|with|of|than|called|named
  # Plain words that no sentence ends in, so a pause after one is waited out.
  leaving_open: the|my|your|an|and|or|but|because|than
  # It adds nothing to a yes, so it does not tell the user's from an echo.
  aside: <courtesy>|<filler>|oh|well|now|then

replies:
  # None contains the wake word, because the microphone might pick it up from the speaker.
  wake: Going to sleep.
  push: I'll listen only when you press the button.
  continuous: I'll keep listening.
  alarm: your {label}
  time_is_up: Time is up for {alarms}.
  model_failed: Sorry, the language model didn't answer.
  failed: Sorry, something went wrong.
