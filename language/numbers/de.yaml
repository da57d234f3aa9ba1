# Numbers and lengths of time. Other files use whole, number, signed, fraction, quantity, ordinal and duration.
rules:
  zero: "null"
  units: |
    ein[s] => 1
    zwei|zwo => 2
    drei => 3
    vier => 4
    fünf|fuenf => 5
    sechs => 6
    sieben => 7
    acht => 8
    neun => 9
  teens: |
    zehn => 10
    elf => 11
    zwölf|zwoelf => 12
    dreizehn => 13
    vierzehn => 14
    fünfzehn|fuenfzehn => 15
    sechzehn => 16
    siebzehn => 17
    achtzehn => 18
    neunzehn => 19
  tens: |
    zwanzig => 20
    dreißig => 30
    vierzig => 40
    fünfzig|fuenfzig => 50
    sechzig => 60
    siebzig => 70
    achtzig => 80
    neunzig => 90
  from_10: |
    {value:teens}
    {value:tens}
    {a:units}und{b:tens} => $a + $b
  below_100: "{value:units}|{value:from_10}"
  below_1000: |
    {value:below_100}
    ({a:units}~|{a:teens}~|{a=1})hundert[~[und~]{b:below_100}] => $a * 100 + $b
  count: "{value:below_1000}|{value:whole_numeral}|eine[r] {value=1}"
  below_million: |
    {value:below_1000}
    ({a:count}~|{a=1})tausend[~[und~]{b:below_1000}] => $a * 1000 + $b
  below_billion: |
    {value:below_million}
    {a:count} (million[en]|mio) [{b:below_million}] => $a * 1000000 + $b
  below_trillion: |
    {value:below_billion}
    {a:count} (milliarde[n]|mrd) [{b:below_billion}] => $a * 1000000000 + $b
  whole_words: |
    {value:below_trillion}
    {a:count} billion[en] [{b:below_trillion}] => $a * 1000000000000 + $b
    {a:count} dutzend => $a * 12
    ein halbes dutzend => 6
  proper_fraction: "{value:fraction}"
  whole: |
    {value:whole_numeral}
    {value:whole_words}
    <zero> => 0
  scale: |
    tausend => 1000
    million[en]|mio => 1000000
    milliarde[n]|mrd => 1000000000
    billion[en] => 1000000000000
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
    {a:whole} komma {b:decimals} => $a + $b
    {a:whole}~[und~]ein~halb => $a + 0.5
    {a:whole} und {b:proper_fraction} => $a + $b
    {a:whole_numeral} {b:written_fraction} => $a + $b
    anderthalb => 1.5
  number: |
    {value:whole}
    {value:broken}
    {a:broken} {b:scale} => $a * $b
    eine halbe {b:scale} => $b / 2
  signed: |
    {value:number}
    (minus|\-) {a:number} => $a * -1
  denominator: |
    halb[e|en|es|er] => 2
    drittel => 3
    viertel => 4
    fünftel => 5
    sechstel => 6
    siebtel => 7
    achtel => 8
    neuntel => 9
    zehntel => 10
    hundertstel => 100
  one: ein[e|en|er|em|es]|ne|nen
  spoken_fraction: |
    ({a:units}|{a:digits}|<one>{a=1})~{b:denominator} => $a / $b
  written_fraction: |
    {value:fraction_sign}
    {a:digits} / {b:digits} => $a / $b
  fraction: "{value:spoken_fraction}|{value:written_fraction}"
  # An amount before its unit.
  quantity: |
    {value:number}
    {value:fraction}
    <one> => 1
    [<one> ]dreiviertel => 0.75
    halbe[n|r|s] => 0.5
    viertel => 0.25
  ordinal_stem: |
    erst => 1
    zweit => 2
    dritt => 3
    viert => 4
    fünft => 5
    sechst => 6
    siebt|siebent => 7
    acht => 8
    neunt => 9
    {value:teens}t
    ({a:units}und|){b:tens}st => $a + $b
    [ein]hundertst => 100
  ordinal: |
    {value:digits}<dot>
    {value:digits} (te|ten|ter|tes|ste|sten)
    {value:ordinal_stem}e[n|r|s|m]
  time_unit: |
    sekunde[n]|sek|sec => 1
    minute[n]|min => 60
    stunde[n]|std => 3600
    tag[e|en] => 86400
    woche[n] => 604800
  unit_letter: |
    s => 1
    m => 60
    h => 3600
  duration_part: |
    {amount:quantity}~[weitere[n] ]{unit:time_unit}
    {amount:numeral} {unit:unit_letter}
  duration: "{parts+:duration_part}[ [und] {parts+:duration_part}]...[ {rest:1..59}]"
