rules:
  season: |
    frühling|frühjahr => 3
    sommer => 6
    herbst => 9
    winter => 12
  some: |
    {count:amount}
    (ein paar|einigen|wenigen|paar) {count=3} {vagueness=1}
  last: (letzte|vergangene|vorige)[n|m|r|s]
  which_year: "{year}|<last> jahr[es] {yearsBack=1}|diese(s|n) jahr[es] {yearsBack=0}"
  period: |
    ({date:ordinal} {month} [<which_year>]|<dotted_date>) {kind=date}
    ({month}|{season}) <which_year> {kind=months}
    <last> ({month}|{season}) {kind=months} {over=true}
    (im|diesen|anfang|mitte|ende) ({month}|{season}) {kind=months} {unsure=true}
    vor <some> {unit} {kind=ago}
    <last> <some> {unit} {kind=lately}
    <last> {unit} !(des|im|der) {kind=calendar} {count=1}
    vorletzte[n|m|r|s] {unit} {kind=calendar} {count=2}
    (<last>|am {unsure=true}) {weekday} {kind=weekday}
    (<last>|(am|übers) {unsure=true}) wochenende {kind=weekend}
    (gestern [<part>]|<last> nacht) {kind=calendar} {count=1} {unit=day}
    vorgestern {kind=calendar} {count=2} {unit=day}
    diese[n|m|r|s] {unit} {kind=calendar} {count=0} {unsure=true}
    (vorhin|heute [<part>] {unsure=true}) {kind=calendar} {count=0} {unit=day}
    (neulich|letztens) {kind=lately} {count=2} {unit=week}
    im jahr[e] {year} {kind=year}
  looks_back: war[en|st]|hatte[n|st]|sagte[n|st]|erzählt|erwähnt|besprochen|ge<stem>(t|en)
