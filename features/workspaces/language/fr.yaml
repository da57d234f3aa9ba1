replies:
  shall_apply: appliquer {proposal}
  shall_undo: annuler {proposal}
  shall_discard: abandonner {proposal}
  proposal_unknown: une proposition que je ne trouve pas
  proposal_changes: les modifications de {folder}
  proposal_named: la proposition pour {folder}{isElsewhere, select, true { d'une autre conversation} other {}}, qui {wasUndone, select, true {a été annulée et } other {}}{changes}
  files_changed: modifie {files}
  files_added: ajoute {files}
  files_deleted: supprime {files}
  files: "{count, plural, one {# fichier} other {# fichiers}}"
