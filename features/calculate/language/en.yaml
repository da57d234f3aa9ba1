sentences:
  calculate: |
    [<asking>] (<what_is>|what are|how much (is|are)|calculate|compute|work out|solve|find [out]|evaluate|figure out|answer|do|what (will|would) be|<want_to> (calculate|work out|solve|figure out|find)) [the ((answer|solution) (to|for|of)|result of|value of|total of)] {calculation} [equal to|=]
    (what do (you|i|we) get|<what_is> the (answer|result|total)) (if|when) (you|i|we) {calculation}
    if (you|i|we) {calculation} (what do (you|i|we) get|<what_is> the (answer|result|total))
    (<asking>|<wish>) the ((answer|solution) (to|for|of)|result of|value of) {calculation}
    (what|how much) (will|would) {calculation} (be|equal|make|come to)
    [<asking>] (what|how much) [does|do] {calculation} (is|equal[s]|make[s]|come[s] to)
    [<asking>|<want_to>] {calculation} [equals|(is|equals) (what|how much)|=] {bare=true}
  go_on: |
    [and|then]... ([<what_is>] <that> {operator}|{operator}) {operand}
    [and|then]... add {operand} [to <that>] {operator=+}
    [and|then]... (subtract {operand} [from <that>]|take {operand} (off|[away] from) <that>) {operator=-}
    [and|then]... (multiply|times) <that> by {operand} {operator=*}
    [and|then]... divide <that> by {operand} {operator=/}
  convert: |
    [<asking>] [<what_is>|what are|how (much|far|long|fast|hot) (is|are)|[<how_to>] (convert|change)] <measure> (in|to|into|as|converted (to|into)) {to:unit}
    <how_many> ((are there|are|is there|is|there are|go|fit|make up) in[to]|in|is|are|to|make [up]|equal[s]|(are|is) (equal|equivalent) to) <measure>
    <how_many> (per|[are] in) {from:unit}
    <measure> (is|are|equals|is equal to) how many {to:unit}
    if (i|you|we) have <measure> how many {to:unit} (is that|do (i|you|we) have)
    <measure> (is|equals) (what|how much) in {to:unit}
    ((the|my|this) <word> (says|is|weighs|measures|needs|calls for)|it says|it's|it is|i weigh|i ran|i'm|i am) <measure> (<what_is>|how much is) that in {to:unit}
    <asking> what <measure> (is in {to:unit}|in {to:unit} is)
    [<asking>] [<what_is>|what would be] the conversion (between|for|from) {from:unit} (and|to) {to:unit}
    what (would|will) <measure> be in {to:unit}
    [<asking>] <what_is> the equivalent of <measure> (in|to) {to:unit}
    [<asking>] [<how_to>] (convert|change) [from] {from:unit} (to|into) {to:unit}
  other_unit: "[and] ((what|how) about [in]|[<what_is> that] in) {to:unit}"

rules:
  that: that|it
  how_to: how (do|can|would) (i|you)|how to|<what_is> the [best|right|proper] way to|<want_to>
  how_many: "[<asking>] (how many|([<what_is>] the|what) [total] (number|amount) of) {to:unit}"
  and: and
  of: of
  plus: plus
  minus: minus|take away
  negative: negative
  times: times|multiplied by
  divided_by: divided by|over
  modulo: mod[ulo]
  to_the_power: "[raised] to [the] power [of]"
  exponent: |
    squared => 2
    cubed => 3
    [raised] to the {value:ordinal} [power]
  factorial: factorial
  # It may stand before a percentage.
  article: ""
  percent: percent|per cent
  currency: |
    dollar[s]|buck[s] => dollar
    euro[s] => euro
    pound[s] => pound
  function: |
    [the] [square] root [of] => sqrt
    [the] cube[d] root [of] => cbrt
    [the] factorial of => factorial
  # Each is read only as a whole calculation, because within a longer one its reach is unclear.
  phrase: |
    {a:amount} <percent_sign> off [of] {b:amount} {form=percent_off}
    [a|an] {a:amount} <percent_sign> tip (on|for) {b:amount} {form=percent_of}
    what percent[age] of {b:amount} is {a:amount} {form=share}
    {a:amount} is what percent[age] of {b:amount} {form=share}
    (double|twice) {all+:amount} {all+=2} {form=product}
    [the] square of {a:amount} {form=square}
    (add [up|together]|[the] (sum|total) of) {all+:amount} [<comma> {all+:amount}]... (and|to|plus|with) {all+:amount} [together] {form=sum}
    [the] (average|mean) of <several> {form=average}
    (subtract|take) {b:amount} [away] from {a:amount} {form=difference}
    (multiply|[the] product of) {all+:amount} (by|and|with|times) {all+:amount} {form=product}
    divide {a:amount} by {b:amount} {form=quotient}
    ((split|divide|share) {a:amount}|{a:amount} (split|divided|shared)) ((between|among) {b:amount} [people]|[into] {b:amount} ways) {form=quotient}
  unit_name: |
    millimet(er|re)[s] => millimeters
    centimet(er|re)[s]|cms => centimeters
    met(er|re)[s] => meters
    kilomet(er|re)[s]|kms => kilometers
    inch[es]|in => inches
    foot|feet => feet
    yard[s]|yd[s] => yards
    mile[s] => miles
    nautical mile[s] => nautical miles
    light~year[s] => light years
    square met(er|re)[s]|sq m => square meters
    square kilomet(er|re)[s]|sq km => square kilometers
    square (foot|feet)|sq ft => square feet
    square mile[s]|sq mi => square miles
    acre[s] => acres
    hectare[s] => hectares
    milligram[s] => milligrams
    gram[me][s] => grams
    kilo[gram[me]][s]|kgs => kilograms
    tonne[s]|metric ton[s] => tonnes
    ounce[s] => ounces
    pound[s] => pounds
    stone[s] => stone
    [us|short] ton[s] => US tons
    millilit(er|re)[s]|ml's|cc => milliliters
    centilit(er|re)[s] => centiliters
    decilit(er|re)[s] => deciliters
    lit(er|re)[s] => liters
    cubic met(er|re)[s] => cubic meters
    tea~spoon[s]|tsp[s] => teaspoons
    table~spoon[s]|tbsp[s] => tablespoons
    fluid ounce[s] => fluid ounces
    cup[s] => cups
    [us] pint[s] => US pints
    [us] quart[s]|qt => US quarts
    [us] gallon[s]|gal => US gallons
    (imperial|uk) pint[s] => imperial pints
    (imperial|uk) gallon[s] => imperial gallons
    [degree[s]|°] (celsius|centigrade|c) => degrees Celsius
    [degree[s]|°] (fahrenheit|f) => degrees Fahrenheit
    [degree[s]] (kelvin[s]|k) => kelvin
    mile[s] (per|an) hour => miles per hour
    (kilomet(er|re)[s]|km) (per|an) hour|kph => kilometers per hour
    met(er|re)[s] (per|a) second => meters per second
    (foot|feet) (per|a) second => feet per second
    knot[s] => knots
    millisecond[s] => milliseconds
    second[s]|sec[s] => seconds
    minute[s]|mins => minutes
    hour[s]|hr[s] => hours
    day[s] => days
    week[s] => weeks
    month[s] => months
    year[s] => years
    bit[s] => bits
    byte[s] => bytes
    megabit[s] => megabits
    gigabit[s] => gigabits
    kilobyte[s] => kilobytes
    meg[abyte][s] => megabytes
    gig[abyte][s] => gigabytes
    terabyte[s] => terabytes
    kibibyte[s] => kibibytes
    mebibyte[s] => mebibytes
    gibibyte[s] => gibibytes
    tebibyte[s] => tebibytes

replies:
  result: "{working} is {result}."
  converted: "{given} is {result}."
  about: about {number}
  negative: minus {number}
  scientific: "{mantissa} times 10 to the power of {exponent}"
  plus: plus
  minus: minus
  times: times
  divided_by: divided by
  power: to the power of
  modulo: modulo
  sqrt: the square root of
  cbrt: the cube root of
  factorial: the factorial of
  percent_of: "{a}% of {b}"
  percent_more: "{a} plus {b}%"
  percent_less: "{a} minus {b}%"
  by_zero: You can't divide by zero.
  bad_factorial: A factorial needs a whole number from 0 to {most}.
  unreadable: I can't read that calculation. Use numbers, + - * / ^, brackets and sqrt().
  not_real: That has no answer in real numbers.
  beyond: That number is beyond what I can work out.
  too_long: A calculation can have {most} characters at most.
  unknown_unit: I don't know the unit "{unit}".
  other_measure: "{from} and {to} measure different things, so they don't convert."
  one_temperature: A temperature has only one unit.
  # One of a unit, and after a bar several.
  unit_millimeters: millimeter|millimeters
  unit_centimeters: centimeter|centimeters
  unit_meters: meter|meters
  unit_kilometers: kilometer|kilometers
  unit_inches: inch|inches
  unit_feet: foot|feet
  unit_yards: yard|yards
  unit_miles: mile|miles
  unit_nautical_miles: nautical mile|nautical miles
  unit_light_years: light year|light years
  unit_square_meters: square meter|square meters
  unit_square_kilometers: square kilometer|square kilometers
  unit_square_feet: square foot|square feet
  unit_square_miles: square mile|square miles
  unit_acres: acre|acres
  unit_hectares: hectare|hectares
  unit_milligrams: milligram|milligrams
  unit_grams: gram|grams
  unit_kilograms: kilogram|kilograms
  unit_tonnes: tonne|tonnes
  unit_ounces: ounce|ounces
  unit_pounds: pound|pounds
  unit_stone: stone
  unit_us_tons: US ton|US tons
  unit_milliliters: milliliter|milliliters
  unit_centiliters: centiliter|centiliters
  unit_deciliters: deciliter|deciliters
  unit_liters: liter|liters
  unit_cubic_meters: cubic meter|cubic meters
  unit_teaspoons: teaspoon|teaspoons
  unit_tablespoons: tablespoon|tablespoons
  unit_fluid_ounces: fluid ounce|fluid ounces
  unit_cups: cup|cups
  unit_us_pints: US pint|US pints
  unit_us_quarts: US quart|US quarts
  unit_us_gallons: US gallon|US gallons
  unit_imperial_pints: imperial pint|imperial pints
  unit_imperial_gallons: imperial gallon|imperial gallons
  unit_degrees_celsius: degree Celsius|degrees Celsius
  unit_degrees_fahrenheit: degree Fahrenheit|degrees Fahrenheit
  unit_kelvin: kelvin
  unit_miles_per_hour: mile per hour|miles per hour
  unit_kilometers_per_hour: kilometer per hour|kilometers per hour
  unit_meters_per_second: meter per second|meters per second
  unit_feet_per_second: foot per second|feet per second
  unit_knots: knot|knots
  unit_milliseconds: millisecond|milliseconds
  unit_seconds: second|seconds
  unit_minutes: minute|minutes
  unit_hours: hour|hours
  unit_days: day|days
  unit_weeks: week|weeks
  unit_months: month|months
  unit_years: year|years
  unit_bits: bit|bits
  unit_bytes: byte|bytes
  unit_megabits: megabit|megabits
  unit_gigabits: gigabit|gigabits
  unit_kilobytes: kilobyte|kilobytes
  unit_megabytes: megabyte|megabytes
  unit_gigabytes: gigabyte|gigabytes
  unit_terabytes: terabyte|terabytes
  unit_kibibytes: kibibyte|kibibytes
  unit_mebibytes: mebibyte|mebibytes
  unit_gibibytes: gibibyte|gibibytes
  unit_tebibytes: tebibyte|tebibytes
