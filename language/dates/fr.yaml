rules:
  weekday: |
    dimanche => 0
    lundi => 1
    mardi => 2
    mercredi => 3
    jeudi => 4
    vendredi => 5
    samedi => 6
  month: |
    janvier|janv => 1
    février|févr|fév => 2
    mars => 3
    avril|avr => 4
    mai => 5
    juin => 6
    juillet|juil => 7
    août => 8
    septembre => 9
    octobre|oct => 10
    novembre|nov => 11
    décembre|déc => 12
  year: "{value:written_year}|{value:1900..2199}"
  unit: |
    jour[s] => day
    semaine[s] => week
    mois => month
    an[s]|année[s] => year
  amount: "{value:whole}|un[e] {value=1}"
  turn_after: |
    prochain[e]|qui vient => 1
    dernier|dernière|passé[e] => -1
  a_week: cette semaine {value=0}|[la] semaine {value:turn_after}
  a_month: ce mois [ci] {value=0}|[le] mois {value:turn_after}
  nth: |
    {value:ordinal}[s]
    dernier[s] => -1
  holiday: |
    noël {holiday=Christmas Day} {country=FR}
    (réveillon|veille) de noël {holiday=Christmas Eve} {country=US}
    ((saint|st)-sylvestre|réveillon du (nouvel an|jour de l'an)) {holiday=New Year's Eve} {country=US}
    (jour de l'an|nouvel an) {holiday=New Year's Day} {country=FR}
    [dimanche de] pâques {holiday=Easter Sunday} {country=DE}
    lundi de pâques {holiday=Easter Monday} {country=FR}
    vendredi saint {holiday=Good Friday} {country=DE}
    jeudi saint {holiday=Maundy Thursday} {country=DE}
    dimanche des rameaux {holiday=Easter Sunday} {country=DE} {days=-7}
    mercredi des cendres {holiday=Ash Wednesday} {country=DE}
    mardi gras {holiday=Shrove Tuesday} {country=DE}
    [jeudi de l'] ascension {holiday=Ascension Day} {country=FR}
    [dimanche de [la]] pentecôte {holiday=Pentecost} {country=FR}
    lundi de [la] pentecôte {holiday=Whit Monday} {country=FR}
    assomption {holiday=Assumption} {country=FR}
    toussaint {holiday=All Saints' Day} {country=FR}
    épiphanie {holiday=Epiphany} {country=ES}
    chandeleur {month=2} {date=2}
    (saint|st)-valentin {holiday=Valentine's Day} {country=US}
    (saint|st)-nicolas {month=12} {date=6}
    halloween {holiday=Halloween} {country=US}
    (thanksgiving|action de grâce[s]) {holiday=Thanksgiving} {usualCountry=US}
    fête des mères {holiday=Mother's Day}
    fête des pères {holiday=Father's Day}
    fête du travail {holiday=Labour Day} {usualCountry=FR}
  the_holiday: "[le jour (de|d'|du)] [le|la|l'] <holiday> [<in_year>]"

  in_year: "{year}|[de] (l'(an|année) {yearsAhead:turn_after}|cette année {yearsAhead=0})"
  of_month: (de|d'|du mois (de|d')) {month} [<in_year>]|(du|de) ({monthsAhead:a_month}|mois)
  any_date: "{date:1..31}|(premier|1 er) {date=1}"
  calendar_date: |
    <any_date> {month} [<in_year>]
    <iso_date>
    <dotted_date>
    {date:1..31} / {month:1..12} [/ {year:written_year}]
  # "Lundi" is one day, and "le lundi" is every Monday.
  plain_day: |
    aujourd'hui {days=0}
    demain {days=1}
    après-demain {days=2}
    hier {days=-1}
    avant-hier {days=-2}
    [ce] {weekday}
    <the_holiday>
  named_day: |
    {weekday} {turn:turn_after}
    prochain {weekday} {turn=1}
    [[ce] {weekday} [le]] <calendar_date> [prochain]
    {weekday} <any_date>
    <any_date> (du|de) ({monthsAhead:a_month}|mois)
    (dernier jour <of_month>|[à] la fin du mois) {date=-1}
    {nth} ({weekday}|jour ouvré {workday=true}) <of_month>
    {weekday} [de] {weeksAhead:a_week}
  day: |
    <plain_day>
    [le] <named_day>
    (à|au) <the_holiday>
    le <any_date>
    dans {count:amount} {unit}
    il y a {count:amount} {unit} {sign=-1}
    {count:amount} {unit} (après|avant {sign=-1}) (<plain_day>|le <named_day>)
    (le lendemain {count=1}|la veille {count=-1}) {unit=day} (de|d'|du) (<plain_day>|<named_day>)
  stretch: |
    (ce week~end|le week~end {weeksAhead:turn_after}) {stretch=weekend}
    [toute] {weeksAhead:a_week} {stretch=week}
    {monthsAhead:a_month} {stretch=month}
    (en|au mois (de|d')) {month} [<in_year>] {stretch=month}
  days: "{value:day}|{value:stretch}"

  part: |
    matin[ée] => morning
    après-midi|aprèm => afternoon
    soir[ée] => evening
    nuit => night
  in_part: "[dans|en|au] (le|la|l') {value:part}|(au|en) {value:part}"
  of_part: (du|de l'|de la) {value:part}|{value:in_part}
  hour: "!(<padded_hour>) {hour:0..24}|une {hour=1}|<padded_hour>"
  hours: heure[s]|h
  minutes: |
    !(<comma>) [et] {minute:0..59} [minute[s]|min]
    et quart {minute=15}
    et demi[e] {minute=30}
    moins ([le] quart {before=15}|{before:1..29})
  plain_clock: |
    (<hour> <hours> [<minutes>]|<written_clock> [h]) {leansEarly=true}
    (midi {hour=12}|minuit {hour=24}) [<minutes>] {exact=true}
  clock: <plain_clock> [pile] [{part:of_part}]
  lone_clock: "!(<whole> heure[s] !(<minutes>|<of_part>)) <plain_clock> [pile] [{part:of_part}]"
  any_clock: (<plain_clock>|<hour> {leansEarly=true}|<dotted_clock>) [pile] [{part:of_part}]
  at: à|vers|aux (alentours|environs) de
  more_clocks: "[<list_comma> [à] {clocks+:clock}]... et [à] {clocks+:clock}"

  weekday_item: |
    {weekdays+:weekday}[s]
    {firsts+:weekday} au {lasts+:weekday}
    jour[s] (ouvré[s]|de [la] semaine|d'école|de travail) {firsts+=1} {lasts+=5}
    week~end[s] {firsts+=6} {lasts+=0}
  weekday_set: <weekday_item> [[et] [le|les|chaque] <weekday_item>]...
  every: chaque|(tous|toutes) les
  times: |
    une fois => 1
    {value:2..1000} fois
  brief: "!(<amount> <unit>) {value:duration}"
  day_list: |
    {days+:day} [[<list_comma> {days+:day}]... et {days+:day}]
    {days+:day} [<list_comma> {days+:bare_date}]... et {days+:bare_date}
    les {days+:bare_date} [<list_comma> {days+:bare_date}]... et ({days+:bare_date}|{days+:yearly_day})
  bare_date: <any_date>|dernier [jour] {date=-1}
  counted: "{nths+:nth} [et [le] {nths+:nth}] ({weekday}[s]|jour ouvré {workday=true})"
  month_days: |
    <counted>
    {days+:bare_date} [jour] [[<list_comma> [le] {days+:bare_date}]... et [le] {days+:bare_date}]
  monthly: de (chaque mois|tous les mois) {unit=month}
  bound: |
    jusqu'(à|au|en) ({until:days}|{until:bare_date}) [inclus]
    (à (partir|compter) (de|d'|du)|dès|en commençant) {from:days}
    du !(<weekday> au) {from:days} au {until:days}
    (pendant|durant) ({lasts:amount} {lastsUnit:unit}|{lastsSeconds:brief})
    {count:times} [en tout|au total]
  piece: |
    <day_list> [{part}]
    {days+:stretch}
    (ce|cet|cette) {part} {today=true}
    ce midi {today=true} {part=noon}
    {part:in_part}
    <at> {clocks+:clock} [<more_clocks>]
    {clocks+:lone_clock} [<more_clocks>]
    (dans|d'ici) [environ] {inSeconds:brief}
    <every> [{every:whole}] {unit}
    une fois (par|chaque) {unit}
    !(une) {timesADay:times} par jour {unit=day}
    un[e] {unit} sur deux {every=2}
    un {weekdays:weekday_set} sur deux {every=2}
    quotidiennement {unit=day}
    mensuellement {unit=month}
    <every> {parts+:part}[s] [et [<every>] {parts+:part}[s]] {unit=day}
    matin et soir {parts+=morning} {parts+=evening}
    (<every>|le|les) {weekdays:weekday_set} [{part}[s]]
    du !(!(<weekday> au <weekday>)) {weekdays:weekday_set}
    en semaine {weekdays:workweek}
    [le|les] <month_days> <monthly>
    <every> <month_days> (du mois|<monthly>) {unit=month}
    le <counted>
    le dernier jour {days+:last_date}
    ([à] chaque fin de mois|à la fin <monthly>) {days+:last_date} {unit=month}
    <every> {days+:yearly_day} {unit=year}
    <every> ({everySeconds:brief}|heure[s] {everySeconds=3600}|minute[s] {everySeconds=60}|demi-heure[s] {everySeconds=1800}|quart[s] d'heure {everySeconds=900})
    (de {fromClock:any_clock} à|entre {fromClock:any_clock} et) {untilClock:clock}
    (à partir de|dès) {fromClock:clock}
    jusqu'à {untilClock:clock}
    <bound>
    [pendant|durant|pour] (les|ces) ({coming:2..1000} prochain[e]s|prochain[e]s {coming:2..1000}) ({lastsUnit:unit}|{weekdays:weekday_set})
    (sauf|excepté|hormis|mais pas) ([le|les] {exceptWeekdays:weekday_set}|!([le|les] <weekday_set>) <exceptions>)
  exceptions: "{except+:days} [et {except+:days}]"
  yearly_day: <calendar_date>|<holiday>
  workweek: "{firsts+=1} {lasts+=5}"
  last_date: "{date=-1}"
  when: "{pieces+:piece}..."
  loose_piece: "[<at>] {clocks+:any_clock} [<more_clocks>]"
  when_alone: |
    ([pour|à|au] {pieces+:piece})...
    [[pour|à] {pieces+:piece}]... [pour|sur] {pieces+:loose_piece} [[pour] {pieces+:piece}]...
    {pieces+:shift}
  shift: |
    {bySeconds:duration} plus (tard|tôt {sign=-1})
