# How written text is said aloud.
speech:
  words:
    digits: cero uno dos tres cuatro cinco seis siete ocho nueve
    decimal: ","
    minus: menos
    to: a
    per: por
    number: número
    factorial: factorial
    unticked: sin marcar
    squared: al cuadrado
    cubed: al cubo
    "yes": sí
    "no": "no"
    money: "{whole} con {hundredths}"
    king: "{ordinal}"
    queen: "{ordinal}"
    ordinals: primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo
    queens_ordinals: primera segunda tercera cuarta quinta sexta séptima octava novena décima
    date: "{day} de {month} de {year}"
    time: "{hour} y {minute}"
    full_hour: "{hour} en punto"
    one_hour: una
  cues:
    keys: puls\p{L}+|presion\p{L}+|marc\p{L}+|marque|tecla|símbolo
    key_leads: o|y|luego
    key_purposes: para
    modifiers: Mayús|Comando|Opción
    other_numbers: "o(?: al| el)?"
    services: "policía(?: nacional| local)?|guardia civil|bomberos|ambulancias?|emergencias?|urgencias"
    calls: llam\p{L}+|marc\p{L}+|marque|teléfono|móvil|emergencias?|urgencias|policía
    emergency: "112|911|061|091|016"
    codes: código|CP|PIN|extensión
    postcode: '\d{5}(?=,? \p{Lu}\p{Ll})'
    results: es|son|da
    kings: 'Felipe|Carlos|Alfonso|Fernando|Enrique|Luis|Juan|Pablo|Pedro|Benedicto|León|Pío|Napoleón|Ramsés|(?:[Rr]ey|[Pp]apa|emperador) \p{Lu}\p{Ll}+'
    queens: Isabel|Juana|Catalina|María|[Rr]eina \p{Lu}\p{Ll}+
    numbered: siglos?|parte|capítulo|acto|tomo|volumen|episodio|fase|tipo|artículo
    hour_mark: horas|h
  symbols:
    "+": más
    "×": por
    "÷": entre
    "=": igual a
    "≠": distinto de
    "≈": aproximadamente
    "<": menor que
    ">": mayor que
    "≤": como máximo
    "≥": como mínimo
    "±": más o menos
    "^": elevado a
    "√": raíz cuadrada de
    "∛": raíz cúbica de
    π: pi
    "∞": infinito
    "&": y
    "→": a
    "§": sección
    "⌘": comando
    "⌥": opción
    "⇧": mayúsculas
    "⏎": intro
    ½: un medio
    ¼: un cuarto
    ¾: tres cuartos
  keys:
    "-": menos
    "/": barra
    '\': barra invertida
    "_": guion bajo
    "~": virgulilla
    "|": barra vertical
    "@": arroba
    "?": interrogación
    "!": exclamación
    "↑": flecha arriba
    "↓": flecha abajo
    "←": flecha izquierda
    "→": flecha derecha
    "#": almohadilla
    "*": asterisco
  units:
    "%": uno por ciento|por ciento
    "°C": un grado Celsius|grados Celsius
    "°F": un grado Fahrenheit|grados Fahrenheit
    "°": un grado
    km/h: un kilómetro por hora|kilómetros por hora
    m/s: un metro por segundo|metros por segundo
    mph: una milla por hora|millas por hora
    km²: un kilómetro cuadrado|kilómetros cuadrados
    m²: un metro cuadrado|metros cuadrados
    m³: un metro cúbico|metros cúbicos
    km: un kilómetro
    cm: un centímetro
    mm: un milímetro
    m: un metro
    kg: un kilogramo
    mg: un miligramo
    g: un gramo
    ml: un mililitro
    L: un litro
    l: un litro
    ms: un milisegundo
    min: un minuto
    h: una hora
    kWh: un kilovatio hora|kilovatios hora
    kW: un kilovatio
    W: un vatio
    V: un voltio
    Hz: un hercio
    GHz: un gigahercio
    KB: un kilobyte
    MB: un megabyte
    GB: un gigabyte
    TB: un terabyte
  currencies:
    "$": un dólar|dólares/un centavo
    "€": un euro/un céntimo
    "£": una libra/un penique
    "₹": una rupia
    "¥": un yen|yenes
  short_forms:
    Dr.: doctor
    I Guerra Mundial: Primera Guerra Mundial
    II Guerra Mundial: Segunda Guerra Mundial
    Dra.: doctora
    Sr.: señor
    Sra.: señora
    p. ej.: por ejemplo
    aprox.: aproximadamente
    n.º: número
