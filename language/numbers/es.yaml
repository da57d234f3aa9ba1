# Numbers and lengths of time. Other files use whole, number, signed, fraction, quantity, ordinal and duration.
rules:
  zero: cero
  units: |
    uno|un|una => 1
    dos => 2
    tres => 3
    cuatro => 4
    cinco => 5
    seis => 6
    siete => 7
    ocho => 8
    nueve => 9
  teens: |
    diez => 10
    once => 11
    doce => 12
    trece => 13
    catorce => 14
    quince => 15
    dieciséis => 16
    diecisiete => 17
    dieciocho => 18
    diecinueve => 19
    veinte => 20
  tens: |
    treinta => 30
    cuarenta => 40
    cincuenta => 50
    sesenta => 60
    setenta => 70
    ochenta => 80
    noventa => 90
  hundreds: |
    doscient(o|a)s => 200
    trescient(o|a)s => 300
    cuatrocient(o|a)s => 400
    quinient(o|a)s => 500
    seiscient(o|a)s => 600
    setecient(o|a)s => 700
    ochocient(o|a)s => 800
    novecient(o|a)s => 900
  from_10: |
    {value:teens}
    veinti{a:units} => 20 + $a
    {a:tens} [y {b:units}] => $a + $b
  below_100: "{value:units}|{value:from_10}"
  below_1000: |
    {value:below_100}
    cien => 100
    ciento {b:below_100} => 100 + $b
    {a:hundreds} [{b:below_100}] => $a + $b
  below_million: |
    {value:below_1000}
    ({a:below_1000}|{a:whole_numeral}|{a=1}) mil [{b:below_1000}] => $a * 1000 + $b
  count: "{value:below_million}|{value:whole_numeral}"
  below_trillion: |
    {value:below_million}
    {a:count} millón[es] [{b:below_million}] => $a * 1000000 + $b
  whole_words: |
    {value:below_trillion}
    {a:count} billón[es] [{b:below_trillion}] => $a * 1000000000000 + $b
    {a:count} docena[s] => $a * 12
    media docena => 6
  proper_fraction: "{value:fraction}"
  whole: |
    {value:whole_numeral}
    {value:whole_words}
    <zero> => 0
  scale: |
    mil => 1000
    millón[es] => 1000000
    mil millones => 1000000000
    billón[es] => 1000000000000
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
    {a:whole} (coma|punto) {b:decimals} => $a + $b
    !(<count> millón[es]) {a:whole} y {b:part} => $a + $b
    {a:whole_numeral} {b:written_fraction} => $a + $b
  number: |
    {value:whole}
    {value:broken}
    !(<whole> y) {a:broken} {b:scale} => $a * $b
    medio {b:scale} => $b / 2
    ({a:count}|{a=1}) millón[es] y medio => $a * 1000000 + 500000
  signed: |
    {value:number}
    (menos|\-) {a:number} => $a * -1
  denominator: |
    medio[s] => 2
    tercio[s] => 3
    cuarto[s] => 4
    quinto[s] => 5
    sexto[s] => 6
    séptimo[s] => 7
    octavo[s] => 8
    noveno[s] => 9
    décimo[s] => 10
  spoken_fraction: |
    ({a:units}|{a:digits}) {b:denominator} => $a / $b
    medio|media => 0.5
  written_fraction: |
    {value:fraction_sign}
    {a:digits} / {b:digits} => $a / $b
  fraction: "{value:spoken_fraction}|{value:written_fraction}"
  part: "{value:proper_fraction}|cuarto {value=0.25}"
  # An amount before its unit.
  quantity: |
    {value:number}
    {value:fraction} [de]
    cuarto de => 0.25
  small_ordinal: |
    primer[o|a] => 1
    segund(o|a) => 2
    tercer[o|a] => 3
    cuart(o|a) => 4
    quint(o|a) => 5
    sext(o|a) => 6
    séptim(o|a) => 7
    octav(o|a) => 8
    noven(o|a) => 9
  ordinal: |
    {value:digits} (º|ª|°|o|er|ro|ra|do|da|to|ta|vo|va|mo|ma)
    {value:small_ordinal}
    décim(o|a)[~{a:small_ordinal}] => 10 + $a
    undécim(o|a) => 11
    duodécim(o|a) => 12
    vigésim(o|a)[~{a:small_ordinal}] => 20 + $a
    trigésim(o|a)[~{a:small_ordinal}] => 30 + $a
  time_unit: |
    segundo[s]|seg[s] => 1
    minuto[s]|minutito[s]|min[s] => 60
    hora[s]|hr[s] => 3600
    día[s] => 86400
    semana[s] => 604800
  unit_letter: |
    s => 1
    m => 60
    h => 3600
  duration_part: |
    {amount:quantity} {unit:time_unit} [y {extra:part}]
    {unit:time_unit} y {extra:part} {amount=1}
    {amount:numeral} {unit:unit_letter}
  duration: "{parts+:duration_part} [[y|con] {parts+:duration_part}]... [[y] {rest:1..59}]"
