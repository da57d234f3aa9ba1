rules:
  season: |
    printemps => 3
    été => 6
    automne => 9
    hiver => 12
  some: |
    {count:amount}
    (quelques|plusieurs) {count=3} {vagueness=1}
  last: dernier|dernière|passé[e]
  which_year: "{year}|de (l'(an|année) <last> {yearsBack=1}|cette année {yearsBack=0})"
  period: |
    <any_date> {month} [<which_year>] {kind=date}
    ({month}|{season}) <which_year> {kind=months}
    ({month}|{season}) <last> {kind=months} {over=true}
    (en|au|ce|cet|début|fin|mi) ({month}|{season}) {kind=months} {unsure=true}
    il y a <some> {unit} {kind=ago}
    <some> (derniers|dernières) {unit} {kind=lately}
    [le|la|l'] {unit} <last> {kind=calendar} {count=1}
    {weekday} (<last>|{unsure=true}) {kind=weekday}
    (week~end <last>|ce week~end {unsure=true}) {kind=weekend}
    # "Hier" by itself is also a German word, so it is read with the other languages' words for yesterday.
    (hier <part>|la nuit dernière) {kind=calendar} {count=1} {unit=day}
    avant-hier {kind=calendar} {count=2} {unit=day}
    (ce|cette) {unit} {kind=calendar} {count=0} {unsure=true}
    (aujourd'hui|ce matin|cet après-midi) {kind=calendar} {count=0} {unit=day} {unsure=true}
    l'autre jour {kind=lately} {count=1} {unit=week}
    en {year} {kind=year}
  looks_back: j'ai|ai-je|t'ai|as-tu|tu as|avons|on a|étai(s|t|ent)|avai(s|t|ent)|dit|parlé|raconté
