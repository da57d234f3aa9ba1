formats:
  numbers: de
  lists: de
  dates: de
  decimal: ","
  frequent: >-
    der die das den dem des ein eine einen einem einer und oder aber von zu zum zur in im an am auf für mit über um
    ist sind war hat habe haben kann kannst wird soll ich du er sie es wir mir mich mein meine meinen dein was
    welche wer wie warum wann wo nicht kein keine nein ja bitte gibt wenn dass noch auch mal heute morgen sag mach
    danke hallo bei aus nach

rules:
  wake_word: jarvis|sayso|say so
  polite: |
    <wake_word>|<filler>|<particle>|hey|he|ok|okay|alles klar|entschuldigung|sei so (gut|nett|lieb) und
    (kannst|könntest|würdest|magst) du|(können|könnten|würden) sie
  opening: |
    <polite>|hallo|hi|ach|oh|also|so|jetzt|nun
    (gut|super|danke|prima) <comma>
  courtesy: bitte [schön|sehr]|danke [schön|sehr|dir]|dankeschön|vielen dank|<wake_word>
  closing: <courtesy>|für mich
  filler: bitte|äh|ähm|doch
  particle: mal|einfach
  wish: |
    ich (brauche|brauch|möchte|will|hätte) [gern|gerne]
  want_to: ich (möchte|will|würde) [gern|gerne]|lass uns|du kannst
  asking: |
    (sag[e]|verrat[e]|zeig[e]|nenn[e]|gib) [mir]|weißt du|mir sagen|ich (möchte|will) wissen|ich wüsste gern[e]
  what_is: was ist

  abbreviation: <letter>|<digits>|dr|prof|hr|fr|st|nr|ca|bzw|usw|str
  word_ending: <apostrophe> <word>
  order: |
    stell[e]|start[e]|setz[e]|füg[e]|erinner[e]|weck[e]|sag[e]|lösch[e]|entfern[e]|leer[e]|spiel[e]|schalt[e]|mach
    stopp[e]|pausier[e]|zeig[e]|merk[e]|vergiss|rechne|schreib|was|wie|wann|wo|wer|welche[r|s|n]|kannst du
    könntest du
  second_request: |
    (und|dann|außerdem|aber) <order>
    <word> <comma> !(was|wie|wann|wo|wer|welche[r|s|n]) <order>
    und (dann|danach|außerdem)
  condition: wenn|falls|sofern|sobald|solange|außer|es sei denn|sonst
  taking_back: stattdessen|ich meine|ich meinte|oder (lieber|besser)|nein warte|<word> <comma> (nein|nee|sorry|warte|ach|lieber)
  unfinished: |
    der|die|das|den|dem|des|eine|einen|einem|einer|mein[e|en|em|er]|und|oder|aber|zum|zur|von|vom|für|im|am|ins|dass
    weil|wenn|als|sag[e]|jede[n|r|s]
  function_word: |
    der|die|das|den|dem|des|ein[e|en|em|er|es]|kein[e|en|em|er]|mein[e|en|em|er|es]|dein[e|en|em|er]
    unser[e|en|em|er]|dies[e|en|em|er|es]|es|ihn|ihm|sie|er|ich|du|wir|mir|mich|uns|und|oder|aber|dann|auch|wenn
    falls|während|bis|nach|vor|weil|außer|ohne|statt|nicht|nein|nie|ist|sind|war|hat|habe|haben|kann|soll|wird|was
    welche[r|s|n]|wer|wie|warum|wo|wann|zu|zum|zur|für|von|vom|in|im|ins|an|am|auf|aus|ab|um|bei|mit|über|als
    jede[n|r|s]|alle[n|s]|beide[n]|sämtliche[n]|andere[n|r|s]|noch|wieder|jetzt|später|heute|morgen|gestern
    nächste[n|r|s]|letzte[n|r|s]|neu[e|en|er|es]|mehr|weniger|vielleicht|täglich|wöchentlich|namens

  joint: |
    und [auch|außerdem]|außerdem|<comma> => and
    [und] (dann|danach|anschließend) => then
  retraction: eigentlich|stattdessen|lieber|sorry|warte|ach|nein|nee|ich meine

  firm_yes: ja|jawohl|jep|jo|mach (das|es|schon)|mach's|tu (das|es)|nur zu|leg los|genehmigt|erlaubt|bestätig(e|t|en)
  soft_yes: ok|okay|klar|na klar|alles klar|sicher|gut|gern|gerne|natürlich|in ordnung|einverstanden|richtig|stimmt|passt
  firm_no: nein|nee|nö|[lieber|bloß] nicht|(mach|tu) (das|es) nicht|auf keinen fall|ablehnen|abgelehnt
  call_off: abbrechen|abbruch|stopp|stop|vergiss es|lass (es|das|gut) [sein]|egal|schon gut
  "yes": |
    (<firm_yes>|<soft_yes>|genau [der|die|das|den])...
  "no": |
    (<firm_no>|<call_off>|kein(er|e|en|s) [davon|von beiden]|weder noch)...
  hush: stopp|stop|halt|aufhören|hör auf [zu reden]|[sei] (still|ruhig|leise)|ruhe|[das|es] reicht|genug|schluss|pst|psst
  stop: |
    [nein]... (<hush>|abbrechen|abbruch|vergiss es)... [jetzt]
  objection: nein|nee|ach|oh|sorry|entschuldigung|warte|moment|halt|falsch|quatsch|das (ist falsch|stimmt nicht)
  correction: |
    [<objection>]... (mach [lieber|besser] [daraus]|lieber|besser|ich meinte|ich sagte|änder[e] (das|es|ihn) auf)
    <objection>... [ich meine]
  meaning: |
    [<objection>]... ich meinte
    <objection>... ich (meine|wollte)

  giving_up: |
    vergiss (das|alles)|[gar] nichts|nix|lass [es] (sein|bleiben|stecken)|(nicht|unwichtig) (so wichtig|nötig|mehr|jetzt)
    [das] hat sich erledigt|ist egal|ich hab[e] es mir anders überlegt
  hesitation: |
    warte [kurz]|[einen|ein] (moment|augenblick)|[eine] sekunde|lass mich (überlegen|nachdenken)|hm|hmm|keine ahnung
    [ich] weiß [ich|es] [noch] nicht|[ich] (hab[e]|hab's) [ich|es] vergessen|gute frage|vielleicht
  parting: |
    fertig|[das] (war's|wars|wär's|(war|wäre) (es|alles))|[das ist] alles|ende|punkt|erledigt|gut ist|so weiter|usw
    tschüss|ciao|gute nacht|bis (dann|später)|super|prima|perfekt|hallo|entschuldigung|hilfe
  question_start: |
    was|wie|wann|wo|wer|wen|wem|warum|wieso|weshalb|woher|wohin|welche[r|s|n]|ist|sind|gibt es
    (bin|bist|hab[e]|hast|haben|kann[st]|soll|wird|weißt) (ich|du|wir|es)
  remark: |
    (<yes>|<no>|<stop>|<objection>|<courtesy>|<filler>|<giving_up>|<hesitation>|<parting>)...
  calling_off: |
    [<objection>]... (<no>|<stop>|<call_off>|<giving_up>)...
  not_an_answer: |
    <remark> [<comma> (<word>)...]
    [<objection>] (<call_off>|<giving_up>|<hesitation>|<question_start>|<order>) [<word>]...

answers:
  called_off: <calling_off>
  choice: |
    <yes> {yes=true}
    <no> {no=true}
    [ja] (beide[s]|alle [beide]|alles) {all=true}
    [ja] [ich (meine|meinte)] [der|die|das|den|dem] ({place:ordinal}|letzte[n|r|s|re|res] {place=-1})
    (nummer|option) {place:1..20}
    [ja] [ich (meine|meinte)] [der|die|das|den|dem|mein[e|en]] {words:anything}

replies:
  left_alone: Okay, ich habe nichts geändert.
  did_you_mean: Meinst du {options}?
  which_reading: Das kann ich verschieden verstehen. Soll ich {options}?
  how_long: Für wie lange?
  days: >-
    {count, plural, one {{style, select, said {ein Tag} attribute {1-Tage} other {1 Tag}}} other {{style, select, attribute {{amount}-Tage} other {{amount} Tage}}}}
  hours: >-
    {count, plural, one {{style, select, said {eine Stunde} attribute {1-Stunden} other {1 Stunde}}} other {{style, select, attribute {{amount}-Stunden} other {{amount} Stunden}}}}
  minutes: >-
    {count, plural, one {{style, select, said {eine Minute} attribute {1-Minuten} other {1 Minute}}} other {{style, select, attribute {{amount}-Minuten} other {{amount} Minuten}}}}
  seconds: >-
    {count, plural, one {{style, select, said {eine Sekunde} attribute {1-Sekunden} other {1 Sekunde}}} other {{style, select, attribute {{amount}-Sekunden} other {{amount} Sekunden}}}}
  more: "{count} weitere"
