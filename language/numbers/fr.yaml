# Numbers and lengths of time. Other files use whole, number, signed, fraction, quantity, ordinal and duration.
rules:
  zero: zéro
  units: |
    un|une => 1
    deux => 2
    trois => 3
    quatre => 4
    cinq => 5
    six => 6
    sept => 7
    huit => 8
    neuf => 9
  teens: |
    dix => 10
    onze => 11
    douze => 12
    treize => 13
    quatorze => 14
    quinze => 15
    seize => 16
    dix sept => 17
    dix huit => 18
    dix neuf => 19
  tens: |
    vingt => 20
    trente => 30
    quarante => 40
    cinquante => 50
    soixante => 60
    septante => 70
    huitante|octante|quatre vingt[s] => 80
    nonante => 90
  from_10: |
    {value:teens}
    {a:tens} [!(un|une) {b:units}] => $a + $b
    !(quatre) {a:tens} [et] (un|une) => $a + 1
    quatre vingt[s] (un|une) => 81
    soixante {b:teens} => 60 + $b
    soixante et onze => 71
    quatre vingt[s] {b:teens} => 80 + $b
  below_100: "{value:units}|{value:from_10}"
  below_1000: |
    {value:below_100}
    (!(un|une) {a:units}|{a:teens}|{a=1}) cent[s] [{b:below_100}] => $a * 100 + $b
  count: "{value:below_1000}|{value:whole_numeral}"
  below_million: |
    {value:below_1000}
    ({a:count}|{a=1}) mille [{b:below_1000}] => $a * 1000 + $b
  below_billion: |
    {value:below_million}
    {a:count} million[s] [{b:below_million}] => $a * 1000000 + $b
  whole_words: |
    {value:below_billion}
    {a:count} milliard[s] [{b:below_billion}] => $a * 1000000000 + $b
    {a:count} douzaine[s] => $a * 12
    une demi douzaine => 6
  proper_fraction: "{value:fraction}"
  whole: |
    {value:whole_numeral}
    {value:whole_words}
    <zero> => 0
    {value:spaced_numeral}
  spaced_numeral: |
    ({a:digits}|{a:spaced_numeral}) {b:three_digits} => $a * 1000 + $b
  scale: |
    million[s] => 1000000
    milliard[s] => 1000000000
  decimals: |
    {value:decimal_digits}
    {a:digit} => $a / 10
    {a:digit} {b:decimals} => $a / 10 + $b / 10
    {a:from_10} => $a / 100
  digit: |
    {value:units}
    <zero> => 0
  broken: |
    !(<whole_numeral>) {value:numeral}
    {a:spaced_numeral},{b:decimal_digits} => $a + $b
    {a:whole} virgule {b:decimals} => $a + $b
    !(<count> <scale>) {a:whole} et {b:part} => $a + $b
    {a:whole_numeral} {b:written_fraction} => $a + $b
  number: |
    {value:whole}
    {value:broken}
    {a:broken} {b:scale} => $a * $b
    un demi {b:scale} => $b / 2
    {a:count} {b:scale} et demi => $a * $b + $b / 2
  signed: |
    {value:number}
    (moins|\-) {a:number} => $a * -1
  denominator: |
    demi[e][s] => 2
    tiers => 3
    quart[s] => 4
    cinquième[s] => 5
    sixième[s] => 6
    septième[s] => 7
    huitième[s] => 8
    neuvième[s] => 9
    dixième[s] => 10
    centième[s] => 100
  spoken_fraction: |
    ({a:units}|{a:digits}) {b:denominator} => $a / $b
    demi[e] => 0.5
  written_fraction: |
    {value:fraction_sign}
    {a:digits} / {b:digits} => $a / $b
  fraction: "{value:spoken_fraction}|{value:written_fraction}"
  part: "{value:proper_fraction}|quart {value=0.25}"
  # An amount before its unit.
  quantity: |
    {value:number}
    {value:fraction} [de|d']
    quart (de|d') => 0.25
  small_ordinal: |
    deuxième => 2
    troisième => 3
    quatrième => 4
    cinquième => 5
    sixième => 6
    septième => 7
    huitième => 8
    neuvième => 9
  ordinal: |
    {value:digits} (er|re|ère|e|ème|ième|nd|nde)
    premier|première => 1
    second => 2
    {value:small_ordinal}
    dixième => 10
    onzième => 11
    douzième => 12
    treizième => 13
    quatorzième => 14
    quinzième => 15
    seizième => 16
    (dix {a=10}|{a:tens}) {b:small_ordinal} => $a + $b
    {a:tens} et unième => $a + 1
    vingtième => 20
    trentième => 30
    centième => 100
  time_unit: |
    seconde[s]|sec[s] => 1
    minute[s]|min[s]|mn => 60
    heure[s] => 3600
    jour[s] => 86400
    semaine[s] => 604800
  unit_letter: |
    s => 1
    m => 60
    h => 3600
  duration_part: |
    {amount:quantity} {unit:time_unit} [et {extra:part}|trois quarts {extra=0.75}]
    {amount:numeral} {unit:unit_letter} [et {extra:part}]
  duration: "{parts+:duration_part} [[et] {parts+:duration_part}]... [{rest:1..59}]"
