rules:
  work: (the|that|my) [background] (work|job|task|request)
  # "It" may be anything, so these readings give way to any other.
  it: <work>|(it|that) {vague=true}
  done: done|finished|ready

sentences:
  status: |
    how('s| is) <it> (going|coming [along])
    is <it> <done> [yet]
    are you (done|finished|still working) [yet|on it] {vague=true}
    what are you working on
    (<what_is>|is anything [still]) running in the background
    (<what_is> running|any (progress|news|update[s])|status) {vague=true}
  cancel: |
    (cancel|abort|stop) <it>
    (cancel|abort) {vague=true}
    stop working [on (<work>|it|that)]

replies:
  shall_cancel: cancel the work that is running in the background
  request: '"{request}"'
  private_request: a private request
  working: I'm still working on {request}, {age} so far.
  idle: Nothing is running in the background.
  none_here: Nothing from this conversation is running in the background.
  cancelled: I've cancelled {request}. A change that was under way may still have gone through.
