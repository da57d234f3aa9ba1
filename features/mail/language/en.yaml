sentences:
  check: |
    [<asking> [if|whether]] <is_there> [any|an|a|some] <mails> [for (me|us)|in my inbox|waiting] <criteria> [yet]
    [<asking>] (any|how many) <mails> [do i have|have i (got|received)|did i (get|receive)|are there|are in my inbox] <criteria>
    [<asking>] (what|which) <mails> (do i have|have i (got|received)|did i (get|receive)|came [in]) <criteria>
    (has|have|did) (any|an) <mails> (come [in]|arrive[d]) <criteria>
    [<want_to>] (<show>|check [for]|find|search for|look for) [all [of]] [my|the|any] [latest|recent] <mails> <criteria>
    [<want_to>] (<show>|check|<what_is> in) (my|the) (inbox|mailbox) <criteria>
    [<want_to>] check (my|the) (<mail>|inbox) for {unread=true} (anything new|new (messages|ones))
    [<want_to>] search (my|the) (<mail>|inbox) for {about:topic}
    (<what_is>|[is there] anything) new in my (inbox|<mail>) {unread=true}
    (new|unread) <mail> {unread=true}
    (did|has|have) {from:party} (e~mail[ed] [me|us] [back]|(write|written) (to (me|us)|back)|(send|sent) (me|us) (an|a|any) <mail>) [<about>] [{when:period_words}] [yet]
    (did|has|have) !(!(the|my|our)) {from:party} (write|written) [<about>] [{when:period_words}] [yet]
    when did i [last] (get|receive) (an|a|the) <mail> <from> [<about>]
    who [has] e~mailed [me] [{when:period_words}|recently]
  read: |
    [<want_to>] <read> [me] [out] [the|my|that|this] <which_mail> [out|aloud|to me]
    [<want_to>] <read> [me] [the|my] [<newest>] <mails> (<from> [<about>]|<about>) [{when:period_words}]
    [<want_to>] <read> [me] {from:owner}'s [<newest>] <mail> [<about>] [{when:period_words}]
    [<want_to>] (read|open) [me] [the|my] (new|unread) (<mail>|message[s]) {unread=true}
    show [me] [the|my] (last|latest|newest) (e~mail|mail) <from>
    what did {from:party} (e~mail [me|us]|write to (me|us)) [about|<about>]
    what does (the|my|that) <which_mail> say
    (<read> [me] (it|that|them|<which_one>) [out|aloud|to me] [again]|what does (it|<which_one>) say) {near=true}
    [and] (<which_one>|next {step=1}) {near=true}
    (<read> [me]|<what_is> in) (the|its) <attachment> {near=true}
    what does the <attachment> say {near=true}
    (what (did|does) {from:party} want|what did !(<which_one>|the <attachment>) {from:party} (say|write|ask|have to say)|<read> [me] the one <from>) {near=true}
  go_on: "(go|read|carry) on|continue [reading]|keep (going|reading)|read the rest"
  further: "(search|look|go) (further|farther) [back]|keep (searching|looking)|search (the rest|them all|everything|[the] older (ones|<mail>))"
  mark: |
    mark ((the|that|this|my) <which_mail>|(it|that|<which_one>) {near=true}) [as] {as:state}
    mark (them [all]|those|all of them) [as] {as:state} {listed=true} {near=true}
    mark (all [of] [my|the] (<mail>|messages)|(everything in my|my whole) inbox) [as] {as:state} {all=true}
  address: |
    [<asking>] <what_is> {name:owner}'s e~mail [address]
    <asking> {name:owner}'s e~mail address
    [<asking>] [<what_is>] the e~mail address (of|for) {name:party}
  write: |
    [<want_to>] <compose> [a|an] [new|quick|short] <mail> [to {to:party} [<subject>] [<text>]]
    [<want_to>] <compose> {to:party} (a|an) [quick|short] <mail> [<subject>] [<text>]
    [<want_to>] e~mail {to:party} (<subject> [<text>]|<text>|{bare=true})
  reply: |
    [<want_to>] <answer> [to] [the|my|that|this] <which_mail> [<text>|<with_text>]
    [<want_to>] <answer> [to] (the <mail> <from>|{from:owner}'s [last|latest] <mail>) [<text>|<with_text>]
    [<want_to>] <answer> [[to] (it|that|him|her|them|<which_one>)|[to] (all|everyone) {all=true}] [<text>|<with_text>] {near=true}
    [<want_to>] <answer> to !(it|that|him|her|them|all|everyone|<which_one>) {from:party} [<text>] {near=true}
    [<want_to>] (tell (him|her|them)|let (him|her|them) know) (that|!(that|to|about)) {text:dictation} {near=true}
  send_draft: |
    send (the|my|that) draft
    [now] send (it|that) [off|now] {near=true}
  discard: (delete|discard|throw away) (the|my|that) draft

answers:
  mail_to: "[send it] [to] {to:party}"
  mail_address: "[it's|it is|i mean|the address is] {to:party}"
  mail_text: "{text:dictation}"

rules:
  mail: e~mail[s]|mail[s]
  mails: "(new|unread) (<mail>|message[s]) {unread=true}|[incoming] <mail>"
  is_there: (is|are) there|there (is|are)|[do] (i|we) have|(have (i|we)|i've) (got|gotten|received)|did (i|we) (get|receive)|got
  show: show [me]|list|display|(bring|pull) up|look at|see
  from: from {from:party}
  about: (about|regarding|concerning|mentioning) {about:topic}
  criteria: "[<from>] [<about>] [{when:period_words}]|{when:period_words} <from>"
  read: read|open
  newest: (last|latest|newest|most recent) {latest=true}
  place: "{number:ordinal}|next {step=1}|previous {step=-1}"
  which_mail: "[<place>|<newest>] <mail>"
  which_one: "[the] (<place>|last {number=-1}) (one|message)|the <place>"
  attachment: "(attachment|attached file|pdf) {attachment=true}|{attachment:ordinal} attachment"
  state: |
    read => read
    unread => unread
  compose: send|write|compose|start|(draft|prepare) {draft=true}
  answer: reply|respond|answer|write back|(send|write) a (reply|response)|(draft|prepare) (a reply|a response|an answer) {draft=true}
  subject: (about|with [the] subject) {subject:topic}
  saying: saying|stating|to say|and say|(that|which) says|(with|and) the (text|message)
  text: (<saying> (that|!(that))|<colon>) {text:dictation}
  with_text: with !(the (text|message)|a|an|my|the) {text:dictation}

  period_words: <period>
  period: |
    [in|during|within|over|from] [the] (last|past) ({seconds:duration}|hour {seconds=3600})
    [from|for] {day:days}
    since ({day:days} [[at] {clock}]|{clock}) {onwards=true}
  # A name or a topic holds none of these.
  not_party: <saying>|since|about|regarding|concerning|<mail> !(dot|<dot>)|<apostrophe> s
  not_topic: <saying>|<period>
  further_request: (and|then) [also] (set|start|add|remind me|cancel|turn|play|e~mail|mark)
  determiner: the|my|our
  within_name: of
  title: mr|mrs|ms|miss|dr|prof
  myself: me|myself
  and: and
  address_sign: |
    at => at
    dot => dot
    dash|hyphen => dash
    underscore => underscore
  # After outside text, a request without these words is not taken to ask for a mark or a draft.
  marking: mark|flag|unread
  drafting: draft|prepare
  everything: all|everything|whole|every
  negation: not|don't|never

replies:
  not_connected: No mail account is connected yet, and you can connect one in the panel under Settings, Mail.
  no_account: No mail account is called {name}.
  failed_login: "{server} did not accept the user name and password for {address}."
  failed_app_password: >-
    {server} did not accept the password for {address}. It needs an app password, not your usual
    one{where, select, none {} other {, which you can make at {where}}}.
  failed_only_oauth: "{server} takes no password and allows only OAuth, which Sayso does not have."
  failed_busy: "{server} is not taking logins at the moment. Try again later."
  failed_untrusted: The certificate of {server} could not be verified, so I did not send it your password.
  failed_no_tls: "{server} offers no encrypted connection, so I did not send it your password."
  failed_unknown_host: I could not find the mail server {server}.
  failed_closed: I could not connect to the mail server {server}.
  failed_silent: The mail server {server} did not answer in time.
  failed_broken: The mail server {server} broke off, or did not do as asked.
  accounts_down: I could not check the mail of {names}.

  sought_from: from {words}
  sought_about: about {words}
  sought_when: "{words}"
  none_unread: You have no unread mail{criteria}.
  none_found: I found no mail{criteria}.
  some_unread: >-
    You have {partial, select, true {at least } other {}}{count, plural, one {# unread message} other {# unread messages}}{criteria}.
  some_found: I found {count, plural, one {# message} other {# messages}}{criteria}.
  some_inbox: Your inbox has {count, plural, one {# message} other {# messages}}.
  newest_are: Here are the newest {count}.
  unread_from: You have {count, plural, one {# unread message} other {# unread messages}}, from {senders}.
  unread_newest_from: You have {count, number} unread messages, the newest from {senders}.
  heading: "From {from}, {when}: {subject}."
  today_at: today at {time}
  on_day: on {day}
  no_subject: no subject
  unknown_sender: an unknown sender
  unknown_period: I didn't understand which time you mean.
  which_message: Which message, the one from {senders}?
  no_such_number: "There {count, plural, one {is only one} other {are only #}}."
  no_further: That was the last one.
  gone: That message has been moved or deleted.

  no_text: It has no text.
  encrypted: It is encrypted, so I can't read it.
  attached: "{count, plural, one {It has an attachment} other {It has # attachments}}: {names}."
  unnamed: a file with no name
  no_attachment: That message has no attachment.
  which_attachment: Which attachment, {names}?
  attachment_says: "This is {name}."
  unreadable: >-
    I can't read {name}, because {cause, select, encrypted {it has a password} scanned {it is a scan} oversized {it is too large}
    damaged {it is damaged} other {I have no reader for that kind of file}}.
  more: There is more. Shall I go on?
  go_on: go on
  that_was_all: That was all of it.

  shall_mark: mark {which, select, all {your whole inbox} these {those messages} other {that message}} as {as}
  marked: >-
    {count, plural, =0 {That was {as} already} one {Marked it as {as}} other {Marked # messages as {as}}}.
  too_many_marked: I can mark {most, number} messages at once at most.

  addresses: I have {people}.
  no_address: I have no address for {name}.
  to_whom: Who should it go to?
  what_text: What should it say?
  unknown_recipient: I have no address for {name}. What is it?
  which_recipient: Which do you mean, {people}?
  many_recipients: Too many people are called {name}. Give me the whole name or the address.
  too_many_recipients: A message can have {most} recipients at most.
  too_long: A message can have {most, number} characters at most.
  no_sender: That message has no address to reply to.
  letter: >-
    {from, select, none {} other {from {from} }}to {to}{cc, select, none {} other {, with a copy to {cc}}}, with the subject
    {subject} and the text {text}
  shall_send: send an email {letter}
  shall_draft: save a draft {letter}
  shall_discard: delete the draft
  sent: Sent to {to}.
  not_sent_to: The server would not take it for {to}.
  no_copy: I could not put a copy in your Sent folder.
  not_sent: It was not sent. {why}
  server_said: "The server answered: {answer}"
  drafted: I saved a draft {letter}.
  draft_refused: The server would not store the draft.
  no_draft: I have saved no draft in this conversation lately.
  draft_gone: That draft has been sent, changed or deleted since.
  discarded: I deleted the draft.
  day_called: "your mail|email|emails|unread mail|inbox"
  texts_since: "I searched every subject, but the text only back to {day}. Say “search further” for the rest."
