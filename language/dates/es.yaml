rules:
  weekday: |
    domingo => 0
    lunes => 1
    martes => 2
    miércoles => 3
    jueves => 4
    viernes => 5
    sábado => 6
  month: |
    enero|ene => 1
    febrero|feb => 2
    marzo|mar => 3
    abril|abr => 4
    mayo|may => 5
    junio|jun => 6
    julio|jul => 7
    agosto|ago => 8
    se[p]tiembre|sep[t] => 9
    octubre|oct => 10
    noviembre|nov => 11
    diciembre|dic => 12
  year: "{value:written_year}|{value:1900..2199}"
  unit: |
    día[s] => day
    semana[s] => week
    mes[es] => month
    año[s] => year
  amount: "{value:whole}|un[a] {value=1}|un par de {value=2}"
  turn: |
    est(e|a) => 0
    próxim(o|a) => 1
    pasad(o|a) => -1
  turn_after: |
    que viene|próxim(o|a) => 1
    pasad(o|a) => -1
  a_week: "[la] ({value:turn} semana|semana {value:turn_after})"
  a_month: "[el] ({value:turn} mes|mes {value:turn_after})"
  nth: |
    {value:ordinal}
    últim(o|a)[s] => -1
  holiday: |
    navidad {holiday=Christmas Day} {country=ES}
    noche~buena {holiday=Christmas Eve} {country=US}
    (noche~vieja|fin de año) {holiday=New Year's Eve} {country=US}
    año nuevo {holiday=New Year's Day} {country=ES}
    [los] reyes [magos] {holiday=Epiphany} {country=ES}
    (pascua|domingo de (pascua|resurrección)) {holiday=Easter Sunday} {country=ES}
    lunes de pascua {holiday=Easter Monday} {country=FR}
    viernes santo {holiday=Good Friday} {country=ES}
    jueves santo {holiday=Maundy Thursday} {country=MX}
    sábado santo {holiday=Easter Sunday} {country=ES} {days=-1}
    domingo de ramos {holiday=Easter Sunday} {country=ES} {days=-7}
    miércoles de ceniza {holiday=Ash Wednesday} {country=DE}
    martes de carnaval {holiday=Shrove Tuesday} {country=DE}
    pentecostés {holiday=Pentecost} {country=ES}
    todos los santos {holiday=All Saints' Day} {country=ES}
    día de [los] (muertos|difuntos) {holiday=All Souls' Day} {country=MX}
    (san valentín|día de los enamorados) {holiday=Valentine's Day} {country=US}
    san juan {month=6} {date=24}
    halloween {holiday=Halloween} {country=US}
    acción de gracias {holiday=Thanksgiving} {usualCountry=US}
    día de (la madre|las madres) {holiday=Mother's Day}
    día del padre {holiday=Father's Day}
    día (del (trabajo|trabajador)|de los trabajadores) {holiday=Labour Day} {country=ES}
    día de la hispanidad {holiday=Fiesta Nacional de España} {country=ES}
    día de la independencia {holiday=Independence Day}

  in_year: "[de|del] {year}|(de|del) ({yearsAhead:turn} año|año {yearsAhead:turn_after})"
  of_month: de {month} [<in_year>]|(de|del) ({monthsAhead:a_month}|mes)
  any_date: "{date:1..31}|(primer[o]|1 (º|o|ro)) {date=1}"
  calendar_date: |
    [día] <any_date> [de] {month} [<in_year>]
    {month} <any_date> [<in_year>]
    <iso_date>
    <dotted_date>
    {date:1..31} / {month:1..12} [/ {year:written_year}]
  named_day: |
    hoy {days=0}
    mañana {days=1}
    pasado mañana {days=2}
    ayer {days=-1}
    (anteayer|antier|antes de ayer) {days=-2}
    [{turn}] {weekday}
    {weekday} {turn:turn_after}
    [[este|próximo] {weekday}] <calendar_date>
    ({weekday} [día]|día) <any_date>
    [día] <any_date> (de|del) ({monthsAhead:a_month}|mes)
    (último día <of_month>|fin de mes) {date=-1}
    {nth} ({weekday}|día (laborable|hábil) {workday=true}) <of_month>
    {weekday} de {weeksAhead:a_week}
    [día de] <holiday> [<in_year>]
  day: |
    [el !(mañana)] <named_day>
    (en|por) <holiday> [<in_year>]
    el <any_date>
    (en|dentro de) {count:amount} {unit}
    hace {count:amount} {unit} {sign=-1}
    ({count:amount}|el {count=1}) {unit} (después|antes {sign=-1}) (de|del) <named_day>
  stretch: |
    (el|[el] {weeksAhead:turn}) (fin de semana|finde) {stretch=weekend}
    el (fin de semana|finde) {weeksAhead:turn_after} {stretch=weekend}
    [toda|durante] {weeksAhead:a_week} {stretch=week}
    [todo|durante] {monthsAhead:a_month} {stretch=month}
    (en|durante) {month} [<in_year>] {stretch=month}
  days: "{value:day}|{value:stretch}"

  half: |
    a~m => am
    p~m => pm
  part: |
    mañana => forenoon
    tarde => afternoon
    noche => night
    madrugada => early
  in_part: |
    (por|en|a) la {value:part}
    de madrugada => early
  of_part: |
    de la {value:part}
    {value:in_part}
    del medio~día => noon
  hour: "!(<padded_hour>) {hour:0..24}|una {hour=1}|<padded_hour>"
  minutes: |
    (y|con) {minute:1..59} [minuto[s]]
    !(<comma>) {minute:10..59}
    y cuarto {minute=15}
    y media {minute=30}
    menos ([un] cuarto {before=15}|{before:1..29} [minuto[s]])
  hours: horas|hrs|hs|h
  number_clock: (<hour> [<hours>] [<minutes>]|(<written_clock>|<dotted_clock>) [<hours>]) [{half}] [en punto]
  named_hour: |
    medio~día {hour=12} {exact=true}
    media~noche {hour=24} {exact=true}
  clock: |
    (la|las) <number_clock> [{part:of_part}]
    [la|el] <named_hour>
    ([un] cuarto {before=15}|{before:1..29}) para (la|las) <hour> [{part:of_part}]
  lone_clock: (<written_clock> [<hours>|{half}]|<hour> {half}) [{part:of_part}]
  any_clock: "[la|las] (<number_clock>|<compact_clock>) [{part:of_part}]|[la|el] <named_hour>"
  at: a|al|sobre|hacia|a eso (de|del)|como a
  next_clock: "[<at>] {clocks+:clock}|{clocks+:lone_clock}"
  more_clocks: "[<list_comma> <next_clock>]... y <next_clock>"

  weekday_item: |
    {weekdays+:weekday}[s]
    {firsts+:weekday} a {lasts+:weekday}
    día[s] (laborable[s]|laboral[es]|hábil[es]|de (semana|diario)|entre semana) {firsts+=1} {lasts+=5}
    (fin[es] de semana|finde[s]) {firsts+=6} {lasts+=0}
  weekday_set: <weekday_item> [[y] [los|el] <weekday_item>]...
  all: tod(o|a)s l(o|a)s
  times: |
    una vez => 1
    {value:2..1000} veces
  brief: "!(<amount> <unit>) {value:duration}"
  day_list: |
    {days+:day} [[<list_comma> {days+:day}]... y {days+:day}]
    {days+:day} [<list_comma> {days+:bare_date}]... y {days+:bare_date}
    los días {days+:bare_date} [<list_comma> {days+:bare_date}]... y ({days+:bare_date}|{days+:yearly_day})
  bare_date: <any_date>|último [día] {date=-1}
  counted: "{nths+:nth}[s] [y [el] {nths+:nth}[s]] ({weekday}[s]|día (laborable|hábil) {workday=true})"
  month_days: |
    <counted>
    [día[s]] {days+:bare_date} [día] [[<list_comma> [el] {days+:bare_date}]... y [el] [día] {days+:bare_date}]
  monthly: de (cada mes|todos los meses) {unit=month}
  bound: |
    hasta {until:days} [incluido|inclusive]
    (a partir (de|del)|desde|empezando|comenzando) {from:days}
    (de|del) !(<weekday> a <weekday>) {from:days} (a|al) {until:days}
    (durante|por) ({lasts:amount} {lastsUnit:unit}|{lastsSeconds:brief})
    {count:times} [en total]
  coming: "[durante|en|para|por] l(o|a)s (próxim(o|a)s <number_of>|<number_of> próxim(o|a)s|siguientes <number_of>)"
  number_of: "{coming:2..1000}"
  piece: |
    <day_list>
    {days+:stretch}
    esta {part} {today=true}
    {part:in_part}
    <at> {clocks+:clock} [<more_clocks>]
    {clocks+:lone_clock} [<more_clocks>]
    (en|dentro de) [unos|unas] {inSeconds:brief}
    (cada [{every:whole}]|<all>) {unit}
    una vez (al|a la|por|cada) {unit}
    !(una) {timesADay:times} (al|por) día {unit=day}
    (a diario|diariamente) {unit=day}
    (día sí día no|un día sí y otro no) {unit=day} {every=2}
    semanalmente {unit=week}
    mensualmente {unit=month}
    anualmente {unit=year}
    (cada|<all>) {parts+:part}[s] [y [cada|<all>] {parts+:part}[s]] {unit=day}
    (cada [dos {every=2}]|[todos] los) {weekdays:weekday_set}
    [de|en] !(!(<weekday> a <weekday>|días <word>|fines de semana)) {weekdays:weekday_set}
    entre semana {weekdays:workweek}
    [el|[todos] los] <month_days> <monthly>
    (cada|[todos] los) <month_days> (del|de) mes {unit=month}
    el <counted>
    el último día {days+:last_date}
    (cada fin de mes|(a|al) final <monthly>) {days+:last_date} {unit=month}
    (cada|todos los) {days+:yearly_day} {unit=year}
    cada ({everySeconds:brief}|hora {everySeconds=3600}|minuto {everySeconds=60})
    (de|desde|entre) {fromClock:any_clock} (a|hasta|y) {untilClock:any_clock}
    (desde|a partir de|empezando a) {fromClock:clock}
    hasta {untilClock:clock}
    <bound>
    <coming> ({lastsUnit:unit}|{weekdays:weekday_set})
    (excepto|menos|salvo|pero no) ([los|el] {exceptWeekdays:weekday_set}|!([los|el] <weekday_set>) <exceptions>)
  exceptions: "{except+:days} [y {except+:days}]"
  yearly_day: <calendar_date>|<holiday>
  workweek: "{firsts+=1} {lasts+=5}"
  last_date: "{date=-1}"
  when: "{pieces+:piece}..."
  loose_piece: "[<at>] {clocks+:any_clock} [<more_clocks>]"
  when_alone: |
    ([para|a|al] {pieces+:piece})...
    [[para] {pieces+:piece}]... [para] {pieces+:loose_piece} [[para] {pieces+:piece}]...
    {pieces+:shift}
  shift: |
    {bySeconds:duration} (más tarde|después|(antes|más (temprano|pronto)) {sign=-1})
