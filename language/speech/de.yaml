# How written text is said aloud.
speech:
  words:
    digits: null eins zwei drei vier fünf sechs sieben acht neun
    decimal: ","
    minus: minus
    to: bis
    per: pro
    number: Nummer
    factorial: Fakultät
    unticked: nicht abgehakt
    squared: zum Quadrat
    cubed: hoch drei
    "yes": ja
    "no": nein
    money: "{whole} und {hundredths}"
    king: der {ordinal}
    queen: die {ordinal}
    ordinals: erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte dreizehnte vierzehnte fünfzehnte sechzehnte siebzehnte achtzehnte neunzehnte zwanzigste einundzwanzigste zweiundzwanzigste dreiundzwanzigste vierundzwanzigste fünfundzwanzigste sechsundzwanzigste siebenundzwanzigste achtundzwanzigste neunundzwanzigste dreißigste einunddreißigste
    date: "{day} {month} {year}"
    time: "{hour} Uhr {minute}"
    full_hour: "{hour} Uhr"
    one_hour: ein
    inflection: n
  cues:
    keys: drück\p{L}*|wähl\p{L}*|tipp\p{L}*|Taste|Zeichen
    key_leads: oder|und|dann|Sie
    key_purposes: um|zum|zur|für
    modifiers: Strg|STRG|Umschalt|Befehl
    other_numbers: "oder(?: die| unter)?"
    services: 'Polizei|Feuerwehr|Rettung\p{L}*|Krankenwagen|Ambulanz|Not(?:ruf|arzt)\p{L}*|Hotline'
    calls: 'ruf\p{L}*|anruf\p{L}*|wähl\p{L}*|Telefon\p{L}*|Tel|Handy\p{L}*|Not(?:ruf|fall|arzt)\p{L}*|Polizei|Feuerwehr|Hotline'
    emergency: "110|112|116 ?117|144|911"
    codes: Postleitzahl|PLZ|PIN|Code|Durchwahl
    postcode: '(?<=(?:\d\p{L}?,|\bin) )\d{5}(?= \p{Lu})(?! (?:Euro|\p{L}+(?:ern|ungen)|Jahren|Tagen|Stunden|Minuten|Sekunden)\b)'
    results: ist|sind|ergibt|macht
    kings: 'Heinrich|Friedrich|Wilhelm|Ludwig|Karl|Otto|Georg|Charles|Johannes|Paul|Benedikt|Leo|Pius|Napoleon|Ramses|Peter|(?:König|Papst|Kaiser|Zar) \p{Lu}\p{Ll}+'
    queens: 'Elisabeth|Elizabeth|Katharina|Maria|(?:Königin|Kaiserin) \p{Lu}\p{Ll}+'
    numbered: Teil|Kapitel|Akt|Band|Episode|Phase|Stufe|Typ|Klasse|Artikel|Weltkrieg
    hour_mark: Uhr
    inflects: am|vom|zum|den|dem|des|im|beim|ab|seit|bis
  symbols:
    "+": plus
    "×": mal
    "÷": geteilt durch
    "=": gleich
    "≠": ungleich
    "≈": ungefähr
    "<": kleiner als
    ">": größer als
    "≤": höchstens
    "≥": mindestens
    "±": plus minus
    "^": hoch
    "√": Wurzel aus
    "∛": dritte Wurzel aus
    π: Pi
    "∞": unendlich
    "&": und
    "→": nach
    "§": Paragraf
    "⌘": Befehl
    "⌥": Option
    "⇧": Umschalt
    "⏎": Eingabe
    ½: einhalb
    ¼: ein Viertel
    ¾: drei Viertel
  keys:
    "-": Minus
    "/": Schrägstrich
    '\': Backslash
    "_": Unterstrich
    "~": Tilde
    "|": senkrechter Strich
    "@": at
    "?": Fragezeichen
    "!": Ausrufezeichen
    "↑": Pfeil nach oben
    "↓": Pfeil nach unten
    "←": Pfeil nach links
    "→": Pfeil nach rechts
    "#": Raute
    "*": Stern
  units:
    "%": ein Prozent|Prozent
    "°C": ein Grad Celsius|Grad Celsius
    "°F": ein Grad Fahrenheit|Grad Fahrenheit
    "°": ein Grad|Grad
    km/h: ein Kilometer pro Stunde|Kilometer pro Stunde
    m/s: ein Meter pro Sekunde|Meter pro Sekunde
    mph: eine Meile pro Stunde|Meilen pro Stunde
    km²: ein Quadratkilometer|Quadratkilometer
    m²: ein Quadratmeter|Quadratmeter
    m³: ein Kubikmeter|Kubikmeter
    km: ein Kilometer|Kilometer
    cm: ein Zentimeter|Zentimeter
    mm: ein Millimeter|Millimeter
    m: ein Meter|Meter
    kg: ein Kilogramm|Kilogramm
    mg: ein Milligramm|Milligramm
    g: ein Gramm|Gramm
    ml: ein Milliliter|Milliliter
    L: ein Liter|Liter
    l: ein Liter|Liter
    TL: ein Teelöffel|Teelöffel
    EL: ein Esslöffel|Esslöffel
    ms: eine Millisekunde|Millisekunden
    min: eine Minute|Minuten
    h: eine Stunde|Stunden
    kWh: eine Kilowattstunde|Kilowattstunden
    kW: ein Kilowatt|Kilowatt
    W: ein Watt|Watt
    V: ein Volt|Volt
    Hz: ein Hertz|Hertz
    GHz: ein Gigahertz|Gigahertz
    KB: ein Kilobyte|Kilobyte
    MB: ein Megabyte|Megabyte
    GB: ein Gigabyte|Gigabyte
    TB: ein Terabyte|Terabyte
  currencies:
    "$": ein Dollar|Dollar/ein Cent|Cent
    "€": ein Euro|Euro/ein Cent|Cent
    "£": ein Pfund|Pfund/ein Penny|Pence
    "₹": eine Rupie|Rupien
    "¥": ein Yen|Yen
  short_forms:
    Dr.: Doktor
    Prof.: Professor
    z. B.: zum Beispiel
    z.B.: zum Beispiel
    d. h.: das heißt
    d.h.: das heißt
    bzw.: beziehungsweise
    ca.: circa
    Nr.: Nummer
