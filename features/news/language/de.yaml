sentences:
  headlines: |
    [<giving>|was sind|wie lauten] [die|meine] [<latest>] <news> [<narrowed>] [<today>] [vor|vorlesen|hören]
    was (gibt es|gibt's|steht|ist|kommt) [<today>] [neues] in den <news>
    was (gibt es|gibt's) [<today>] neues (in der welt|(bei|beim|von|vom|in|im) [der] {feed:name})
    was (ist|passiert) [<today>] in der welt [los]
    gibt es [<latest>] (schlagzeilen|news) [<narrowed>]
  story: |
    [und] [<more> [über|zu|zur|zum]|was ist mit|<giving>] <which> [vor|wissen|erfahren]
    <more> (über|zu|zur) [die|der] <story> (über|zu|zum|zur|mit) [<the>] {about:name}
    <more> [dazu|darüber]

rules:
  giving: <asking>|lies [mir]|spiel[e]|<wish>|erzähl[e] mir
  news: nachrichten|schlagzeilen|news|meldungen
  latest: neueste[n]|aktuelle[n]|wichtigste[n]|heutige[n]
  today: "[von] heute [morgen|abend]|des tages|gerade"
  the: der|die|das|den|dem
  narrowed: (von|vom|aus) [<the>] ({feed:name}|{feed:title})|(über|zu|zum|zur) [<the>] {about:name}
  more: "[(erzähl[e]|sag[e]) mir|<wish>] (mehr|details)"
  story: meldung|schlagzeile|geschichte|artikel
  which: "[<the>] ({number:ordinal}|letzte[n] {number=-1}) [<story>]|(nummer|<story>) {number:1..20}"

replies:
  headline: "{place, select, 1 {Erstens} 2 {Zweitens} 3 {Drittens} 4 {Viertens} other {Fünftens}}: {title}"
  story: "Von {feed}: {title}"
  no_more: Mehr steht nicht im Feed.
  down: Ich konnte {names} nicht abrufen.
  nothing: Deine Feeds haben gerade keine Schlagzeilen.
  nothing_about: In deinen Feeds steht nichts zu {about}.
  no_feeds: Du hast noch keine Nachrichten-Feeds, kannst aber im Panel unter Settings, News einen hinzufügen.
  unknown_feed: Du hast keinen Feed namens {feed}.
  none_listed: Ich habe dir noch keine Schlagzeilen vorgelesen. Frag mich zuerst nach den Nachrichten.
  which: Welche Schlagzeile meinst du?
  only: "Ich habe nur {count, plural, one {eine Schlagzeile} other {# Schlagzeilen}} vorgelesen."
  gone: Diese Meldung steht nicht mehr im Feed.
  day_called: "die Nachrichten|Schlagzeilen|News"
  day_news: "Nun die Schlagzeilen."
  day_ask: "Frag mich nach den Schlagzeilen."
