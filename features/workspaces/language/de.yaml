rules:
  verb: |
    (übernimm|übernehme|akzeptiere) {verb=apply}
    (verwirf|verwerfe) {verb=discard}
    (beschreib[e]|was (steht|ist) in) {verb=describe}
    (zeig[e] [mir]) {verb=diff}
  verb_last: |
    (übernehmen|anwenden|akzeptieren) {verb=apply}
    rückgängig [machen] {verb=undo}
    (verwerfen|ablehnen) {verb=discard}
    (zeigen|anzeigen) {verb=diff}
  the: (den|die|das|dem|der|diesen|diese|deinen|deine) [letzte[n]]
  proposal: vorschlag|patch|diff|vorgeschlagene[n] änderung[en]|dateiänderung[en]
  where: (für|in|im|an|von) [meine[m|n]|den|dem] [<kind>] {folder:registered} [<kind>]
  object: |
    [<the>] <proposal> {explicit=true} [<where>]
    (es|das|ihn|sie|[<the>] änderung[en]) [<where>]

  kind: ordner|verzeichnis|projekt|repo|repository
  kind_called: <kind> [namens]
  inside: (in|im) [meinem|meiner|meinen|dem|der|den]
  any_one: (ein[e|en]|jede[n|s]|weitere[n]) <word>
  own_folder: mein[em|en] <kind>
  from_scratch: (schreib[e]|erstell[e]|bau[e]|mach[e]|brauche) [mir] ein [<word>] [<word>] (skript|script|programm|werkzeug|tool)
  points_back: dort|hier|(diesem|diesen|selben|gleichen) <kind>
  existing: behebe|repariere|korrigiere|kaputt|readme|tippfehler|commit[s]|(mein[em|en|e]|de[m|n|r]|diese[m|n]) (<kind>|code|test[s])
  unregistered: |
    (in (meinem|unserem)|(im|in dem) {isPlace=true}) <kind> [namens] {name:one_word} !(<kind>)
    (in (meinem|unserem)|im {isPlace=true}) !(selben|gleichen|aktuellen|ganzen|neuen) {name}~<kind>

sentences:
  list: |
    (zeig[e] [mir]|liste) [die|meine|alle] vorschläge [auf]
    welche vorschläge (gibt es|warten|sind offen)
    gibt es [offene] vorschläge
  act: |
    [ja] <verb> <object> [an]
    [ja] wende <object> [(erneut|wieder) {again=true}] an {verb=apply}
    [ja] (mach[e] <object> rückgängig|nimm <object> zurück) {verb=undo}
    [ja] <object> <verb_last>
    [ja] (übernehmen|anwenden) {verb=apply}
  by_digest: |
    [ja] <verb> [den] vorschlag {digest:anything}

replies:
  held_by_proposal: "einem Vorschlag für {folder}, als {quoted}"
  held_by_workspace: "nicht übernommener Arbeit in einem Arbeitsbereich, als {quoted}"
  held_by_file: "was ich im Ordner {folder} in {path} geschrieben habe"
  held_by_checkpoint: "der Checkpoint {name}"
  shall_apply: "{proposal} übernehmen"
  shall_undo: "{proposal} rückgängig machen"
  shall_discard: "{proposal} verwerfen"
  proposal_unknown: einen Vorschlag, den ich nicht finde,
  proposal_changes: die Änderungen an {folder}
  proposal_named: den Vorschlag für {folder}{isElsewhere, select, true { aus einem anderen Gespräch} other {}}, der {wasUndone, select, true {zurückgenommen wurde und } other {}}{changes},
  files_changed: "{files} ändert"
  files_added: "{files} hinzufügt"
  files_deleted: "{files} löscht"
  files: "{count, plural, one {# Datei} other {# Dateien}}"
  more_files: "{count, number} weitere Dateien"
  it_changes: Es ist einer, der {changes}.
  proposed: Ich habe einen Vorschlag für {folder}. {what} Sag „zeig mir den Diff“, um ihn zu sehen, oder „übernimm ihn“.
  left_out: Ich habe {paths} ausgelassen.
  in_workspace: Du findest {paths} im Arbeitsbereich {id}.
  waiting: Ein Vorschlag für {folder} wartet{isOwn, select, true {} other { außerhalb dieses Gesprächs}}. {what}
  none: Es gibt{isHere, select, true { in diesem Gespräch} other {}} keinen Vorschlag.
  none_waiting: Es wartet{isHere, select, true { in diesem Gespräch} other {}} kein Vorschlag.
  none_applied: Es wurde{isHere, select, true { in diesem Gespräch} other {}} kein Vorschlag übernommen.
  elsewhere: >-
    Anderswo gibt es einen für {folder}, der {changes}. Wenn du den meinst, sag „den Vorschlag für {folder}
    {verb, select, apply {übernehmen} undo {rückgängig machen} discard {verwerfen} other {anzeigen}}“.
  no_single: Das bezeichnet keinen einzelnen Vorschlag.
  is_for: Dieser Vorschlag ist für {folder}.
  not_own: Dieser Vorschlag gehört nicht zu diesem Gespräch. {tool} fragt danach.
  described: >-
    Der Vorschlag für {folder} ist {state, select, pending {offen} applied {übernommen} undone {zurückgenommen}
    replaced {ersetzt} discarded {verworfen} restore_failed {halb ausgeführt} other {in Arbeit}}.
  diff: Die Änderungen für {folder} stehen auf dem Bildschirm.
  diff_cut: "{count, plural, one {Eine weitere Zeile steht} other {# weitere Zeilen stehen}} auf der Seite „Proposals“."
  why_not: >-
    Dieser Vorschlag {state, select, pending {wurde nicht übernommen} applying {wird gerade übernommen}
    applied {wurde schon übernommen} undoing {wird gerade zurückgenommen} undone {wurde schon zurückgenommen}
    replaced {wurde durch einen späteren ersetzt} discarded {wurde verworfen} other {blieb halb ausgeführt}}.
  not_discardable: Dieser Vorschlag ist {state, select, applied {übernommen} discarded {schon verworfen} other {in Arbeit}}, also gibt es nichts zu verwerfen.
  discarded: Ich habe den Vorschlag für {folder} verworfen, der {changes}.
  discarded_meanwhile: Dieser Vorschlag wurde verworfen, daher habe ich nichts geändert.
  applied: "Ich habe die Änderungen an {count, plural, one {einer Datei} other {# Dateien}} in {folder} übernommen."
  undone: "Rückgängig gemacht. Ich habe {count, plural, one {eine Datei} other {# Dateien}} in {folder} wiederhergestellt."
  changed_nothing: Ich habe nichts geändert. {reason}
  left_as_it_was: Ich habe {folder} gelassen, wie es war. {cause}
  being_written: Gerade wird eine andere Änderung in {folder} geschrieben. Versuch es noch einmal.
  changed_meanwhile: "{paths} {count, plural, one {hat} other {haben}} sich inzwischen im Ordner geändert."
  folder_missing: "{root} fehlt oder ist jetzt ein Link."
  validator_passed: Die Prüfung wurde bestanden.
  validator_failed: Die Prüfung ist mit Exit-Code {code} fehlgeschlagen.
  validator_timed_out: Die Prüfung hat zu lange gedauert.
  no_validator: Es ist keine Prüfung eingerichtet, also wurde nichts geprüft.
  cannot_validate: Ich kann {paths} nicht prüfen, weil der Ordner das ignoriert oder geändert hat.
  not_in_private: Ein privates Gespräch speichert nichts, daher kann ich darin nicht an Dateien arbeiten.
  which_folder: Welcher Ordner, {folders}?
  name_a_folder: Welchen Ordner meinst du?
  unregistered: >-
    Ich habe keinen Ordner namens {name}. {hasAny, select, true {Ich habe {folders}. } other {}}Ein Ordner wird auf der Seite
    „Folders“ hinzugefügt. Welchen Ordner soll ich nehmen?
  in_copy: in einer Kopie von {folder} für einen Vorschlag
  in_own_workspace: im Arbeitsbereich
  no_copy: einem Arbeitsbereich ohne Ordner
  wrote: "{path} {place} geschrieben."
  edited: "{path} {place} bearbeitet."
  moved: "{path} {place} nach {to} verschoben."
  deleted: "{path} {place} gelöscht."
  no_change: Es gibt keine Änderung vorzuschlagen.
  found_files: "{total, plural, one {Eine Datei} other {# Dateien}} in {place} gefunden.{isCut, select, true { Das sind die obersten {shown}.} other {}}"
  matching: "Passende Zeilen: {more, select, true {mehr als } other {}}{count}.{tooLarge, plural, =0 {} other { Zu große Dateien: #.}}"
  read_page: "{file} gelesen, {isPart, select, true {ein Teil von Zeile {line}} other {Zeilen {line} bis {lastLine}}} von {lines}{hasColumn, select, true {, ab Spalte {column}} other {}}."
  read_on: Für mehr file_read mit line {line}{isPart, select, true { und column {column}} other {}} aufrufen.
  history: "Einen Commit von {folder} gelesen.{withheld, plural, =0 {} other { Geheime oder ignorierte Dateien ausgelassen: #.}}{over, plural, =0 {} other { Weitere nicht gezeigte Dateien: #.}}"
  no_history: "Ich kann den Git-Verlauf von {folder} nicht lesen: {cause}"
  no_commit: "{folder} hat keinen solchen Commit."
