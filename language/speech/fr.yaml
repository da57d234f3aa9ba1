# How written text is said aloud.
speech:
  words:
    digits: zéro un deux trois quatre cinq six sept huit neuf
    decimal: ","
    minus: moins
    to: à
    per: par
    number: numéro
    factorial: factorielle
    unticked: non coché
    spaced_colon: "yes"
    squared: au carré
    cubed: au cube
    "yes": oui
    "no": non
    money: "{whole} et {hundredths}"
    king: "{ordinal}"
    queen: "{ordinal}"
    ordinals: premier
    queens_ordinals: première
    date: "{day} {month} {year}"
    first_day: "1er"
    time: "{hour} heures {minute}"
    full_hour: "{hour} heures"
    one_hour: une
    pairs: "yes"
    nth: "{number}ème"
  cues:
    ordinal_mark: ème|e
    first_mark: er|re
    keys: appu\p{L}+|tape[zr]?|compose[zr]?|touche|symbole
    key_leads: ou|et|puis|sur
    key_purposes: pour
    modifiers: Maj|Commande
    other_numbers: "ou(?: le| au)?"
    calls: appel\p{L}*|compose[zr]?|téléphone|portable|urgences?|SAMU|police|pompiers
    emergency: "911|999"
    codes: PIN|code(?! postal)
    results: font|fait|égale?|donne
    kings: 'Louis|Henri|François|Charles|Philippe|Napoléon|Jean|Paul|Benoît|Léon|Pie|Albert|Ramsès|(?:[Rr]oi|[Pp]ape|empereur) \p{Lu}\p{Ll}+'
    queens: '[ÉE]li[sz]abeth|Catherine|Marie|[Rr]eine \p{Lu}\p{Ll}+'
    numbered: partie|chapitre|acte|tome|volume|épisode|phase|type|article
    hour_mark: h
  symbols:
    "+": plus
    "×": fois
    "÷": divisé par
    "=": égale
    "≠": différent de
    "≈": environ
    "<": inférieur à
    ">": supérieur à
    "≤": au plus
    "≥": au moins
    "±": plus ou moins
    "^": puissance
    "√": racine carrée de
    "∛": racine cubique de
    π: pi
    "∞": l'infini
    "&": et
    "→": vers
    "§": paragraphe
    "⌘": commande
    "⌥": option
    "⇧": majuscule
    "⏎": entrée
    ½: un demi
    ¼: un quart
    ¾: trois quarts
  keys:
    "-": moins
    "/": barre oblique
    '\': barre oblique inversée
    "_": tiret bas
    "~": tilde
    "|": barre verticale
    "@": arobase
    "?": point d'interrogation
    "!": point d'exclamation
    "↑": flèche haut
    "↓": flèche bas
    "←": flèche gauche
    "→": flèche droite
    "#": dièse
    "*": étoile
  units:
    "%": un pour cent|pour cent
    "°C": un degré Celsius|degrés Celsius
    "°F": un degré Fahrenheit|degrés Fahrenheit
    "°": un degré
    km/h: un kilomètre par heure|kilomètres par heure
    m/s: un mètre par seconde|mètres par seconde
    mph: un mile par heure|miles par heure
    km²: un kilomètre carré|kilomètres carrés
    m²: un mètre carré|mètres carrés
    m³: un mètre cube|mètres cubes
    km: un kilomètre
    cm: un centimètre
    mm: un millimètre
    m: un mètre
    kg: un kilogramme
    mg: un milligramme
    g: un gramme
    ml: un millilitre
    mL: un millilitre
    L: un litre
    l: un litre
    ms: une milliseconde
    min: une minute
    h: une heure
    kWh: un kilowattheure
    kW: un kilowatt
    W: un watt
    V: un volt
    Hz: un hertz|hertz
    GHz: un gigahertz|gigahertz
    Mo: un mégaoctet
    Go: un gigaoctet
  currencies:
    "$": un dollar/un cent
    "€": un euro/un centime
    "£": une livre/un penny|pence
    "₹": une roupie
    "¥": un yen
  short_forms:
    Mme: madame
    Dr: docteur
    p. ex.: par exemple
    n°: numéro
