rules:
  weekday: |
    sonntag => 0
    montag => 1
    dienstag => 2
    mittwoch => 3
    donnerstag => 4
    freitag => 5
    samstag|sonnabend => 6
  month: |
    januar|jänner|jan => 1
    februar|feber|feb => 2
    märz|maerz|mär => 3
    april|apr => 4
    mai => 5
    juni|jun => 6
    juli|jul => 7
    august|aug => 8
    september|sep[t] => 9
    oktober|okt => 10
    november|nov => 11
    dezember|dez => 12
  year: "{value:written_year}|{value:1900..2199}"
  unit: |
    tag[e|en|es|s] => day
    woche[n] => week
    monat[e|en|s] => month
    jahr[e|en|es|s] => year
  amount: "{value:whole}|ein(e|em|er|en) {value=1}"
  turn: |
    diese[n|m|r|s] => 0
    (nächste|kommende)[n|m|r|s] => 1
    (letzte|vergangene|vorige)[n|m|r|s] => -1
  ahead: |
    {value:turn}
    übernächste[n|m|r|s] => 2
    vorletzte[n|m|r|s] => -2
  nth: |
    {value:ordinal}
    letzte[n|r|m] => -1
  holiday: |
    (weihnachten|[erste[n|r]|1] weihnachts[feier]tag) {holiday=Christmas Day} {country=DE}
    (zweite[n|r]|2) weihnachts[feier]tag {holiday=Boxing Day} {country=DE}
    heilig[e|en|er]~abend {holiday=Christmas Eve} {country=DE}
    (silvester|sylvester) {holiday=New Year's Eve} {country=DE}
    neujahr[stag] {holiday=New Year's Day} {country=DE}
    (ostern|oster~sonntag) {holiday=Easter Sunday} {country=DE}
    oster~montag {holiday=Easter Monday} {country=DE}
    karfreitag {holiday=Good Friday} {country=DE}
    karsamstag {holiday=Easter Sunday} {country=DE} {days=-1}
    palmsonntag {holiday=Easter Sunday} {country=DE} {days=-7}
    gründonnerstag {holiday=Maundy Thursday} {country=DE}
    aschermittwoch {holiday=Ash Wednesday} {country=DE}
    rosenmontag {holiday=Shrove Monday} {country=DE}
    faschingsdienstag {holiday=Shrove Tuesday} {country=DE}
    weiberfastnacht {holiday=Women's Carnival Day} {country=DE}
    ([christi] himmelfahrt[stag]|auffahrt) {holiday=Ascension Day} {country=DE}
    (pfingsten|pfingst~sonntag) {holiday=Pentecost} {country=DE}
    pfingst~montag {holiday=Whit Monday} {country=DE}
    fronleichnam {holiday=Corpus Christi} {country=AT}
    mariä himmelfahrt {holiday=Assumption} {country=FR}
    (heilige drei könige|dreikönigstag) {holiday=Epiphany} {country=ES}
    allerheiligen {holiday=All Saints' Day} {country=DE}
    allerseelen {holiday=All Souls' Day} {country=DE}
    totensonntag {holiday=Totensonntag} {country=DE}
    buß und bettag {holiday=Day of Prayer and Repentance} {country=DE}
    (erste[n|r]|1) advent {holiday=1. Advent} {country=DE}
    (zweite[n|r]|2) advent {holiday=2. Advent} {country=DE}
    (dritte[n|r]|3) advent {holiday=3. Advent} {country=DE}
    (vierte[n|r]|4) advent {holiday=4. Advent} {country=DE}
    nikolaus[tag] {month=12} {date=6}
    reformationstag {month=10} {date=31}
    (martinstag|(sankt|st) martin) {holiday=Saint Martin} {country=DE}
    tag der arbeit {holiday=Labour Day} {country=DE}
    tag der deutschen einheit {holiday=National Holiday} {country=DE}
    valentinstag {holiday=Valentine's Day} {country=DE}
    halloween {holiday=Halloween} {country=US}
    thanksgiving {holiday=Thanksgiving} {usualCountry=US}
    muttertag {holiday=Mother's Day} {usualCountry=DE}
    vatertag {holiday=Father's Day}

  in_year: "{year}|[im] {yearsAhead:ahead} jahr[es]"
  of_month: (im|des|vom) {month} [<in_year>]|(des|vom) monat[s]|[im|des] {monthsAhead:ahead} monat[s]
  calendar_date: |
    ({date:ordinal}|{date:1..31}) {month} [<in_year>]
    <iso_date>
    <dotted_date>
    {date:digits}.{month:digits} <dot>
    {date:digits} <dot> {month:digits} <dot> [{year:written_year}]
    !(<digits>) {date:ordinal} {month:ordinal}
  the: der|den|dem
  named_day: |
    (heute|heut) {days=0}
    morgen {days=1}
    übermorgen {days=2}
    gestern {days=-1}
    vorgestern {days=-2}
    [{turn}] {weekday}
    [{weekday}] [<the>] <calendar_date>
    {weekday} <the> {date:ordinal}
    {date:ordinal} <of_month>
    (letzte[n|r] [tag] <of_month>|monatsende|monatsletzte[n|r]|ende (des monats|{month})) {date=-1}
    {nth} ({weekday}|arbeitstag {workday=true}) <of_month>
    {weekday} [der|in der] {weeksAhead:ahead} woche
    {weeksAhead:ahead} woche [am] {weekday}
    <holiday> [<in_year>]
  day: |
    [am !(morgen)] <named_day>
    (an|zu|zum) <holiday> [<in_year>]
    (am|den) {date:ordinal}
    [heute] in {count:amount} {unit}
    [am] !(heute) <named_day> in {count:amount} {unit}
    vor {count:amount} {unit} {sign=-1}
    ({count:amount}|am {count=1}) {unit} (nach|vor {sign=-1}) [dem] <named_day>
  stretch: |
    (am|übers|[am|an] {weeksAhead:ahead}) wochenende {stretch=weekend}
    [in [der]] {weeksAhead:ahead} woche {stretch=week}
    [im|in] {monthsAhead:ahead} monat {stretch=month}
    im {month} [<in_year>] {stretch=month}
  days: "{value:day}|{value:stretch}"

  part: |
    morgen|früh => morning
    vormittag => forenoon
    mittag => noon
    nachmittag => afternoon
    abend => evening
    nacht => night
  in_part: |
    {value:part}s
    am {value:part}
    früh[~morgens]|in der früh[e] => morning
    in der nacht => night
  hour: "!(<padded_hour>) {hour:0..24}|ein {hour=1} !(!(uhr))|eins {hour=1}|<padded_hour>"
  small_hour: "{hour:1..12}|eins {hour=1}"
  minutes: "!(<comma>) {minute:1..59}"
  plain_clock: |
    mitternacht {hour=24} {exact=true}
    (<written_clock> [uhr|h]|<dotted_clock> (uhr|h)|<hour> uhr [<minutes>]) {leansEarly=true}
    halb~<small_hour> [uhr] {before=30}
    ([ein] viertel {past=15}|{past:1..29} [minute[n]]) nach <small_hour> [uhr]
    ([ein] viertel {before=15}|{before:1..29} [minute[n]]) vor <small_hour> [uhr]
    drei~viertel <small_hour> {before=15}
    viertel <small_hour> {before=45}
    {past:1..14} [minute[n]] nach halb <small_hour> {before=30}
    (5|fünf) [minuten] vor halb <small_hour> {before=35}
    (10|zehn) [minuten] vor halb <small_hour> {before=40}
  number_clock: (<hour>|<dotted_clock>) !(uhr|<unit>|<time_unit>|grad|prozent|euro)
  clock: (<plain_clock>|<number_clock>) [{part:in_part}]
  lone_clock: <plain_clock> [{part:in_part}]
  any_clock: (<plain_clock>|<number_clock>|<compact_clock> [uhr]) [{part:in_part}]
  at: "[so|genau] (um|gegen) [punkt|ca|circa|etwa]"
  more_clocks: "[<list_comma> [um] {clocks+:clock}]... und [um] {clocks+:clock}"

  weekday_item: |
    {weekdays+:weekday}[s|en]
    {firsts+:weekday}[s] bis {lasts+:weekday}[s]
    (wochen|werk|arbeits|schul)tag[s|e|en] {firsts+=1} {lasts+=5}
    wochenende[n] {firsts+=6} {lasts+=0}
  weekday_set: <weekday_item> [[und] [am|jeden] <weekday_item>]...
  habitual: |
    <weekday>(s|en)|(wochen|werk|arbeits|schul)tag(s|en)|wochenenden|<weekday> bis <weekday>|<weekday>~<part>s
  every: "[an] jede[n|m|r|s]|immer [am]"
  each: "[an] jede[n|m|r|s]"
  times: |
    ein~mal => 1
    {value:2..1000}~mal
  brief: "!(<amount> <unit>) {value:duration}"
  day_list: |
    {days+:day} [[<list_comma> {days+:day}]... und {days+:day}]
    {days+:day} [<list_comma> {days+:bare_date}]... und {days+:bare_date}
  bare_date: "{date:ordinal}|letzte[n|r] [tag] {date=-1}"
  counted: "{nths+:nth} [und [am|jeden] {nths+:nth}] ({weekday}|arbeitstag {workday=true})"
  month_days: |
    <counted>
    {days+:bare_date} [[<list_comma> {days+:bare_date}]... und [am] {days+:bare_date}]
  monthly: ([eines] jede(s|n) monats|(in|von) jedem monat|im monat) {unit=month}
  bound: |
    bis [zum|zur|zu] [einschließlich] {until:days} [einschließlich]
    bis zum {until:bare_date}
    (ab [dem]|beginnend) {from:days}
    (von|vom) !(<weekday> bis <weekday>) {from:days} (an|bis [zum] {until:days})
    für {lasts:amount} {lastsUnit:unit} [lang]
    {lasts:amount} {lastsUnit:unit} lang
    (für {lastsSeconds:brief}|{lastsSeconds:brief} lang)
    [insgesamt] {count:times} !(täglich|wöchentlich|monatlich|jährlich) [insgesamt]
  coming: "[für] die (nächsten|kommenden)|(an|in|während) (den|der) (nächsten|kommenden)"
  piece: |
    <day_list> [{part}]
    {days+:day}~{part}
    {days+:stretch}
    {part:in_part}
    (zu|gegen) mittag {part=noon}
    <at> {clocks+:clock} [<more_clocks>]
    {clocks+:lone_clock} [<more_clocks>]
    in [etwa|ungefähr|genau|ca] {inSeconds:brief}
    <each> [{every:ordinal}] {unit}
    alle {every:whole} {unit}
    ein~mal (am|im|pro|die|in der) {unit}
    !(ein~mal) {timesADay:times} ((am|pro) tag|täglich) {unit=day}
    [ein~mal] (täglich {unit=day}|wöchentlich {unit=week}|monatlich {unit=month}|jährlich {unit=year})
    (zweiwöchentlich|vierzehntägig) {unit=fortnight}
    vierteljährlich {unit=month} {every=3}
    <each> [{every:ordinal}] {parts+:part} [und [jeden] {parts+:part}] {unit=day}
    {parts+:part}s und {parts+:part}s
    (<every>|<each> zweite[n|s] {every=2}) {weekdays:weekday_set}[~{part}[s]]
    [immer] [an [den|allen]|von] !(!(<habitual>)) {weekdays:weekday_set}[~{part}[s]]
    [immer] (unter der woche|in der woche) {weekdays:workweek}
    [immer] [am|zum] <month_days> <monthly>
    <every> <month_days> (im monat|des monats) {unit=month}
    <each> !((zweiten|dritten|vierten|2|3|4) <weekday>) <month_days> {unit=month}
    am !(letzten <weekday>) <counted>
    am letzten tag {days+:last_date}
    (<each> monatsende|am ende <monthly>) {days+:last_date} {unit=month}
    (<each> monat|monatlich) am <counted> {unit=month}
    <each> {days+:yearly_day} {unit=year}
    alle {everySeconds:brief}
    (<each> stunde|stündlich|ein~mal (pro|die|in der) stunde) {everySeconds=3600}
    (<each> halbe stunde|halbstündlich) {everySeconds=1800}
    <each> minute {everySeconds=60}
    (von {fromClock:clock} bis|zwischen {fromClock:clock} und) {untilClock:clock}
    ab {fromClock:clock}
    bis [um] {untilClock:clock}
    <bound>
    <coming> ({lasts:amount} {lastsUnit:unit}|{lastsSeconds:brief}) [lang]
    <coming> {count:2..100} {weekdays:counted_weekday}
    (außer|[aber] nicht|ausgenommen) ([am|an [den]] {exceptWeekdays:weekday_set}|!([am|an [den]] <weekday_set>) <exceptions>)
  counted_weekday: "{weekdays+:weekday}(e|en)"
  exceptions: "{except+:days} [und {except+:days}]"
  yearly_day: <calendar_date>|<holiday>
  workweek: "{firsts+=1} {lasts+=5}"
  last_date: "{date=-1}"
  when: "{pieces+:piece}..."
  loose_piece: "[<at>] {clocks+:any_clock} [<more_clocks>]"
  when_alone: |
    ([für [den]|auf [den]] {pieces+:piece})...
    [[für|auf] {pieces+:piece}]... [für|auf] {pieces+:loose_piece} [[für] {pieces+:piece}]...
    {pieces+:shift}
  shift: |
    [um] {bySeconds:duration} (später|nach hinten|(früher|eher|vor|nach vorn[e]) {sign=-1})
