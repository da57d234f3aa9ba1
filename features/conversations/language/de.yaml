rules:
  chat: gespräch|unterhaltung|chat|konversation
  session: sitzung|session
  article: der|die|das|den|dem|mein[e|en|em|er]|unser[e|en|em|er]
  aside: und|oder|aber|dann|nicht|zurück|fort|wechseln|öffnen|fortsetzen|zurückkehren|zurückgehen|gehen
  a_new: "[ein[e|en]] neue[s|n|r]"
  start: start[e]|beginn[e]|öffne|erstell[e]|mach[e]
  to_start: starten|beginnen|anfangen|öffnen|erstellen|anlegen
  go: geh[e]|wechsle|wechsel[e]|spring[e]|kehr[e]|bring mich
  to_go: wechseln|[zurück]gehen|zurückkehren
  to: zu[m|r]|zu <article>|in <article>|ins
  earlier: (vorherig|vorig|letzt|früher|ander)(e|en|es|er)
  called: namens|mit dem namen
  fresh: |
    <a_new> (<chat>|<session>)
    (ein[e|en] weitere[s|n]|noch ein[e|en]) <chat>
    eine [neue] <session> <called> {session:name}
    <a_new> <chat> in (der|meiner) (<session> {session:name}|{session:name}~<session>)
  about: <chat> (über|zum thema|namens|mit dem titel) [<article>] {topic}
  named_session: (<session> [<called>] {name}|!(<earlier>) {name}~<session>)

sentences:
  new: |
    <start> <fresh>
    fang[e] <fresh> an
    [<want_to>] <fresh> <to_start>
    [<wish>] <a_new> (<chat>|<session>)
  back: |
    [<go>] [zurück] <to> <earlier> <chat> [zurück]
    [<want_to>] [zurück] <to> <earlier> <chat> <to_go>
    öffne <article> <earlier> <chat>
    (vorherig|vorig)(e|es|er) <chat>
  topic: |
    (<go> [zurück]|zurück) <to> <about> [zurück]
    [<want_to>] <to> <about> <to_go>
    öffne <article> <about>
    setz[e] <article> <about> fort
    [<want_to>] <article> <about> (öffnen|fortsetzen)
  session: |
    (<go> [zurück]|zurück) <to> <named_session> [zurück]
    [<want_to>] <to> <named_session> <to_go>

replies:
  started: Ich habe ein neues Gespräch begonnen.
  started_in: Ich habe in der Sitzung {name} ein neues Gespräch begonnen.
  back_to: Zurück zu „{title}“.
  back: Zurück zum vorherigen Gespräch.
  already_there: In diesem Gespräch sind wir gerade.
  switched: Ich bin zur Sitzung {name} gewechselt.
  private: Dieses Gespräch ist privat, darum bleibe ich hier. Schließe es, um zu wechseln.
  long_name: Der Name einer Sitzung darf höchstens {most} Zeichen haben.
  none_earlier: Es gibt kein früheres Gespräch.
  which: Welches Gespräch?
  not_found: Ich finde in dieser Sitzung kein anderes Gespräch zum Thema {topic}.
  no_session: Es gibt keine Sitzung namens {name}. Um sie anzulegen, sag „starte eine Sitzung namens {name}“.
