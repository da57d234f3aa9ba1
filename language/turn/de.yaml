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
