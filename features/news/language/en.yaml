sentences:
  headlines: |
    [<giving>|what are|<what_is> [in|on]] [the|my|today's|this morning's|some] [<latest>]... <news> [<narrowed>] [<today>]
    [<giving>|what are|<what_is> [in|on]] [the] [<latest>] !(<latest>|today's) {feed:name} <news> [<today>]
    (is there|are there) any [<latest>] <news> [<narrowed>] [<today>]
    any [<latest>] <news> (<narrowed> [<today>]|<today>)
    any (<latest> <news>|headlines)
    <what_is> (happening|going on|new) in the (world|news) [<today>]
    <what_is> (new|the latest) (in my feeds|(from|on|in) [the] {feed:name})
  story: |
    [and] [<more> [about|on]|(what|how|tell me) about|<giving>] <which>
    <more> (about|on) [the] (one|<story>) (about|on) [the] {about:name}
    <more> (about|on) the !(<ordinal>|last) {about:name} (one|<story>)
    <more> [about (it|that)]

rules:
  giving: <asking>|read [me|out]|play [me]|get [me]|<wish> [to hear]|let's hear|(can|could) i (have|hear|get)|catch me up on|update me on
  news: news [headlines|update[s]|stories]|headlines|top stories|[news] feeds
  latest: latest|top|main|current|recent|breaking|morning|evening|daily
  today: "[for|of] (today|the day)|this (morning|evening)|tonight|[right] now"
  narrowed: (from|in|on) [the] ({feed:name}|{feed:title})|(about|regarding) [the] {about:name}
  more: "[tell me|give me|read [me]|<wish> [to (hear|know)]] (more [details]|[the] details)|tell me"
  story: story|headline|article|item
  which: "[the] ({number:ordinal}|last {number=-1}) [one|1|<story>]|(number|<story> [number]) {number:1..20}"

replies:
  headline: "{place, select, 1 {First} 2 {Second} 3 {Third} 4 {Fourth} other {Fifth}}: {title}"
  story: "From {feed}: {title}"
  no_more: The feed says no more than that.
  down: I couldn't read {names}.
  nothing: Your feeds have no headlines at the moment.
  nothing_about: Your feeds have nothing about {about}.
  no_feeds: You have no news feeds yet, but you can add one in the panel, under Settings, News.
  unknown_feed: You have no feed called {feed}.
  none_listed: I haven't read you any headlines yet. Ask me for the news first.
  which: Which headline do you mean?
  only: "I read only {count, plural, one {one headline} other {# headlines}}."
  gone: That story is no longer in its feed.
  day_called: "the news|the headlines|news headlines"
  day_news: "Now the headlines."
  day_ask: "Ask me for the headlines."
