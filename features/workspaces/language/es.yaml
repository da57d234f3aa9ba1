replies:
  shall_apply: aplicar {proposal}
  shall_undo: deshacer {proposal}
  shall_discard: descartar {proposal}
  proposal_unknown: una propuesta que no encuentro
  proposal_changes: los cambios en {folder}
  proposal_named: la propuesta para {folder}{isElsewhere, select, true { de otra conversación} other {}}, que {wasUndone, select, true {se deshizo y } other {}}{changes}
  files_changed: cambia {files}
  files_added: añade {files}
  files_deleted: borra {files}
  files: "{count, plural, one {# archivo} other {# archivos}}"
