# Stretches of the past. `kind` says how one is worked out. One that is `unsure` could look ahead, so it needs `looks_back`.
rules:
  season: |
    spring => 3
    summer => 6
    autumn|fall => 9
    winter => 12
  some: |
    ({count:whole}|(a|an) {count=1})
    [a] couple [of] {count=2} {vagueness=1}
    ([a] few|several) {count=3} {vagueness=1}
  which_year: "[of|in] ({year}|last year {yearsBack=1}|this year {yearsBack=0})"
  period: |
    (<iso_date>|{month} [the] <any_date> [<which_year>]|<any_date> [of] {month} [<which_year>]) {kind=date}
    ({month}|{season}) <which_year> {kind=months}
    (last|this past) ({month}|{season}) {kind=months} {over=true}
    (during|early|late|mid) {month} {kind=months}
    (in|this) {month} {kind=months} {unsure=true}
    (this|in|(in|over|during) the) {season} {kind=months} {unsure=true}
    <some> {unit} (ago|back) {kind=ago}
    (last|past) <some> {unit} {kind=lately}
    (the last|past) {unit} !(of) {kind=lately} {count=1}
    [the] {unit} before (yesterday|last) {kind=calendar} {count=2}
    (last|past|on {unsure=true}) {weekday:full_weekday} {kind=weekday}
    (last|past|(over|at|on) the {unsure=true}) weekend {kind=weekend}
    (yesterday [morning|afternoon|evening]|last night) {kind=calendar} {count=1} {unit=day}
    last {unit} !(of) {kind=calendar} {count=1}
    this {unit} {kind=calendar} {count=0} {unsure=true}
    (earlier today|(today|this (morning|afternoon)) {unsure=true}) {kind=calendar} {count=0} {unit=day}
    the other day {kind=lately} {count=1} {unit=week}
    (in|during) ({year}|last year {yearsBack=1}) {kind=year}
  looks_back: did|was|were|had|said|told|went|got|made|bought|saw|met|spent|have i|i've|i have|!(need|bed|red|wed) <stem>ed
