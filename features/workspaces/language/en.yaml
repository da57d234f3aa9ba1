rules:
  verb: |
    (apply|accept) {verb=apply}
    re~apply {verb=apply} {again=true}
    (undo|revert|roll back) {verb=undo}
    (discard|reject|throw away) {verb=discard}
    (describe|summarise|summarize|<what_is> in) {verb=describe}
    (show [me]|display|let me see|can i see|[<want_to>] (see|view)) {verb=diff}
  the: (the|that|this|those|these|your|my) [last|latest]
  proposal: proposal|patch|diff|proposed change[s]|file change[s]
  where: (to|in|for|of) [my|the] {folder:registered} [<kind>]

  # How a request for work names its folder.
  kind: folder|directory|project|repo|repository|codebase
  kind_called: <kind> [called]
  inside: in [my|the|our]
  any_one: (a|an|another|each|every|some|more) <word>
  own_folder: my <kind>
  from_scratch: (write|create|make|build|generate|need|want) [me] (a|an) [<word>] [<word>] [<word>] (script|program|tool|utility)
  points_back: there|here|(that|this|same) <kind>
  existing: fix|failing|broken|refactor|readme|typo[s]|commit[s]|(my|the|this|our) (<kind>|code|test[s])
  unregistered: (in|of) (my|our|the {isPlace=true}) !(same|current|whole|root|new|top) {name} <kind>

sentences:
  list: |
    (list|show [me]) [the|my] proposals
    (what|which) proposals are (there|waiting|pending)
    [are there|is there] any proposal[s] [waiting|pending]
  act: |
    [yes] <verb> [<the>] <proposal> {explicit=true} [<where>]
    [yes] <verb> [it|that|this|them|those|[<the>] (change[s]|edit[s]|fix)] [<where>]
    (roll|change) (it|that|them) back {verb=undo}
    throw (it|that|them) away {verb=discard}
  by_digest: |
    [yes] <verb> [[the] proposal] {digest:anything}

replies:
  held_by_proposal: "a proposal for {folder}, as {quoted}"
  held_by_workspace: "unapplied work in a workspace, as {quoted}"
  held_by_file: "what I wrote to {path} in the folder {folder}"
  held_by_checkpoint: "the checkpoint {name}"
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
  more_files: "{count, number} more files"
  it_changes: It {changes}.
  proposed: I have a proposal for {folder}. {what} Say "show me the diff" to see it, or "apply it" to make the change.
  left_out: I left out {paths}.
  in_workspace: You'll find {paths} in workspace {id}.
  waiting: A proposal for {folder} is waiting{isOwn, select, true {} other { outside this conversation}}. {what}
  none: There is no proposal{isHere, select, true { in this conversation} other {}}.
  none_waiting: No proposal is waiting{isHere, select, true { in this conversation} other {}}.
  none_applied: No proposal has been applied{isHere, select, true { in this conversation} other {}}.
  elsewhere: >-
    Elsewhere there is one for {folder}, which {changes}. If you mean that, say
    "{verb, select, diff {show} other {{verb}}} the proposal for {folder}".
  no_single: That names no single proposal.
  is_for: That proposal is for {folder}.
  not_own: That proposal is not this conversation's. {tool} asks the user about it.
  described: The proposal for {folder} is {state, select, restore_failed {half made} other {{state}}}.
  diff: The changes for {folder} are on the screen.
  diff_cut: "{count, plural, one {One more line is} other {# more lines are}} on the Proposals page."
  why_not: >-
    That proposal {state, select, pending {has not been applied} applying {is being applied} applied {has been applied already}
    undoing {is being undone} undone {has been undone already} replaced {was replaced by a later one} discarded {was discarded}
    other {was left half made}}.
  not_discardable: That proposal is {state}, so there is nothing to discard.
  discarded: Discarded the proposal for {folder}, which {changes}.
  discarded_meanwhile: That proposal was discarded, so I changed nothing.
  applied: "Applied the changes to {count, plural, one {# file} other {# files}} in {folder}."
  undone: "Undone. I put back {count, plural, one {# file} other {# files}} in {folder}."
  changed_nothing: I changed nothing. {reason}
  left_as_it_was: I left {folder} as it was. {cause}
  being_written: Another change to {folder} is being written. Try again.
  changed_meanwhile: "{paths} {count, plural, one {has} other {have}} changed in the folder meanwhile."
  folder_missing: "{root} is missing, or has become a link."
  validator_passed: The validator passed.
  validator_failed: The validator failed with exit code {code}.
  validator_timed_out: The validator ran out of time.
  no_validator: No validator is set, so nothing was checked.
  cannot_validate: I cannot validate {paths}, which the folder ignores or has changed.
  not_in_private: A private conversation keeps nothing on disk, so I cannot work on files in it. Ask in another one.
  which_folder: Which folder, {folders}?
  name_a_folder: Which folder do you mean?
  unregistered: >-
    I have no folder called {name}. {hasAny, select, true {I have {folders}. } other {}}A folder is added on the Folders
    page. Which folder shall I use?
  in_copy: a copy of {folder}, for a proposal
  in_own_workspace: the workspace
  no_copy: a workspace that is no copy of a folder
  wrote: Wrote {path} in {place}.
  edited: Edited {path} in {place}.
  moved: Moved {path} to {to} in {place}.
  deleted: Deleted {path} in {place}.
  no_change: There is no change to propose.
  found_files: "Found {total, plural, one {# file} other {# files}} in {place}.{isCut, select, true { These are the {shown} nearest the top.} other {}}"
  matching: "Matching lines: {more, select, true {more than } other {}}{count}.{tooLarge, plural, =0 {} one { Too large to search: # file.} other { Too large to search: # files.}}"
  read_page: Read {file}, {isPart, select, true {a part of line {line}} other {lines {line} to {lastLine}}} of {lines}{hasColumn, select, true {, from column {column}} other {}}.
  read_on: For more, call file_read with line {line}{isPart, select, true { and column {column}} other {}}.
  history: "Read a commit of {folder}.{withheld, plural, =0 {} other { Secret or ignored files left out: #.}}{over, plural, =0 {} other { Further files not shown: #.}}"
  no_history: "I cannot read the Git history of {folder}: {cause}"
  no_commit: "{folder} has no such commit."
