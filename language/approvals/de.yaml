rules:
  aside: <filler>|<particle>|<courtesy>|ach|oh|na|also|jetzt|dann
  firm: <firm_yes>|ja doch
  always: immer [erlauben|zulassen]|erlaub[e] [es|das] immer|[das] immer erlauben
  try_again: |
    (versuch[e]|probier[e]|mach) [es|das] (noch~mal|noch einmal|erneut)|versuch's noch~mal
    (noch~mal|noch einmal|erneut) [versuchen|probieren]|[einen] neue(r|n) versuch
  happened: "[es|das] (hat (geklappt|funktioniert)|ist (passiert|geschehen|angekommen|durchgegangen))"
  did_not_happen: "[es|das] (hat nicht (geklappt|funktioniert)|ist nicht (passiert|geschehen|angekommen|durchgegangen))"
  saying: sagte|gesagt|meinte|gemeint|meine
  hesitation: warte|moment|eigentlich
  amendment: aber|stattdessen|sondern|nur !(zu)|außer|lieber !(nicht)|änder[e]
  invitation: wenn du|falls du|sag [mir] [einfach] bescheid|soll ich|ich (kann|könnte)|(kann|könnte) ich

  deleting: |
    lösch[e|en]|entfern[e|en]|leer[e|en]|streich[e|en]|storniere[n]|abbrechen|abhaken
    (brich|hak[e]) [<word>]... ab|nimm [<word>]... (von|vom|runter)
  before_whole: "[alles (von|auf|aus)] [mein[e|er|en]|die|der|den|unser[e|er]] [ganze[n]|gesamte[n]] [liste]"
  after_whole: liste|und|dann|<closing>
  reading: lesen|suchen|finden
  adding: hinzufügen|anlegen|erstellen|speichern
  negating: nicht|nichts|nie|niemals|kein[e|en|em|er]|außer|ohne|behalt[e|en]|aber
  sending: sende[n]|[ver]schick(e|en)|antworte[n]|weiterleiten|teilen|veröffentlichen
  messages: nachricht[en]|kommentar[e]
  joining: und|oder|dann

replies:
  question: "{what}?"
  why_uncertain: Das ist vielleicht schon passiert.
  why_misheard: Ich bin nicht sicher, ob ich „{words}“ richtig verstanden habe.
  why_similar: Etwas Ähnliches habe ich schon gemacht.
  why_stale: Sayso wurde beendet, bevor erledigt war, worum du {age} gebeten hast.
  why_outside: Ich habe fremden Text gelesen, deshalb frage ich erst.
  why_outside_from: Ich habe Text von {sources} gelesen, deshalb frage ich erst.
  why_owner: Das läuft über {owner}, deshalb frage ich erst.
  why_address: Diese Adresse kam nicht von dir, deshalb frage ich erst.
  why_message: Das geht in deinem Namen hinaus, deshalb frage ich erst.
  why_folder: Das ändert deine Dateien, deshalb frage ich erst.
  why_program: Das ändert, was ein Store ausführt, deshalb frage ich erst.
  why_routine: Diese Routine würde ohne dich laufen, deshalb frage ich erst.
  why_elsewhere: Das gehört zu einem anderen Gespräch, deshalb frage ich erst.
  why_guests: Andere würden davon benachrichtigt, deshalb frage ich erst.
  why_opening: Das kann jemanden hereinlassen, deshalb frage ich zuerst.
  why_other: Dafür brauche ich deine Zustimmung.
  through: Das läuft über {owner}.

  quoted: „{text}“
  cut_short: "{text} (und {count, plural, one {# weiteres Zeichen} other {# weitere Zeichen}})"
  flag: "{value, select, true {auf Ja} other {auf Nein}}"
  nothing: leer
  with: "{what}, mit {details}"
  action: „{action}“{more} ausführen
  action_on: „{action}“ für {subject}{more} ausführen
  thing: „{name}“
  thing_of_kind: „{name}“ ({kind})
  do_turn_on: "{thing} einschalten"
  do_turn_off: "{thing} ausschalten"
  do_switch_on: "{thing} einschalten"
  do_switch_off: "{thing} ausschalten"
  do_toggle: "{thing} umschalten"
  do_open: "{thing} öffnen"
  do_close: "{thing} schließen"
  do_lock: "{thing} abschließen"
  do_unlock: "{thing} aufschließen"
  verb_set: "{thing} auf {value} stellen"
  verb_create: "{thing} anlegen"
  verb_add: "{thing} hinzufügen"
  verb_save: "{thing} speichern"
  verb_update: "{thing} ändern"
  verb_delete: "{thing} löschen"
  verb_send: "{thing} senden"
  the_temperature: die Temperatur
  the_brightness: die Helligkeit
  the_volume: die Lautstärke
  the_position: die Position
  the_event: den Termin
  the_note: die Notiz
  the_task: die Aufgabe
  the_message: die Nachricht
  the_email: die E-Mail
  of: von {named}
  in_place: im Bereich {place}
  to_whom: an {whom}
  time_start: ab {time}
  time_end: bis {time}
  time_due: fällig {time}
  time_date: für {time}
  field_temperature: Temperatur
  field_brightness: Helligkeit
  field_color: Farbe
  field_subject: Betreff
  field_body: Text
  field_description: Beschreibung
  field_location: Ort

  unknown_outcome: >-
    Ich wollte {what}, aber {cause, select, silent {es kam keine Antwort} shutdown {Sayso wurde beendet}
    cancelled {es wurde abgebrochen} timeout {es hat zu lange gedauert} other {die Verbindung ist abgerissen}}, und ich
    weiß nicht, ob es geklappt hat.
  never_began: Es wurde abgebrochen, bevor es anfing.
  settle: Hat es geklappt, hat es nicht geklappt, oder soll ich es noch einmal versuchen?
  settle_last: Hat das Letzte geklappt, hat es nicht geklappt, oder soll ich es noch einmal versuchen?
  done: Das ist erledigt.
  beside_succeeded: "Ich habe „{action}“ über {owner} ausgeführt."
  beside_failed: "„{action}“ ist bei {owner} fehlgeschlagen."
  not_made: "Auch das hat gewartet und ist nicht erledigt: {what}."
  only_once: Dieses Ja gilt nur dieses eine Mal.
  declined: Okay, dann nicht.
  happened: Danke. Ich habe vermerkt, dass es geklappt hat.
  did_not_happen: Danke. Ich habe vermerkt, dass es nicht geklappt hat.
  answered: Diese Frage ist schon beantwortet, also habe ich nichts getan. Frag noch einmal, wenn du es noch willst.
  expired: Diese Frage ist abgelaufen, also habe ich nichts getan. Frag noch einmal, wenn du es noch willst.
  text_gone: Den Text dieser Anfrage habe ich nicht mehr, also habe ich nichts getan. Frag noch einmal, wenn du es noch willst.
  tool_gone: "Das ging nicht: {tool} ist so nicht mehr verfügbar."
