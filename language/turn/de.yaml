rules:
  pointing_back: es|das|dies|diese[r|s]|er|sie|ihn|ihm|ihr|ihnen|sein|dort|da|davon|dazu|damit|auch|noch~mal|wieder
  about_time: zeit|uhrzeit|uhr|timer|jetzt|stunde[n]|minute[n]|spät|früh|bis|abend|läuft

replies:
  not_done: "{began, select, true {Das konnte ich nicht abschließen} other {Das konnte ich nicht tun}}{explains, select, true {: {undone}} other {}}."
  out_of_time: Mir ist die Zeit ausgegangen
  cut_short: Die Antwort des Modells wurde abgeschnitten
  repeating: Das Modell hat sich ständig wiederholt
  too_many_steps: Es waren zu viele Schritte
  no_reply: Das Modell hat nicht geantwortet
  did_nothing: "Korrektur: Das habe ich nicht getan."
  did_part: "Korrektur: Ich habe nicht alles davon getan."
  not_finished: "Korrektur: Das ist noch nicht fertig."
  taking_a_while: Das dauert etwas. Ich sage Bescheid, wenn es fertig ist.
  downloading: Ich lade das Sprachmodell noch herunter und antworte, sobald es da ist.
  finished: Das ist fertig.
  cap_used_up: Das heutige Limit von {cap, number} Tokens ist aufgebraucht. Warte bis Mitternacht oder erhöhe es unter „Settings“.
  model_too_slow: Das Modell {model} hat seine Antwort nicht rechtzeitig beendet. Prüfe, ob es läuft, oder erhöhe die Frist unter „Settings“.
  busy: Sayso ist mit {count} Anfragen beschäftigt. Versuch es gleich noch einmal.
  too_many_waiting: In diesem Gespräch warten {count} Anfragen. Versuch es später noch einmal.
  shutting_down: Sayso wird gerade beendet. Schick die Anfrage gleich noch einmal.
  left_for_later: Sayso wird gerade beendet. Die Anfrage ist gespeichert und wird beim nächsten Start oder auf einem anderen Host fortgesetzt.
  stopped_after_answer: Sayso hat deine Antwort gespeichert, wurde aber vor dem Ausführen beendet. Frag noch einmal, wenn du es noch möchtest.
  stopped_after_press: Sayso wurde beendet, bevor es das ausführen konnte. Drück noch einmal darauf.
  cannot_go_on: "Sayso wurde beendet, bevor diese Anfrage fertig war, und kann sie nicht fortsetzen: {why}. Ihre Belege zeigen, was erledigt wurde."
  text_not_stored: Ihr Text ist nicht gespeichert
  interrupted_often: Sie wurde {count}-mal unterbrochen
  other_model: Sie wurde mit anderen Modelleinstellungen gestellt, als dieser Host hat
  only_for_owner: "Dieses Gerät darf nur sprechen, deshalb geht das hier nicht."
  not_granted: "Dieses Gerät darf {grant, select, locks {keine Schlösser und Alarmanlagen nutzen und keine Türen öffnen} calendars {die Kalender nicht nutzen} mail {keine E-Mails nutzen} folders {die Ordner nicht nutzen} codex {Codex nicht nutzen} memories {keine persönlichen Erinnerungen nutzen} forgetting {mich nichts vergessen lassen} servers {keine verbundenen Server nutzen} other {keine Stores nutzen}}. Der Besitzer kann es in den Einstellungen unter Devices erlauben."
