sentences:
  calculate: |
    [<asking>] (combien (font|fait|vaut|valent|donne[nt])|ça fait combien|c'est combien|que (font|vaut|donne)|<what_is>|[me] calcule[r|z] [moi]|résous) [le résultat de] {calculation} [=]
    [<asking>|<want_to>] {calculation} [égal[e] [combien]|(ça fait|font|c'est) combien|=] {bare=true}
  go_on: |
    [et|puis]... [<that>] {operator} {operand}
    [et|puis]... ajoute [y] {operand} {operator=+}
    [et|puis]... (soustrais|retire|enlève) {operand} {operator=-}
    [et|puis]... multiplie [<that>|le] par {operand} {operator=*}
    [et|puis]... divise (<that>|le) par {operand} {operator=/}
  convert: |
    [<asking>] [combien (font|fait|vaut|valent)|ça fait combien|c'est combien] <measure> en {to:unit}
    [<want_to>|comment|me] converti(s|r|ssez) [moi] (<measure>|[des|les] {from:unit}) en {to:unit}
    <how_many> (font|fait|[y a-t-il|il y a] dans|compte|valent|vaut|représente[nt]) <measure>
    [<asking>] combien (y a-t-il|il y a) (de|d') {to:unit} dans <measure>
    <measure> (ça fait|font|c'est) (<how_many>|combien en {to:unit})
  other_unit: "[et] [ça fait combien] en {to:unit}"

rules:
  that: ça|cela|le résultat
  how_many: "[<asking>] combien (de|d') {to:unit}"
  and: et
  of: de|d'
  plus: plus
  minus: moins
  times: fois|multiplié par
  divided_by: divisé par|sur
  modulo: mod[ulo]
  to_the_power: "[[élevé] à la] puissance|exposant"
  exponent: |
    au carré => 2
    au cube => 3
  factorial: factorielle
  percent: pour~cent[s]
  currency: |
    dollar[s] => dollar
    euro[s] => euro
    franc[s] => franc
  function: |
    [la] racine [carrée] <of> => sqrt
    [la] racine cubique <of> => cbrt
    [la] factorielle [de] => factorial
  phrase: |
    {a:amount} <percent_sign> de (réduction|remise) sur {b:amount} {form=percent_off}
    {a:amount} <percent_sign> de pourboire sur {b:amount} {form=percent_of}
    quel pourcentage de {b:amount} (représente|fait) {a:amount} {form=share}
    la moitié <of> {a:amount} {b=2} {form=quotient}
    le tiers <of> {a:amount} {b=3} {form=quotient}
    le quart <of> {a:amount} {b=4} {form=quotient}
    le double <of> {all+:amount} {all+=2} {form=product}
    le carré <of> {a:amount} {form=square}
    (additionne[r|z]|la somme <of>) <several> {form=sum}
    ajoute[r|z] {all+:amount} à {all+:amount} {form=sum}
    la moyenne <of> <several> {form=average}
    soustrai(s|re) {b:amount} (de|à) {a:amount} {form=difference}
    (multiplie[r|z]|le produit <of>) {all+:amount} (par|et) {all+:amount} {form=product}
    (divise|partage)[r|z] {a:amount} (par|entre|en) {b:amount} [personnes] {form=quotient}
  unit_name: |
    millimètre[s] => millimeters
    centimètre[s] => centimeters
    mètre[s] => meters
    kilomètre[s] => kilometers
    pouce[s] => inches
    pied[s] => feet
    yard[s] => yards
    mile[s] => miles
    mille[s] (marin|nautique)[s] => nautical miles
    année-lumière|années-lumière => light years
    mètre carré|mètres carrés => square meters
    kilomètre carré|kilomètres carrés => square kilometers
    pied carré|pieds carrés => square feet
    mile carré|miles carrés => square miles
    acre[s] => acres
    hectare[s] => hectares
    milligramme[s] => milligrams
    gramme[s] => grams
    kilo[gramme][s] => kilograms
    tonne[s] => tonnes
    once[s] => ounces
    livre[s] => pounds
    stone[s] => stone
    tonne courte|tonnes courtes => US tons
    millilitre[s] => milliliters
    centilitre[s] => centiliters
    décilitre[s] => deciliters
    litre[s] => liters
    mètre cube|mètres cubes => cubic meters
    cuillère à café|cuillères à café => teaspoons
    cuillère à soupe|cuillères à soupe => tablespoons
    once liquide|onces liquides => fluid ounces
    tasse[s] [américaine[s]]|cup[s] => cups
    pinte[s] [américaine[s]] => US pints
    quart américain|quarts américains => US quarts
    gallon[s] [américain[s]] => US gallons
    pinte impériale|pintes impériales => imperial pints
    gallon impérial|gallons impériaux => imperial gallons
    [degré[s]|°] (celsius|c) => degrees Celsius
    [degré[s]|°] (fahrenheit|f) => degrees Fahrenheit
    [degrés] kelvin[s] => kelvin
    mile[s] (par|à l') heure => miles per hour
    (kilomètre[s]|km) [par|à l'] heure => kilometers per hour
    mètre par seconde|mètres par seconde => meters per second
    pied par seconde|pieds par seconde => feet per second
    nœud[s] => knots
    milliseconde[s] => milliseconds
    seconde[s] => seconds
    minute[s] => minutes
    heure[s] => hours
    jour[née][s] => days
    semaine[s] => weeks
    mois => months
    an[née][s] => years
    bit[s] => bits
    octet[s] => bytes
    mégabit[s] => megabits
    gigabit[s] => gigabits
    kilo~octet[s]|ko => kilobytes
    méga~octet[s]|mo => megabytes
    giga~octet[s]|go => gigabytes
    téra~octet[s]|to => terabytes
    kibioctet[s] => kibibytes
    mébioctet[s] => mebibytes
    gibioctet[s] => gibibytes
    tébioctet[s] => tebibytes

replies:
  result: "{working}, ça fait {result}."
  converted: "{given}, ça fait {result}."
  about: environ {number}
  negative: moins {number}
  scientific: "{mantissa} fois 10 puissance {exponent}"
  plus: plus
  minus: moins
  times: fois
  divided_by: divisé par
  power: puissance
  modulo: modulo
  sqrt: la racine carrée de
  cbrt: la racine cubique de
  factorial: la factorielle de
  percent_of: "{a} % de {b}"
  percent_more: "{a} plus {b} %"
  percent_less: "{a} moins {b} %"
  by_zero: On ne peut pas diviser par zéro.
  bad_factorial: Une factorielle demande un nombre entier de 0 à {most}.
  unreadable: Je ne peux pas lire ce calcul. Utilise des nombres, + - * / ^, des parenthèses et sqrt().
  not_real: Cela n'a pas de solution dans les nombres réels.
  beyond: Ce nombre dépasse ce que je peux calculer.
  too_long: Un calcul peut avoir {most} caractères au plus.
  unknown_unit: Je ne connais pas l'unité « {unit} ».
  other_measure: "{from} et {to} ne mesurent pas la même chose, donc on ne peut pas les convertir."
  one_temperature: Une température n'a qu'une seule unité.
  unit_millimeters: millimètre|millimètres
  unit_centimeters: centimètre|centimètres
  unit_meters: mètre|mètres
  unit_kilometers: kilomètre|kilomètres
  unit_inches: pouce|pouces
  unit_feet: pied|pieds
  unit_yards: yard|yards
  unit_miles: mile|miles
  unit_nautical_miles: mille marin|milles marins
  unit_light_years: année-lumière|années-lumière
  unit_square_meters: mètre carré|mètres carrés
  unit_square_kilometers: kilomètre carré|kilomètres carrés
  unit_square_feet: pied carré|pieds carrés
  unit_square_miles: mile carré|miles carrés
  unit_acres: acre|acres
  unit_hectares: hectare|hectares
  unit_milligrams: milligramme|milligrammes
  unit_grams: gramme|grammes
  unit_kilograms: kilogramme|kilogrammes
  unit_tonnes: tonne|tonnes
  unit_ounces: once|onces
  unit_pounds: livre|livres
  unit_stone: stone|stones
  unit_us_tons: tonne courte|tonnes courtes
  unit_milliliters: millilitre|millilitres
  unit_centiliters: centilitre|centilitres
  unit_deciliters: décilitre|décilitres
  unit_liters: litre|litres
  unit_cubic_meters: mètre cube|mètres cubes
  unit_teaspoons: cuillère à café|cuillères à café
  unit_tablespoons: cuillère à soupe|cuillères à soupe
  unit_fluid_ounces: once liquide|onces liquides
  unit_cups: tasse américaine|tasses américaines
  unit_us_pints: pinte américaine|pintes américaines
  unit_us_quarts: quart américain|quarts américains
  unit_us_gallons: gallon américain|gallons américains
  unit_imperial_pints: pinte impériale|pintes impériales
  unit_imperial_gallons: gallon impérial|gallons impériaux
  unit_degrees_celsius: degré Celsius|degrés Celsius
  unit_degrees_fahrenheit: degré Fahrenheit|degrés Fahrenheit
  unit_kelvin: kelvin|kelvins
  unit_miles_per_hour: mile par heure|miles par heure
  unit_kilometers_per_hour: kilomètre par heure|kilomètres par heure
  unit_meters_per_second: mètre par seconde|mètres par seconde
  unit_feet_per_second: pied par seconde|pieds par seconde
  unit_knots: nœud|nœuds
  unit_milliseconds: milliseconde|millisecondes
  unit_seconds: seconde|secondes
  unit_minutes: minute|minutes
  unit_hours: heure|heures
  unit_days: jour|jours
  unit_weeks: semaine|semaines
  unit_months: mois
  unit_years: an|ans
  unit_bits: bit|bits
  unit_bytes: octet|octets
  unit_megabits: mégabit|mégabits
  unit_gigabits: gigabit|gigabits
  unit_kilobytes: kilooctet|kilooctets
  unit_megabytes: mégaoctet|mégaoctets
  unit_gigabytes: gigaoctet|gigaoctets
  unit_terabytes: téraoctet|téraoctets
  unit_kibibytes: kibioctet|kibioctets
  unit_mebibytes: mébioctet|mébioctets
  unit_gibibytes: gibioctet|gibioctets
  unit_tebibytes: tébioctet|tébioctets
