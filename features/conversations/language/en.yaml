rules:
  chat: conversation|chat
  article: the|my|our
  # A topic holds none of these.
  aside: and|or|but|then|so|not
  start: "[<want_to>] (start|begin|open|create|make)"
  switch: "[<want_to>] (go|switch|change) [back] to"
  go: |
    <switch>
    [<want_to>] ((get|jump|take me) [back] to|back to|return to|resume|reopen|continue|open)
  earlier: previous|last|earlier|other|prior

sentences:
  new: |
    [<start>|<wish>] [a|an] (new|fresh) (<chat>|session)
    <start> another <chat>
    <start> a [new] session (called|named) {session:name}
    <start> a new <chat> in [the|my] {session:name} session
  back: |
    <go> [<article>] <earlier> <chat>
    previous <chat>
  topic: |
    <go> (<article>|that) <chat> (about|on|called|titled) [<article>] {topic}
    [<want_to>] ((go|switch) back|switch|return) to <article> !(<earlier>) {topic:name} <chat>
  session: |
    <switch> [the|my] !(<earlier>) {name} session
    <switch> [the] session [called|named] !(called|named) {name}
    (switch|change) session[s] to {name}

replies:
  started: Started a new conversation.
  started_in: Started a new conversation in the {name} session.
  back_to: Back to "{title}".
  back: Back to the previous conversation.
  already_there: We're in that conversation now.
  switched: Switched to the {name} session.
  private: This conversation is private, so I stay in it. Close it to go elsewhere.
  long_name: A session's name can have {most} characters at most.
  none_earlier: There is no earlier conversation.
  which: Which conversation?
  not_found: I can't find another conversation about {topic} in this session.
  no_session: There's no session called {name}. To make one, say "start a session called {name}".
