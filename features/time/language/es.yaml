sentences:
  time: |
    [<asking>] qué hora[s] (es|son|tienes|tenemos) [<now>] [<where>] [<now>]
    [<asking>|cuál es|tienes|me das] la hora [<current>] [<where>]
    hora (<current> [<where>]|<where>)
  date: |
    [<asking>] (qué (<day_word>|mes|año) (es|tenemos)|(a|en) (qué (<day_word>|mes|año)|cuánto[s]) estamos) [hoy] [<where>]
    [<asking>|cuál es] [la] fecha [<current>|de hoy]
    hoy (qué <day_word> es|es <weekday> <question_mark>)
    es <weekday> hoy
    [<asking>] [en] qué <day_word> (es|será|cae[rá]) !(hoy) {date:some_day}
    [<asking>] [en] qué <day_word> (fue|era|cayó) {date:past_day}
    [<asking>] cuándo (es|cae) {date:some_day}
  time_and_date: "[<asking>] [la] (fecha y [la] hora|hora y [la] fecha) [<current>] [<where>]"
  days_until: |
    [<asking>] (cuántos días|cuánto [tiempo]) (falta[n]|queda[n]|hay) (para|hasta) {date:some_day}
    [<asking>] cuántos días han pasado desde {date:some_day} {past=true}
  elsewhere: y en {place}

answers:
  time_place: "[cerca de|en] {place}"
  time_day: "{date:some_day}"

rules:
  now: ahora [mismo]|ya|exactamente
  where: en [el|los] {place}
  current: actual|exacta|local
  day_word: día [de la semana|del mes]|fecha
  here: aquí|acá|casa
  place_name: |
    tokio => Tokyo
    pekín => Beijing
    moscú => Moscow
    roma => Rome
    viena => Vienna
    londres => London
    nueva york => New York
    ginebra => Geneva
    praga => Prague
    varsovia => Warsaw
    lisboa => Lisbon
    bruselas => Brussels
    atenas => Athens
    estocolmo => Stockholm
    estambul => Istanbul
    [el] cairo => Cairo
    la habana => Havana
    nueva delhi => New Delhi
    ciudad de méxico => Mexico City
    sídney => Sydney
    [islas] canarias => Atlantic/Canary
    inglaterra => England
    escocia => Scotland

replies:
  time: "{hour, select, 1 {Es la} other {Son las}} {time}{weekday}{where}."
  clock: "{hour}:{mm}"
  on_weekday: del {weekday}
  in_place: en {place}
  varies: en {city}, pero en {place} hay varios husos horarios
  date: "{tense, select, past {Fue el} future {Es el} other {Hoy es}} {date}{where}."
  days: "{count, plural, one {# día} other {# días}} {tense, select, past {desde} other {hasta}} el {date}."
  today: Es hoy, {date}.
  unknown_place: No conozco la zona horaria de {place}. ¿Qué ciudad grande tiene cerca?
  unknown_day: No sé qué día es «{date}». ¿A qué fecha te refieres?
