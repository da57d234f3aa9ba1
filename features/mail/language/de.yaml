sentences:
  check: |
    <is_there> [{when:period_words}] [irgendwelche|eine] <mails> [für (mich|uns)] <criteria> [bekommen|erhalten|gekommen|da]
    [<asking>] (wie viele|welche) <mails> (habe ich|hab ich|gibt es|sind da) <criteria> [bekommen|erhalten]
    (<show>|such[e] [nach]|find[e]|liste) [alle] [meine|die] [letzten|neuesten] <mails> <criteria> [auf|an]
    (<show>|was ist in) (mein[en|em]|de(n|m)|das) (posteingang|postfach)
    (such[e] in meinen|durchsuch[e] meine) <mail> nach {about:topic}
    ruf[e] meine <mail> ab {unread=true}
    [meine] <mail> (abrufen|checken|prüfen) {unread=true}
    [irgendwelche] (neue|ungelesene) <mail> {unread=true}
    (hat|haben) (mir|uns) {from:party} [{when:period_words}] [schon] [<about>] <written>
    (hat|haben) {from:party} (mir|uns) [{when:period_words}] [schon] [<about>] <written>
    (hat|haben) !(!(<determiner>)) {from:party} [{when:period_words}] [schon] [<about>] <written>
    wer hat mir [{when:period_words}] <written>
  read: |
    <read> [mir] (die|meine|diese) <which_mail> [vor]
    <read> [mir] (die|meine) [<newest>] <mails> (<from> [<about>]|<about>) [vor]
    <read> [mir] [die|meine] (neue[n]|ungelesene[n]) (<mail>|nachricht[en]) [vor] {unread=true}
    [mir] (die|meine) <which_mail> [<from>] vorlesen
    was hat (mir|uns) {from:party} <written>
    was steht in (der|meiner) <which_mail> [<from>]
    (<read> [mir] (sie|es|das|<which_one>) [noch einmal|nochmal] [vor]|vorlesen|was steht (drin|darin|da)) {near=true}
    [und] <which_one> {near=true}
    (<read> [mir] (den|die|das)|was steht (im|in de(m|r))) <attachment> [vor] {near=true}
    (was (will|wollte|schreibt|schrieb) {from:party}|<read> [mir] die <from> [vor]) {near=true}
  go_on: "[lies|mach] weiter|weiterlesen|lies den rest [vor]"
  further: "such[e] weiter [zurück]|weiter~suchen|(such[e] in|durchsuch[e]) (den älteren|den rest|allen|alle|alles)"
  mark: |
    markier[e] ((die|diese|meine) <which_mail>|(sie|es|das|<which_one>) {near=true}) als {as:state}
    markier[e] [sie] alle als {as:state} {listed=true} {near=true}
    markier[e] alle [meine] (<mail>|nachrichten) als {as:state} {all=true}
    als {as:state} markieren {near=true}
  address: |
    [<asking>|wie (ist|lautet)|was ist] die (e~mail|mail)~adresse (von|vom) {name:party}
  write: |
    <compose> [eine] [neue|kurze] <mail> [an {to:party} [<subject>] [<text>]]
    <compose> !(an) {to:party} eine [kurze] <mail> [<subject>] [<text>]
    [<want_to>] [eine] <mail> [an {to:party}] (schreiben|schicken|senden|entwerfen {draft=true}) [<text>]
    (maile|mail an|e~mail an) {to:party} [<subject>] <text>
  reply: |
    <answer> auf (die|diese|meine) <which_mail> [<from>] [<text>|<with_text>]
    <answer> [ihm|ihr|ihnen|darauf|auf <which_one>|allen {all=true}] [<text>|<with_text>] {near=true}
    <answer> !(ihm|ihr|ihnen|darauf|allen|auf|mit) {from:party} [<text>] {near=true}
    (sag[e]|schreib[e]) (ihm|ihr|ihnen) <colon> {text:dictation} {near=true}
  send_draft: |
    (schick[e]|send[e]) (den|meinen) entwurf [ab]
    ((schick[e]|send[e]) (ihn|sie|es|das) [jetzt] [ab]|abschicken|absenden) {near=true}
  discard: (lösch[e]|verwirf) (den|meinen) entwurf

answers:
  mail_to: "[an] {to:party}"
  mail_address: "[die adresse (ist|lautet)|ich meine] {to:party}"
  mail_text: "{text:dictation}"

rules:
  mail: e~mail[s]|mail[s]
  mails: "(neue[n]|ungelesene[n]) (<mail>|nachricht[en] !(!(von|vom|bekommen|erhalten))) {unread=true}|ungelesene[n] nachricht[en] {unread=true}|<mail>"
  is_there: habe ich|hab ich|haben wir|gibt es|gibt's|sind|ist|kam[en]
  show: <asking>|prüf[e]|check[e]
  from: (von|vom) {from:party}
  about: (über|wegen|zum thema|zu[m|r]) {about:topic}
  criteria: "[<from>] [<about>] [{when:period_words}]"
  written: geschrieben|gemailt|eine <mail> (geschickt|geschrieben|gesendet)
  read: lies|les[e]|öffne
  newest: (letzte[n]|neueste[n]) {latest=true}
  place: "{number:ordinal}|nächste[n] {step=1}|vorherige[n] {step=-1}"
  which_mail: "[<place>|<newest>] <mail>"
  which_one: "die (<place>|letzte {number=-1}) [nachricht]|nächste {step=1}"
  attachment: "(anhang|anlage|pdf) {attachment=true}|{attachment:ordinal} (anhang|anlage)"
  state: |
    gelesen => read
    ungelesen => unread
  compose: schreib[e]|schick[e]|send[e]|verfass[e]|entwirf {draft=true}
  answer: antworte[n]|schreib[e] zurück|entwirf eine antwort {draft=true}
  subject: mit [dem] betreff {subject:topic}
  saying: (mit|und) (dem text|dem inhalt|der nachricht)|und schreib[e]
  text: (<saying>|<colon>) {text:dictation}
  with_text: mit !(dem|der|einer|einem) {text:dictation}

  period_words: <period>
  period: |
    (in|aus) de(r|n) letzten ({seconds:duration}|stunde {seconds=3600})
    [von] {day:days}
    seit ({day:days} [[um] {clock}]|{clock}) {onwards=true}
  not_party: <saying>|seit|über|wegen|mit|dass|schon|mir|uns|bekommen|erhalten|gekommen|da|vor|auf|vorlesen|<written>|<mail> !(punkt|<dot>)
  not_topic: <saying>|<period>|bekommen|erhalten|gekommen|vor|<written>
  further_request: (und|dann) (stell[e]|starte|füg[e]|erinner[e] mich|schalt[e]|spiel[e]|markier[e])
  determiner: der|die|das|dem|den|mein[e|er|em|en]|unser[e|er|em|en]
  within_name: von|zu
  title: herr[n]|frau|dr|prof
  myself: mich [selbst]|mir [selbst]
  and: und
  address_sign: |
    at|ät => at
    punkt => dot
    minus|bindestrich => dash
    unterstrich => underscore
  marking: markier[e|en]|[un]gelesen
  drafting: entwurf|entwirf|entwerfen
  everything: alle[s]|ganze[n]
  negation: nicht|nie|kein[e|en]

replies:
  not_connected: Es ist noch kein E-Mail-Konto verbunden, und du kannst eines im Panel unter Settings, Mail verbinden.
  no_account: Kein E-Mail-Konto heißt {name}.
  failed_login: "{server} hat Benutzername und Passwort für {address} nicht angenommen."
  failed_app_password: >-
    {server} hat das Passwort für {address} nicht angenommen. Statt deines üblichen ist ein App-Passwort
    nötig{where, select, none {} other {, das du unter {where} erstellen kannst}}.
  failed_only_oauth: "{server} nimmt kein Passwort an und erlaubt nur OAuth, das Sayso nicht kann."
  failed_busy: "{server} lässt gerade keine Anmeldung zu. Versuch es später noch einmal."
  failed_untrusted: Das Zertifikat von {server} ließ sich nicht prüfen, deshalb habe ich dein Passwort nicht gesendet.
  failed_no_tls: "{server} bietet keine verschlüsselte Verbindung an, deshalb habe ich dein Passwort nicht gesendet."
  failed_unknown_host: Ich habe den Mailserver {server} nicht gefunden.
  failed_closed: Ich konnte mich nicht mit dem Mailserver {server} verbinden.
  failed_silent: Der Mailserver {server} hat nicht rechtzeitig geantwortet.
  failed_broken: Der Mailserver {server} hat abgebrochen oder die Anfrage nicht ausgeführt.
  accounts_down: Die E-Mails von {names} konnte ich nicht abrufen.

  sought_from: von {words}
  sought_about: zum Thema „{words}“
  sought_when: "{words}"
  none_unread: Du hast keine ungelesenen E-Mails{criteria}.
  none_found: Ich habe keine E-Mail{criteria} gefunden.
  some_unread: >-
    Du hast {partial, select, true {mindestens } other {}}{count, plural, one {eine ungelesene E-Mail} other {# ungelesene E-Mails}}{criteria}.
  some_found: Ich habe {count, plural, one {eine E-Mail} other {# E-Mails}}{criteria} gefunden.
  some_inbox: "In deinem Posteingang {count, plural, one {ist eine E-Mail} other {sind # E-Mails}}."
  newest_are: Hier sind die neuesten {count}.
  unread_from: Du hast {count, plural, one {eine ungelesene E-Mail} other {# ungelesene E-Mails}}, von {senders}.
  unread_newest_from: Du hast {count, number} ungelesene E-Mails, die neuesten von {senders}.
  heading: "Von {from}, {when}: {subject}."
  today_at: heute um {time}
  on_day: am {day}
  no_subject: ohne Betreff
  unknown_sender: unbekannt
  unknown_period: Ich habe nicht verstanden, welche Zeit du meinst.
  which_message: Welche E-Mail, die von {senders}?
  no_such_number: Es gibt nur {count, plural, one {eine} other {#}}.
  no_further: Das war die letzte.
  gone: Diese E-Mail wurde verschoben oder gelöscht.

  no_text: Sie hat keinen Text.
  encrypted: Sie ist verschlüsselt, deshalb kann ich sie nicht lesen.
  attached: "{count, plural, one {Sie hat einen Anhang} other {Sie hat # Anhänge}}: {names}."
  unnamed: eine Datei ohne Namen
  no_attachment: Diese E-Mail hat keinen Anhang.
  which_attachment: Welchen Anhang, {names}?
  attachment_says: "Das ist {name}."
  unreadable: >-
    Ich kann {name} nicht lesen, weil {cause, select, encrypted {die Datei ein Passwort hat} scanned {die Datei ein Scan ist}
    oversized {die Datei zu groß ist} damaged {die Datei beschädigt ist} other {ich diese Art von Datei nicht kenne}}.
  more: Es geht noch weiter. Soll ich weiterlesen?
  go_on: weiterlesen
  that_was_all: Das war alles.

  shall_mark: >-
    {which, select, all {deinen ganzen Posteingang} these {diese E-Mails} other {diese E-Mail}} als
    {as, select, read {gelesen} other {ungelesen}} markieren
  marked: >-
    {count, plural, =0 {Das war schon} one {Sie ist jetzt} other {# E-Mails sind jetzt}} als
    {as, select, read {gelesen} other {ungelesen}} markiert.
  too_many_marked: Ich kann höchstens {most, number} E-Mails auf einmal markieren.

  addresses: Ich habe {people}.
  no_address: Für {name} habe ich keine Adresse.
  to_whom: An wen soll sie gehen?
  what_text: Was soll darin stehen?
  unknown_recipient: Für {name} habe ich keine Adresse. Wie lautet sie?
  which_recipient: Wen meinst du, {people}?
  many_recipients: Zu viele heißen {name}. Nenn mir den ganzen Namen oder die Adresse.
  too_many_recipients: Eine E-Mail kann höchstens {most} Empfänger haben.
  too_long: Eine E-Mail kann höchstens {most, number} Zeichen haben.
  no_sender: Diese E-Mail hat keine Adresse, an die ich antworten kann.
  letter: >-
    {from, select, none {} other {von {from} }}an {to}{cc, select, none {} other { und in Kopie an {cc}}} mit dem Betreff
    {subject} und dem Text {text}
  shall_send: eine E-Mail {letter} senden
  shall_draft: einen Entwurf {letter} speichern
  shall_discard: den Entwurf löschen
  sent: Gesendet an {to}.
  not_sent_to: Für {to} hat der Server sie nicht angenommen.
  no_copy: Ich konnte keine Kopie bei deinen gesendeten E-Mails ablegen.
  not_sent: Sie wurde nicht gesendet. {why}
  server_said: "Der Server hat geantwortet: {answer}"
  drafted: Ich habe einen Entwurf {letter} gespeichert.
  draft_refused: Der Server hat den Entwurf nicht gespeichert.
  no_draft: In diesem Gespräch habe ich zuletzt keinen Entwurf gespeichert.
  draft_gone: Dieser Entwurf wurde inzwischen gesendet, geändert oder gelöscht.
  discarded: Ich habe den Entwurf gelöscht.
  day_called: "deine E-Mails|Mails|Mail|E-Mail|Post"
  texts_since: "Ich habe alle Betreffzeilen durchsucht, die Texte aber nur bis zum {day}. Sag „such weiter“ für den Rest."
