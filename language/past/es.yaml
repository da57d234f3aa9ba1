rules:
  season: |
    primavera => 3
    verano => 6
    otoño => 9
    invierno => 12
  some: |
    ({count:whole}|un[a] {count=1})
    un par de {count=2} {vagueness=1}
    (un(o|a)s [poc(o|a)s|cuant(o|a)s]|vari(o|a)s|algun(o|a)s) {count=3} {vagueness=1}
  which_year: (de|del) ({year}|año pasado {yearsBack=1}|este año {yearsBack=0})
  period: |
    <any_date> de {month} [<which_year>] {kind=date}
    ({month}|{season}) <which_year> {kind=months}
    (({month}|{season}) pasad(o|a)|pasad(o|a) ({month}|{season})) {kind=months} {over=true}
    (en [el|la]|est(e|a)|durante [el|la]) ({month}|{season}) {kind=months} {unsure=true}
    hace <some> {unit} {kind=ago}
    últim(o|a)s <some> {unit} {kind=lately}
    últim(o|a) {unit} !(de|del) {kind=lately} {count=1}
    ({unit} pasad(o|a)|pasad(o|a) {unit}) {kind=calendar} {count=1}
    ({weekday} pasado|pasado {weekday}|el {weekday} {unsure=true}) {kind=weekday}
    (fin de semana pasado|pasado fin de semana|el fin de semana {unsure=true}) {kind=weekend}
    (ayer|anoche) {kind=calendar} {count=1} {unit=day}
    (anteayer|antier|antes de ayer) {kind=calendar} {count=2} {unit=day}
    est(e|a) {unit} {kind=calendar} {count=0} {unsure=true}
    (hoy|esta (mañana|tarde)) {kind=calendar} {count=0} {unit=day} {unsure=true}
    el otro día {kind=lately} {count=1} {unit=week}
    (en|durante) [el] [año] {year} {kind=year}
  looks_back: |
    fue|fui|fuimos|era|dije|dijo|dijiste|hice|hizo|hicimos|tuve|estuve|había|conté|comenté|mencioné|hablé|hablamos|compré
    (he|has|ha|hemos) <stem>(ado|ido|cho|to)|<stem>(aste|aba|aron|ieron)
