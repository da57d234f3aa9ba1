rules:
  work: (der|die|den|dem|mein[e|en|em|er]) [hintergrund~](arbeit|aufgabe|auftrag|job|anfrage) [im hintergrund]
  it: <work>|(es|das) {vague=true}
  done: fertig|erledigt|so~weit

sentences:
  status: |
    wie (läuft|weit ist) <it>
    wie (steht es|läuft es|weit bist du) mit <work>
    ist <it> [schon] <done>
    (bist du [schon] (fertig|so~weit)|wie weit bist du|wie läuft's|arbeitest du noch [daran|dran]) {vague=true}
    woran arbeitest du [gerade]
    (was läuft [gerade|noch]|läuft noch [et]was) im hintergrund
    (gibt es [schon] (fortschritte|neuigkeiten)|status) {vague=true}
  cancel: |
    (brich <it> ab|(stopp[e]|beende) <it>|<it> (abbrechen|stoppen|beenden))
    (abbrechen|abbruch|brich ab) {vague=true}
    hör[e] auf [daran] zu arbeiten

replies:
  shall_cancel: die Arbeit im Hintergrund abbrechen
  request: „{request}“
  private_request: etwas Privatem
  working: Ich arbeite noch an {request}, bisher {age}.
  idle: Im Hintergrund läuft nichts.
  none_here: Aus diesem Gespräch läuft nichts im Hintergrund.
  cancelled: Ich habe die Arbeit an {request} abgebrochen. Eine Änderung, die schon lief, kann trotzdem erfolgt sein.
