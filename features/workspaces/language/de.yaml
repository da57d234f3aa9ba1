replies:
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
