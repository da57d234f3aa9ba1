sentences:
  time: |
    [<asking>] (wie spät|wie~viel uhr|welche uhrzeit) (ist es|es ist|haben wir [es]|hat es|ist's) [<now>] [<where>] [<now>]
    <asking> (wie spät|wie~viel uhr) es [<now>] [<where>] ist
    [<asking>|gebe mir|(was|wie) ist|hast du] [die] [<current>] uhrzeit [<where>]
    (<asking>|gebe mir) die [<current>] zeit [<where>] [an]
    mir (die [<current>] (uhrzeit|zeit) [<where>]) (sagen|nennen|geben)
  date: |
    [<asking>] <which_day> (ist|haben wir) [heute|<now>] [<where>]
    <asking> <which_day> (heute ist|wir heute haben)
    was (ist|haben wir) [heute] für ein[en] <day_word>
    (der|den) wie~vielte[n] (ist|haben wir) [heute]
    [<asking>|gebe mir|(was|wie) (ist|lautet)] [das] [<current>|heutige[s]] datum [[von] heute]
    mir das [<current>|heutige] datum (sagen|nennen|geben)
    (welche[n|r|s] (monat|jahr)) (ist|haben wir) [<now>]
    ist heute <weekday>
    [<asking>] (<which_day>|(der|den) wie~vielte[n]) (ist|haben wir) [der] !(heute) {date:some_day}
    [<asking>] <which_day> (war|hatten wir) [der] {date:past_day}
    (auf|an) welche(n|m|s) <day_word> (fällt|ist) [der] {date:some_day}
    [<asking>] wann ist [der] {date:some_day}
  time_and_date: "[<asking>] (datum und uhrzeit|uhrzeit und datum) [<where>]"
  days_until: |
    [<asking>] (wie viele tage|wie lange) [sind es|ist es|dauert es] [noch] bis [zum|zur|zu] {date:some_day}
    [<asking>] wie viele tage sind [es] seit [dem] {date:some_day} [vergangen] {past=true}
  elsewhere: und in [der|den] {place}

answers:
  time_place: "[bei|in] {place}"
  time_day: "{date:some_day}"

rules:
  now: jetzt|gerade|aktuell|genau|im moment|denn
  where: (in [der|den]|im|auf) {place}
  current: aktuelle[s]|genaue[s]
  day_word: tag|wochentag|datum
  which_day: (welche(r|n|s)|was für ein[en]) <day_word>
  here: hier|zu~hause
  place_name: |
    tokio => Tokyo
    peking => Beijing
    moskau => Moscow
    rom => Rome
    wien => Vienna
    münchen => Munich
    köln => Cologne
    genf => Geneva
    prag => Prague
    warschau => Warsaw
    lissabon => Lisbon
    brüssel => Brussels
    kopenhagen => Copenhagen
    athen => Athens
    mailand => Milan
    kairo => Cairo
    kapstadt => Cape Town
    neu~delhi => New Delhi
    mexiko~stadt => Mexico City
    kalifornien => California
    schottland => Scotland
    großbritannien => United Kingdom

replies:
  time: Es ist {time}{weekday}{where}.
  clock: "{hour}:{mm} Uhr"
  on_weekday: am {weekday}
  in_place: in {place}
  varies: in {city}, aber {place} hat mehrere Zeitzonen
  date: "{tense, select, past {Das war} future {Das ist} other {Heute ist}} {date}{where}."
  days: "{count, plural, one {# Tag} other {# Tage}} {tense, select, past {seit} other {bis}} {date}."
  today: Das ist heute, {date}.
  unknown_place: Ich kenne die Zeitzone von {place} nicht. Welche große Stadt liegt in der Nähe?
  unknown_day: Mit „{date}“ kann ich nichts anfangen. Welches Datum meinst du?
