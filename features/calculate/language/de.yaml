sentences:
  calculate: |
    [<asking>] (was|wie~viel) (ist|sind|ergibt|ergeben|macht|machen|gibt) [denn] [das ergebnis von] {calculation} [=]
    [<asking>] (was|wie~viel) {calculation} (ist|sind|ergibt|macht)
    (berechne|rechne|löse) [mir] {calculation} [aus]
    [mir|<want_to>] {calculation} (ausrechnen|berechnen|rechnen)
    [<asking>] {calculation} [ist|gleich|ist gleich|(ist|sind|ergibt|macht) (was|wie~viel)|=] {bare=true}
  go_on: |
    [und|dann]... [[was ist] <that>] {operator} {operand}
    [und|dann]... (addiere {operand} [dazu]|zähl[e] {operand} dazu) {operator=+}
    [und|dann]... zieh[e] ([davon] {operand}|{operand} davon) ab {operator=-}
    [und|dann]... multipliziere <that> mit {operand} {operator=*}
    [und|dann]... (teil[e]|dividiere) <that> durch {operand} {operator=/}
  convert: |
    [<asking>] [(was|wie~viel) (ist|sind)] <measure> in {to:unit}
    (rechne|wandle|konvertiere) [mir] (<measure>|{from:unit}) (in|zu|nach) {to:unit} [um]
    [mir|<want_to>|wie kann (ich|man)] (<measure>|{from:unit}) in {to:unit} (umrechnen|umwandeln)
    wie (rechne ich|rechnet man) (<measure>|{from:unit}) in {to:unit} um
    <how_many> (sind|ist|hat|haben|ergeben|ergibt|entsprechen|entspricht|(sind|passen|gehen) in) <measure>
    <how_many> <measure> (sind|hat)
    <measure> (sind|ist) <how_many>
  other_unit: "[und] [(was|wie~viel) ist das] in {to:unit}"

rules:
  that: das [ergebnis|ganze]|es
  how_many: "[<asking>] wie~viel[e|en] {to:unit}"
  and: und
  of: von
  plus: plus
  minus: minus|weniger
  times: mal|multipliziert mit
  divided_by: "[geteilt|dividiert] durch"
  modulo: mod[ulo]
  to_the_power: hoch
  exponent: (zum|im) quadrat => 2
  factorial: fakultät
  percent: prozent
  currency: |
    dollar => dollar
    euro[s] => euro
    franken => franc
  function: |
    [die|der] [quadrat]wurzel [aus|von] => sqrt
    [die|der] (kubikwurzel|dritte[n] wurzel) [aus|von] => cbrt
    [die] fakultät von => factorial
  phrase: |
    {a:amount} <percent_sign> rabatt (auf|von) {b:amount} {form=percent_off}
    {a:amount} <percent_sign> trinkgeld (auf|von|bei) {b:amount} {form=percent_of}
    wie~viel prozent (sind {a:amount} von {b:amount}|von {b:amount} sind {a:amount}) {form=share}
    die hälfte von {a:amount} {b=2} {form=quotient}
    das doppelte von {all+:amount} {all+=2} {form=product}
    das quadrat von {a:amount} {form=square}
    (addiere|[die] summe (von|aus)) <several> {form=sum}
    <several> (addieren|zusammenzählen) {form=sum}
    [der|den] (durchschnitt|mittelwert) (von|aus) <several> {form=average}
    (subtrahiere {b:amount} von {a:amount}|zieh[e] {b:amount} von {a:amount} ab) {form=difference}
    (multipliziere|[das] produkt (von|aus)) {all+:amount} (mit|und) {all+:amount} {form=product}
    {all+:amount} mit {all+:amount} multiplizieren {form=product}
    ((teil[e]|dividiere) {a:amount} durch {b:amount}|{a:amount} durch {b:amount} (teilen|dividieren)) {form=quotient}
  unit_name: |
    millimeter[n] => millimeters
    zentimeter[n] => centimeters
    meter[n] => meters
    kilometer[n] => kilometers
    zoll|inch[es] => inches
    fuß => feet
    yard[s] => yards
    meile[n] => miles
    seemeile[n] => nautical miles
    lichtjahr[e|en] => light years
    quadratmeter[n]|qm => square meters
    quadratkilometer[n] => square kilometers
    quadratfuß => square feet
    quadratmeile[n] => square miles
    acre[s] => acres
    hektar => hectares
    milligramm => milligrams
    gramm => grams
    kilo[gramm] => kilograms
    tonne[n] => tonnes
    unze[n] => ounces
    [englische[s|n]] pfund|pound[s] => pounds
    stone => stone
    us-tonne[n] => US tons
    milliliter[n] => milliliters
    zentiliter[n] => centiliters
    deziliter[n] => deciliters
    liter[n] => liters
    kubikmeter[n] => cubic meters
    teelöffel[n]|tl => teaspoons
    esslöffel[n]|el => tablespoons
    flüssigunze[n] => fluid ounces
    [us] tasse[n]|cup[s] => cups
    [us] pint[s] => US pints
    [us] quart[s] => US quarts
    [us] gallone[n] => US gallons
    britisches pint|britische pints => imperial pints
    britische gallone[n] => imperial gallons
    [grad|°] (celsius|c) => degrees Celsius
    [grad|°] (fahrenheit|f) => degrees Fahrenheit
    [grad] kelvin => kelvin
    meile[n] (pro|die) stunde => miles per hour
    (kilometer[n]|km) (pro|die) stunde|stundenkilometer[n] => kilometers per hour
    meter[n] pro sekunde => meters per second
    fuß pro sekunde => feet per second
    knoten => knots
    millisekunde[n] => milliseconds
    sekunde[n] => seconds
    minute[n] => minutes
    stunde[n] => hours
    tag[e|en] => days
    woche[n] => weeks
    monat[e|en] => months
    jahr[e|en] => years
    bit[s] => bits
    byte[s] => bytes
    megabit => megabits
    gigabit => gigabits
    kilobyte[s] => kilobytes
    megabyte[s] => megabytes
    gigabyte[s] => gigabytes
    terabyte[s] => terabytes
    kibibyte => kibibytes
    mebibyte => mebibytes
    gibibyte => gibibytes
    tebibyte => tebibytes

replies:
  result: "{working} ist {result}."
  converted: "{given} {count, plural, one {ist} other {sind}} {result}."
  about: ungefähr {number}
  negative: minus {number}
  scientific: "{mantissa} mal 10 hoch {exponent}"
  plus: plus
  minus: minus
  times: mal
  divided_by: geteilt durch
  power: hoch
  modulo: modulo
  sqrt: die Wurzel aus
  cbrt: die dritte Wurzel aus
  factorial: die Fakultät von
  percent_of: "{a} % von {b}"
  percent_more: "{a} plus {b} %"
  percent_less: "{a} minus {b} %"
  by_zero: Durch null kann man nicht teilen.
  bad_factorial: Eine Fakultät braucht eine ganze Zahl von 0 bis {most}.
  unreadable: Diese Rechnung kann ich nicht lesen. Verwende Zahlen, + - * / ^, Klammern und sqrt().
  not_real: Das hat in den reellen Zahlen keine Lösung.
  beyond: Mit so einer Zahl kann ich nicht rechnen.
  too_long: Eine Rechnung darf höchstens {most} Zeichen haben.
  unknown_unit: Die Einheit „{unit}“ kenne ich nicht.
  other_measure: "{from} und {to} messen Verschiedenes und lassen sich nicht umrechnen."
  one_temperature: Eine Temperatur hat nur eine Einheit.
  unit_millimeters: Millimeter
  unit_centimeters: Zentimeter
  unit_meters: Meter
  unit_kilometers: Kilometer
  unit_inches: Zoll
  unit_feet: Fuß
  unit_yards: Yard
  unit_miles: Meile|Meilen
  unit_nautical_miles: Seemeile|Seemeilen
  unit_light_years: Lichtjahr|Lichtjahre
  unit_square_meters: Quadratmeter
  unit_square_kilometers: Quadratkilometer
  unit_square_feet: Quadratfuß
  unit_square_miles: Quadratmeile|Quadratmeilen
  unit_acres: Acre|Acres
  unit_hectares: Hektar
  unit_milligrams: Milligramm
  unit_grams: Gramm
  unit_kilograms: Kilogramm
  unit_tonnes: Tonne|Tonnen
  unit_ounces: Unze|Unzen
  unit_pounds: englisches Pfund|englische Pfund
  unit_stone: Stone
  unit_us_tons: US-Tonne|US-Tonnen
  unit_milliliters: Milliliter
  unit_centiliters: Zentiliter
  unit_deciliters: Deziliter
  unit_liters: Liter
  unit_cubic_meters: Kubikmeter
  unit_teaspoons: Teelöffel
  unit_tablespoons: Esslöffel
  unit_fluid_ounces: Flüssigunze|Flüssigunzen
  unit_cups: US-Tasse|US-Tassen
  unit_us_pints: US-Pint|US-Pints
  unit_us_quarts: US-Quart|US-Quarts
  unit_us_gallons: US-Gallone|US-Gallonen
  unit_imperial_pints: britisches Pint|britische Pints
  unit_imperial_gallons: britische Gallone|britische Gallonen
  unit_degrees_celsius: Grad Celsius
  unit_degrees_fahrenheit: Grad Fahrenheit
  unit_kelvin: Kelvin
  unit_miles_per_hour: Meile pro Stunde|Meilen pro Stunde
  unit_kilometers_per_hour: Kilometer pro Stunde
  unit_meters_per_second: Meter pro Sekunde
  unit_feet_per_second: Fuß pro Sekunde
  unit_knots: Knoten
  unit_milliseconds: Millisekunde|Millisekunden
  unit_seconds: Sekunde|Sekunden
  unit_minutes: Minute|Minuten
  unit_hours: Stunde|Stunden
  unit_days: Tag|Tage
  unit_weeks: Woche|Wochen
  unit_months: Monat|Monate
  unit_years: Jahr|Jahre
  unit_bits: Bit
  unit_bytes: Byte
  unit_megabits: Megabit
  unit_gigabits: Gigabit
  unit_kilobytes: Kilobyte
  unit_megabytes: Megabyte
  unit_gigabytes: Gigabyte
  unit_terabytes: Terabyte
  unit_kibibytes: Kibibyte
  unit_mebibytes: Mebibyte
  unit_gibibytes: Gibibyte
  unit_tebibytes: Tebibyte
