replies:
  shall_apply: apply {proposal}
  shall_undo: undo {proposal}
  shall_discard: discard {proposal}
  proposal_unknown: a proposal that I cannot find
  proposal_changes: the changes to {folder}
  proposal_named: the proposal for {folder}{isElsewhere, select, true { from another conversation} other {}}, which {wasUndone, select, true {was undone, and } other {}}{changes}
  files_changed: changes {files}
  files_added: adds {files}
  files_deleted: deletes {files}
  files: "{count, plural, one {# file} other {# files}}"
