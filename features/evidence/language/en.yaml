rules:
  my_files: |
    [(search|check|look) [in|through]|according to] (my|our) (note[s]|document[s]|doc[s]|file[s]|folder[s]|papers|paperwork|records|[spread]sheet[s]|pdf[s]) [say|for [the (word|phrase)]]
  denial: no|not|nothing|none|cannot|unable|don't|doesn't|didn't|can't|couldn't|isn't|aren't|wasn't

replies:
  no_folders: I have no files to look in. Add a folder on the panel's Folders page, or drop a file on the conversation.
  lost: I can't read the folder {name} at {path}. If it has moved, add it again.
  unreadable: I could not read {files}.
  more_files: "{count, plural, one {one more file} other {# more files}}"
  cause: >-
    {key, select, ambiguous_code_page {it is not UTF-8 and could be in a Polish, Russian or other code page, so save it as UTF-8}
    other {{cause}}}
  meaning_pending: I searched by words alone, because the index of meanings is still being made. Ask again in a moment.
  meaning_off: I searched by words alone, because the embedding model is not here. `sayso doctor --fetch` gets it.
  nearest: "{count, plural, =0 {No passage is near to that.} other {The nearest passages, which may not answer it.}}"
  read: "{parts, plural, one {Read {file}.} other {Read part {part} of {parts} of {file}.}}"
  read_in_part: I read only part of {file}.
  no_such_part: "{file} has {parts, plural, =0 {no text} one {only one part} other {only # parts}}."
  no_such_file: No file is called {file}.
  several_files: That could be {files}.
  no_such_folder: No folder is called {folder}, so these are all the files.
  listed: "{total, plural, one {One file} other {# files}}."
  listed_some: I looked at only {count} of the {total} files.
  listed_starts: I read only the start of {cut, plural, one {one file} other {# files}}.
  sources: "{count, plural, one {Source} other {Sources}}: {sources}."
  file_says: "{source} says: “{quote}”"
  on_screen: The passage from {source} is on the screen.
  own_words: "{count, plural, one {This wording is} other {These wordings are}} my own, and not in your files: {words}."
  unsupported: I can't point to a sentence in your files that says so.
  changed: "{path} changed while I was reading it, so ask me again."
