# Numbers and lengths of time. Other files use whole, number, signed, fraction, quantity, ordinal and duration.
rules:
  zero: zero|nought
  units: |
    one => 1
    two => 2
    three => 3
    four => 4
    five => 5
    six => 6
    seven => 7
    eight => 8
    nine => 9
  teens: |
    ten => 10
    eleven => 11
    twelve => 12
    thirteen => 13
    fourteen => 14
    fifteen => 15
    sixteen => 16
    seventeen => 17
    eighteen => 18
    nineteen => 19
  tens: |
    twenty => 20
    thirty => 30
    forty|fourty => 40
    fifty => 50
    sixty => 60
    seventy => 70
    eighty => 80
    ninety => 90
  from_10: |
    {value:teens}
    {a:tens} [{b:units}] => $a + $b
  below_100: "{value:units}|{value:from_10}"
  below_1000: |
    {value:below_100}
    ({a:below_100}|{a:digits}|[a] {a=1}) hundred [[and] {b:below_100}] => $a * 100 + $b
  count: "{value:below_1000}|{value:whole_numeral}|a {value=1}"
  below_million: |
    {value:below_1000}
    {a:count} thousand [[and] {b:below_1000}] => $a * 1000 + $b
  below_billion: |
    {value:below_million}
    {a:count} million [[and] {b:below_million}] => $a * 1000000 + $b
  below_trillion: |
    {value:below_billion}
    {a:count} billion [[and] {b:below_billion}] => $a * 1000000000 + $b
  whole_words: |
    {value:below_trillion}
    {a:count} trillion [[and] {b:below_trillion}] => $a * 1000000000000 + $b
    {a:count} dozen => $a * 12
    half a dozen => 6
  proper_fraction: "{value:fraction}"
  whole: |
    {value:whole_numeral}
    {value:whole_words}
    <zero> => 0
  scale: |
    hundred => 100
    thousand => 1000
    million => 1000000
    billion => 1000000000
    trillion => 1000000000000
  decimals: |
    {value:decimal_digits}
    {a:digit} => $a / 10
    {a:digit} {b:decimals} => $a / 10 + $b / 10
    {a:from_10} => $a / 100
  digit: |
    {value:units}
    <zero> => 0
    oh => 0
  broken: |
    !(<whole_numeral>) {value:numeral}
    [{a:whole}] point {b:decimals} => $a + $b
    !(<vast>) {a:whole} and {b:proper_fraction} => $a + $b
    {a:whole_numeral} {b:written_fraction} => $a + $b
  # In "a million and a half", the half is of a million.
  vast: <count> (million|billion|trillion)
  number: |
    !(<count> (hundred|thousand) and) {a:count} {b:scale} and {c:proper_fraction} => $a * $b + $c * $b
    {value:whole}
    {value:broken}
    {a:broken} {b:scale} => $a * $b
    {a:spoken_fraction} [of] a {b:scale} => $a * $b
  signed: |
    {value:number}
    (minus|negative|\-) {a:number} => $a * -1
  denominator: |
    half|halves => 2
    third[s] => 3
    quarter[s]|fourth[s] => 4
    fifth[s] => 5
    sixth[s] => 6
    seventh[s] => 7
    eighth[s] => 8
    ninth[s] => 9
    tenth[s] => 10
    sixteenth[s] => 16
    hundredth[s] => 100
  spoken_fraction: |
    ({a:units}|{a:digits}|(a|an) {a=1}) {b:denominator} => $a / $b
    half => 0.5
  written_fraction: |
    {value:fraction_sign}
    {a:digits} / {b:digits} => $a / $b
  fraction: "{value:spoken_fraction}|{value:written_fraction}"
  # An amount before its unit.
  quantity: |
    {value:number}
    {value:fraction} [[of] (a|an)]
    quarter [[of] (a|an)] => 0.25
    a|an => 1
  small_ordinal: |
    first => 1
    second => 2
    third => 3
    fourth => 4
    fifth => 5
    sixth => 6
    seventh => 7
    eighth => 8
    ninth => 9
  ordinal_below_100: |
    {value:small_ordinal}
    {a:tens} {b:small_ordinal} => $a + $b
    tenth => 10
    eleventh => 11
    twelfth => 12
    thirteenth => 13
    fourteenth => 14
    fifteenth => 15
    sixteenth => 16
    seventeenth => 17
    eighteenth => 18
    nineteenth => 19
    twentieth => 20
    thirtieth => 30
    fortieth => 40
    fiftieth => 50
    sixtieth => 60
    seventieth => 70
    eightieth => 80
    ninetieth => 90
  ordinal: |
    {value:digits} (st|nd|rd|th)
    {value:ordinal_below_100}
    [one] hundredth => 100
    {a:units} hundred [and] {b:ordinal_below_100} => $a * 100 + $b
  time_unit: |
    second[s]|sec[s] => 1
    minute[s]|min[s] => 60
    hour[s]|hr[s] => 3600
    day[s] => 86400
    week[s] => 604800
  unit_letter: |
    s => 1
    m => 60
    h => 3600
  duration_part: |
    {amount:quantity} [more|extra] {unit:time_unit} [and {extra:proper_fraction}]
    {amount:numeral} {unit:unit_letter}
  duration: "{parts+:duration_part} [[and] {parts+:duration_part}]... [{rest:1..59}]"
