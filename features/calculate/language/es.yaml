sentences:
  calculate: |
    [<asking>] (cuánto[s] (es|son|da[n]|hace[n]|vale)|<what_is>|calcula[r][me]|resuelve|resolver) [el resultado de] {calculation} [=]
    [<asking>|<want_to>] {calculation} [es igual a|(cuánto|qué) (es|son|da)|=] {bare=true}
  go_on: |
    [y|luego]... [[cuánto es] <that>] {operator} {operand}
    [y|luego]... (suma[le]|añádele) {operand} {operator=+}
    [y|luego]... (resta[le]|quítale) {operand} {operator=-}
    [y|luego]... (multiplícalo|multiplica <that>) por {operand} {operator=*}
    [y|luego]... (divídelo|divide <that>) (entre|por) {operand} {operator=/}
  convert: |
    [<asking>] [cuánto[s] (es|son)] <measure> (en|a) {to:unit}
    [<want_to>|cómo [se]] (convierte[me]|convertir|convierto|pasa[r][me]|paso) [de] (<measure>|{from:unit}) (a|en) {to:unit}
    <how_many> (son|es|hay en|tiene[n]|caben en|equivalen a|hacen) <measure>
    a <how_many> equivale[n] <measure>
    <measure> <how_many> (son|es)
  other_unit: "[y] [[cuánto es] eso] en {to:unit}"

rules:
  that: eso|el resultado
  how_many: "[<asking>] cuánt(o|a)s {to:unit}"
  and: y
  of: de
  plus: más
  minus: menos
  times: "[multiplicado] por|veces"
  divided_by: "[dividido] entre|dividido [por]"
  modulo: módulo|mod
  to_the_power: elevado a [la potencia [de]]|a la potencia [de]
  exponent: |
    [elevado] al cuadrado => 2
    [elevado] al cubo => 3
    [elevado] a la {value:ordinal} [potencia]
  factorial: factorial
  article: el|un
  percent: por~ciento
  currency: |
    dólar[es] => dollar
    euro[s] => euro
    peso[s] => peso
  function: |
    [la] raíz [cuadrada] de => sqrt
    [la] raíz cúbica de => cbrt
    [el] factorial de => factorial
  phrase: |
    {b:amount} con [un|el] {a:amount} <percent_sign> de descuento {form=percent_off}
    [un|el] {a:amount} <percent_sign> de propina (de|sobre) {b:amount} {form=percent_of}
    qué porcentaje (de {b:amount} es {a:amount}|es {a:amount} de {b:amount}) {form=share}
    la mitad de {a:amount} {b=2} {form=quotient}
    el doble de {all+:amount} {all+=2} {form=product}
    el cuadrado de {a:amount} {form=square}
    (suma[r]|la suma de) (<several>|{all+:amount} más {all+:amount}) {form=sum}
    (la media|el promedio) de <several> {form=average}
    resta[r|le] {b:amount} (a|de) {a:amount} {form=difference}
    (multiplica[r]|el producto de) {all+:amount} (por|y) {all+:amount} {form=product}
    (divide|dividir|reparte|repartir) {a:amount} (entre|por) {b:amount} [personas] {form=quotient}
  unit_name: |
    milímetro[s] => millimeters
    centímetro[s] => centimeters
    metro[s] => meters
    kilómetro[s] => kilometers
    pulgada[s] => inches
    pie[s] => feet
    yarda[s] => yards
    milla[s] => miles
    milla náutica|millas náuticas => nautical miles
    año luz|años luz => light years
    metro cuadrado|metros cuadrados => square meters
    kilómetro cuadrado|kilómetros cuadrados => square kilometers
    pie cuadrado|pies cuadrados => square feet
    milla cuadrada|millas cuadradas => square miles
    acre[s] => acres
    hectárea[s] => hectares
    miligramo[s] => milligrams
    gramo[s] => grams
    kilo[gramo][s] => kilograms
    tonelada[s] => tonnes
    onza[s] => ounces
    libra[s] => pounds
    stone[s] => stone
    tonelada corta|toneladas cortas => US tons
    mililitro[s] => milliliters
    centilitro[s] => centiliters
    decilitro[s] => deciliters
    litro[s] => liters
    metro cúbico|metros cúbicos => cubic meters
    cucharadita[s] => teaspoons
    cucharada[s] => tablespoons
    onza líquida|onzas líquidas => fluid ounces
    taza[s] => cups
    pinta[s] => US pints
    cuarto de galón|cuartos de galón => US quarts
    galón|galones => US gallons
    pinta imperial|pintas imperiales => imperial pints
    galón imperial|galones imperiales => imperial gallons
    [grado[s]|°] (celsius|centígrado[s]|c) => degrees Celsius
    [grado[s]|°] (fahrenheit|f) => degrees Fahrenheit
    [grados] kelvin => kelvin
    milla por hora|millas por hora => miles per hour
    kilómetro por hora|kilómetros por hora => kilometers per hour
    metro por segundo|metros por segundo => meters per second
    pie por segundo|pies por segundo => feet per second
    nudo[s] => knots
    milisegundo[s] => milliseconds
    segundo[s] => seconds
    minuto[s] => minutes
    hora[s] => hours
    día[s] => days
    semana[s] => weeks
    mes[es] => months
    año[s] => years
    bit[s] => bits
    byte[s] => bytes
    megabit[s] => megabits
    gigabit[s] => gigabits
    kilobyte[s] => kilobytes
    mega[byte][s] => megabytes
    giga[byte][s] => gigabytes
    terabyte[s] => terabytes
    kibibyte[s] => kibibytes
    mebibyte[s] => mebibytes
    gibibyte[s] => gibibytes
    tebibyte[s] => tebibytes

replies:
  result: "{working} es {result}."
  converted: "{given} {count, plural, one {es} other {son}} {result}."
  about: aproximadamente {number}
  negative: menos {number}
  scientific: "{mantissa} por 10 elevado a {exponent}"
  plus: más
  minus: menos
  times: por
  divided_by: entre
  power: elevado a
  modulo: módulo
  sqrt: la raíz cuadrada de
  cbrt: la raíz cúbica de
  factorial: el factorial de
  percent_of: el {a} % de {b}
  percent_more: "{a} más el {b} %"
  percent_less: "{a} menos el {b} %"
  by_zero: No se puede dividir entre cero.
  bad_factorial: Un factorial necesita un número entero de 0 a {most}.
  unreadable: No puedo leer ese cálculo. Usa números, + - * / ^, paréntesis y sqrt().
  not_real: Eso no tiene solución en los números reales.
  beyond: Ese número supera lo que puedo calcular.
  too_long: Un cálculo puede tener como máximo {most} caracteres.
  unknown_unit: No conozco la unidad «{unit}».
  other_measure: "{from} y {to} miden cosas distintas, así que no se pueden convertir."
  one_temperature: Una temperatura solo tiene una unidad.
  unit_millimeters: milímetro|milímetros
  unit_centimeters: centímetro|centímetros
  unit_meters: metro|metros
  unit_kilometers: kilómetro|kilómetros
  unit_inches: pulgada|pulgadas
  unit_feet: pie|pies
  unit_yards: yarda|yardas
  unit_miles: milla|millas
  unit_nautical_miles: milla náutica|millas náuticas
  unit_light_years: año luz|años luz
  unit_square_meters: metro cuadrado|metros cuadrados
  unit_square_kilometers: kilómetro cuadrado|kilómetros cuadrados
  unit_square_feet: pie cuadrado|pies cuadrados
  unit_square_miles: milla cuadrada|millas cuadradas
  unit_acres: acre|acres
  unit_hectares: hectárea|hectáreas
  unit_milligrams: miligramo|miligramos
  unit_grams: gramo|gramos
  unit_kilograms: kilogramo|kilogramos
  unit_tonnes: tonelada|toneladas
  unit_ounces: onza|onzas
  unit_pounds: libra|libras
  unit_stone: stone|stones
  unit_us_tons: tonelada corta|toneladas cortas
  unit_milliliters: mililitro|mililitros
  unit_centiliters: centilitro|centilitros
  unit_deciliters: decilitro|decilitros
  unit_liters: litro|litros
  unit_cubic_meters: metro cúbico|metros cúbicos
  unit_teaspoons: cucharadita|cucharaditas
  unit_tablespoons: cucharada|cucharadas
  unit_fluid_ounces: onza líquida|onzas líquidas
  unit_cups: taza|tazas
  unit_us_pints: pinta de EE. UU.|pintas de EE. UU.
  unit_us_quarts: cuarto de galón|cuartos de galón
  unit_us_gallons: galón|galones
  unit_imperial_pints: pinta imperial|pintas imperiales
  unit_imperial_gallons: galón imperial|galones imperiales
  unit_degrees_celsius: grado Celsius|grados Celsius
  unit_degrees_fahrenheit: grado Fahrenheit|grados Fahrenheit
  unit_kelvin: kelvin
  unit_miles_per_hour: milla por hora|millas por hora
  unit_kilometers_per_hour: kilómetro por hora|kilómetros por hora
  unit_meters_per_second: metro por segundo|metros por segundo
  unit_feet_per_second: pie por segundo|pies por segundo
  unit_knots: nudo|nudos
  unit_milliseconds: milisegundo|milisegundos
  unit_seconds: segundo|segundos
  unit_minutes: minuto|minutos
  unit_hours: hora|horas
  unit_days: día|días
  unit_weeks: semana|semanas
  unit_months: mes|meses
  unit_years: año|años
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
