# How written text is said aloud.
speech:
  # Words that are put in. A name in braces is filled.
  words:
    digits: zero one two three four five six seven eight nine
    decimal: "."
    minus: minus
    best_known_number: "911"
    sharp: " sharp"
    to: to
    per: per
    number: number
    factorial: factorial
    unticked: not checked
    squared: squared
    cubed: cubed
    "yes": "yes"
    "no": "no"
    money: "{whole} and {hundredths}"
    king: the {ordinal}
    queen: the {ordinal}
    ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third
  # Regular expressions for the words that tell what a number or a sign nearby is.
  cues:
    keys: press|presses|pressing|hit|tap|push|dial|type|enter|key|keys|button|symbol|sign
    key_leads: or|and|then
    key_purposes: to|for
    other_numbers: "or(?: on| at)?"
    services: police|ambulance|fire|fire (?:brigade|department|service)|coast ?guard|emergency|emergencies|hotline|helpline
    calls: call|calls|calling|called|dial|dialing|dialling|phone|telephone|ring|text|emergency|emergencies|hotline|helpline|lifeline|police|ambulance
    emergency: "911|999|112|111|101|000|988|311|411"
    codes: zip|zipcode|postcode|post code|postal code|PIN|passcode|code|extension
    postcode: '(?<=\b[A-Z][a-z]+,? [A-Z]{2},? )\d{5}(?:-\d{4})?|(?<=[A-Z][a-z]+,? [A-Z][a-z]+,? )\d{5}(?! \p{Ll})|\d{5}-\d{4}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d'
    results: is|equals|makes|gives
    kings: 'Henry|Edward|George|Charles|William|Richard|James|John|Louis|Philip|Frederick|Peter|Paul|Alexander|Nicholas|Napoleon|Leo|Pius|Benedict|Gregory|Francis|Ramesses|Ramses|Wilhelm|Felipe|(?:King|Pope|Emperor|Tsar|Prince) \p{Lu}\p{Ll}+'
    queens: 'Elizabeth|Mary|Catherine|Isabella|Margrethe|Cleopatra|(?:Queen|Empress) \p{Lu}\p{Ll}+'
    numbered: World War|Super Bowl|Part|Chapter|Act|Scene|Volume|Book|Episode|Phase|Stage|Type|Class|Grade|Level|Title|Article|Section
    not_numeral: '(?<!World War )I(?= \p{Ll}|[''’][mdlv])(?! (?:of|and|is|has|was|in|ruled|reigned|died|became)\b)|(?<=\b(?:[Tt]ell|told|[Tt]he|[Tt]hat) \p{L}+ )(?<!Queen )I(?= was)|IV(?= (?:fluid|drip|line|bag|antibiotic))'
  # Said wherever they stand.
  symbols:
    "+": plus
    "×": times
    "÷": divided by
    "=": equals
    "≠": is not equal to
    "≈": about
    "<": less than
    ">": more than
    "≤": at most
    "≥": at least
    "±": plus or minus
    "^": to the power of
    "√": the square root of
    "∛": the cube root of
    π: pi
    "∞": infinity
    "&": and
    "→": to
    "§": section
    "⌘": command
    "⌥": option
    "⇧": shift
    "⏎": enter
    ½: one half
    ¼: one quarter
    ¾: three quarters
  # Said where they are named as a key or a character.
  keys:
    "-": minus
    "/": slash
    '\': backslash
    "_": underscore
    "~": tilde
    "|": pipe
    "@": at
    "?": question mark
    "!": exclamation mark
    "↑": up arrow
    "↓": down arrow
    "←": left arrow
    "→": right arrow
    "#": hash
    "*": star
  # One of it, and after a bar the plural, unless that only adds an s.
  units:
    "%": one percent|percent
    "°C": one degree Celsius|degrees Celsius
    "°F": one degree Fahrenheit|degrees Fahrenheit
    "°": one degree
    km/h: one kilometre per hour|kilometres per hour
    m/s: one metre per second|metres per second
    mph: one mile per hour|miles per hour
    km²: one square kilometre
    m²: one square metre
    m³: one cubic metre
    km: one kilometre
    cm: one centimetre
    mm: one millimetre
    m: one metre
    mi: one mile
    ft: one foot|feet
    kg: one kilogram
    mg: one milligram
    g: one gram
    lbs: one pound
    lb: one pound
    oz: one ounce
    ml: one millilitre
    mL: one millilitre
    L: one litre
    tsp: one teaspoon
    tbsp: one tablespoon
    ms: one millisecond
    sec: one second
    mins: one minute
    min: one minute
    hrs: one hour
    hr: one hour
    h: one hour
    kWh: one kilowatt hour
    kW: one kilowatt
    W: one watt
    V: one volt
    Hz: one hertz|hertz
    GHz: one gigahertz|gigahertz
    KB: one kilobyte
    MB: one megabyte
    GB: one gigabyte
    TB: one terabyte
  # Like a unit, and after a slash its hundredth.
  currencies:
    "$": one dollar/one cent
    "€": one euro/one cent
    "£": one pound/one penny|pence
    "₹": one rupee/one paisa|paise
    "¥": one yen|yen
  short_forms:
    Dr.: Doctor
    Mr.: Mister
    Mrs.: Missus
    Ms.: Miz
    Prof.: Professor
    Mt.: Mount
    WWI: World War I
    WWII: World War II
    ext.: extension
    e.g.: for example
    i.e.: that is
    vs.: versus
    approx.: approximately
