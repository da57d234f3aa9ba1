rules:
  keep: merk[e] dir|dir merken|vergiss nicht|denk[e] (dran|daran)
  everywhere: (in|für) (allen|alle|jeder|jede) [meine[n]] sitzung[en]
  could_you: (kannst|könntest|würdest) du
  first_person: ich|mein[e|en|em|er]|wir|unser[e|en|em|er]|mich|mir
  the_user: mich|uns|alles
  mine: (mein|unser)[e|en|em|er]
  article: der|die|das|den|dem
  subject: ich|wir|<mine>|der|die|das
  stating: ist|sind|bin|war|hat|habe|haben|heißt|heiße|heißen|lautet|liegt|liegen|steht|wohnt|wohne|arbeitet|arbeite|mag
  pointing: |
    [dass] (es|er|sie|ihn|ihm|ihr[e]|sein[e]|dies[e|er|es]|du|dich)
  of_the_moment: |
    gespräch|chat|vorhin|heute|morgen|gestern|jetzt|nicht mehr|muss|müssen
    (nächste|diese|letzte)[n|s] (woche|monat|jahr|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)
  denial: nicht
  further_request: (und|dann) (schick[e]|ruf[e]|such[e]|lies|öffne|gib)|dann
  statement: |
    !(!(<word> <word> <word>)) !(dass) {value:clause}
  plain_statement: |
    !(!((ich|wir) <word> <word>|<subject> [<word>]... <stating>)) {value:clause}

  from_now_on: ab (jetzt|sofort)|von (jetzt|nun) an|in zukunft|künftig
  answering: |
    antworte|sprich|rede|schreib[e]|benutz[e]|verwende|nutz[e]|nenn[e] mich|erklär[e]|sei|duz[e] mich|siez[e] mich
  style: emojis|smileys|aufzählungen|aufzählungspunkte|stichpunkte|markdown|fachbegriffe|ausrufezeichen
  standing: |
    <answering> [mir|mich] (immer|nie|niemals|<from_now_on>) <word>
    <from_now_on> [immer] <answering> <word>
    [benutz[e]|verwende|nutz[e]] keine <style>
    halt[e] deine antworten <word>
  preferring: ich (bevorzuge|mag|möchte) [<word>] [<word>] antworten
  before_value: ist|sind|heißt|heiße|heißen|lautet|(wohne|wohnt|arbeite|arbeitet) (in|bei|als)
  i_am: ich bin
  value_opening: |
    in|im|auf|unter|hinter|neben|bei|beim|an|am => place
    <article>|ein[e] => thing
    nicht|zu => remark
  no_statement: <order>|warum|weißt du|hast du
  past: (alt|früher|vorherig|vorig|bisherig|ehemalig|ursprünglich|letzt)[e|em|en|er|es]|vorher|damals|davor|zuvor
  speaker: ich|wir
  as_of_now: neu[e|er|es]|aktuell[e|er|es]|jetzt
  unlocking: (öffnet|entsperrt) [sich|man] mit
  getting_in: |
    wie [<word>]... (öffne|entsperre|komme|verbinde|melde|logge)
  only_asking: |
    <function_word>|<past>|wie|was|lautet|heißt|sag[e]|nenn[e]|zeig[e]|weißt|über|nochmal|mein[e|em|en|er]|mir|ist|war

  them: (es|das|sie|die|beide|alle[s]|auch)...
  agree: (<firm_yes>|<soft_yes>|(lösch[e]|entfern[e]) <them>)...
  decline: (<firm_no>|(lass|behalt[e]) <them>)...
  forget_last: |
    [<objection>]... vergiss (das [wieder]|was ich [dir] (gerade|eben) gesagt habe {isPointed=true})

sentences:
  save: |
    <keep> [<everywhere>] !(!(dass <word> <word>)) {fact:clause}
    <keep> [<everywhere>] [folgendes] <comma> {fact:statement}
    <keep> [<everywhere>] {fact:plain_statement}
    {fact:plain_statement} <comma> merk[e] dir das
    !(!(<standing>)) {fact:instruction} [<everywhere>]
  list: |
    was (weißt du|hast du dir) [alles] über (mich|uns) [gemerkt]
    was hast du dir [alles] gemerkt
  search: |
    was weißt du [noch|alles] über <mine> {about:topic}
    was hast du dir (über|zu) [<mine>|<article>] !(<the_user>|<mine>|<article>) {about:topic} gemerkt
    was habe ich dir über [<mine>|<article>] !(<mine>|<article>) {about:topic} (gesagt|erzählt)
  forget: vergiss dass {fact:statement}
  forget_known: |
    vergiss (<mine>|<article>|wo|wann|wer) {about:topic}
    vergiss was ich dir über [<mine>|<article>] !(<mine>|<article>) {about:topic} (gesagt|erzählt) habe
  forget_last: <forget_last>
  correct: |
    <objection>... ((es|er|sie|das) (ist|heißt|lautet)|ich meinte) {new:short} [nicht {wrong:short}]
    (es|er|sie|das) (ist|heißt|lautet) {new:short} nicht {wrong:short}
  agree: <agree>
  decline: <decline>

replies:
  shall_save: mir {fact}{replaces, select, none {} other { statt {replaces}}} merken
  shall_forget: "{fact} endgültig vergessen"
  fact: „{text}“
  holds: "Du hast mir gesagt: „{text}“."
  quoted: „{text}“
  saved: Ich merke mir {fact}.
  saved_instead: Ich merke mir {fact} statt {old}.
  known: "Das weiß ich schon: {fact}."
  replaced: Ich habe {old} durch {fact} ersetzt. Sag „mach das rückgängig“, um beides zu behalten.
  updated: Ich habe {fact} aktualisiert. Sag „mach das rückgängig“, um auch die frühere Angabe zu behalten.
  older: "Früher hast du mir gesagt: {fact}."
  past: "Bevor sich das geändert hat, galt: {fact}."
  still_true: "Stimmt das noch: {fact}?"
  both_stay: In Ordnung, ich behalte beides.
  what_fact: Was soll ich mir merken?
  not_own_words: Ich merke mir nur, was du mir mit eigenen Worten sagst. Was soll ich mir merken?
  private_save: Dieses Gespräch ist privat, deshalb merke ich mir nichts daraus.
  long_preference: Ein dauerhafter Wunsch darf höchstens {most} Zeichen lang sein.
  many_preferences: Ich merke mir höchstens {most} dauerhafte Wünsche. Lass mich erst einen vergessen.
  know_nothing: Ich weiß noch nichts über dich.
  latest_only: Das sind die neuesten. Frag nach einem Thema, um mehr zu hören.
  only_by_name: Ich kenne {count, plural, one {# Passwort, Code oder Nummer} other {# Passwörter, Codes oder Nummern}}. So etwas nenne ich nur, wenn du gezielt danach fragst.
  you_said: "Du hast mir gesagt: „{text}“"
  nothing_about: Zu „{text}“ habe ich nichts gespeichert.
  which_fact: "Was meinst du: {options}?"
  should_forget: Soll ich {fact} vergessen?
  one_fact: Ich habe das als eine Angabe gespeichert, es würde also alles gelöscht.
  stays: In Ordnung, das bleibt.
  private_forget: Ein privates Gespräch ändert nichts an meinem Gedächtnis. Frag in einem anderen.
  offer_closed: Meine Frage wurde unterbrochen oder gilt nicht mehr, deshalb habe ich nichts weiter gelöscht.
  one_at_a_time: Ich vergesse immer nur eine Angabe. Welche?
  no_such_memory: Dazu habe ich nichts gespeichert, was ich vergessen könnte.
  forgotten: "Das habe ich vergessen. Nicht erreichen kann ich: {places}."
  still_in: "Es steht noch hier, wo nur du es ändern solltest: {places}."
  erased_too: Das habe ich auch gelöscht.
  never_saved: Das hatte ich nicht als Angabe gespeichert.
  also_in: "Es steht auch hier: {things}. Soll ich das auch löschen?"
  thing: "{quoted}"
  other_things: "{count, plural, one {# weiterer Eintrag} other {# weitere Einträge}}"
  earlier_messages: "{count, plural, one {# frühere Nachricht} other {# frühere Nachrichten}}"
  with_example: "{messages}, {count, plural, one {nämlich} other {etwa}} {quoted}"
  earlier_actions: das Protokoll von {count, plural, one {# früheren Aktion} other {# früheren Aktionen}}
  own_backups: deine eigenen Sicherungen und Exporte
  backup: "{name} im Ordner backups"
  model_service: was an den Modelldienst gesendet wurde
  through_tool: was über das Werkzeug {tool} lief
  server_log: das Protokoll und die Sicherungen des Postgres-Servers
  former_database: die eingebettete Datenbank, die du vorher benutzt hast
  undo_gone: Ich merke mir „{text}“ nicht mehr.
  undo_back: „{text}“ gilt wieder.
  undo_final: Vergessen ist endgültig, das kann ich nicht zurückholen. Du kannst es mir noch einmal sagen.
