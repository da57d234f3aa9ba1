rules:
  my_files: |
    [such[e] in|durchsuche|laut] (mein|unser)[e|en|em|er] (notiz[en]|dokument[e|en]|datei[en]|ordner[n]|unterlagen|tabelle[n]) [nach [dem wort]]
  denial: nicht[s]|kein[e|en|er]

replies:
  no_folders: Ich habe keine Dateien zum Nachsehen. Füge auf der Seite „Folders“ einen Ordner hinzu, oder ziehe eine Datei in das Gespräch.
  lost: Ich kann den Ordner {name} unter {path} nicht lesen. Wenn er verschoben wurde, füge ihn neu hinzu.
  unreadable: Ich konnte {files} nicht lesen.
  more_files: "{count, plural, one {eine weitere Datei} other {# weitere Dateien}}"
  cause: >-
    {key, select, encrypted {verschlüsselt} scanned {gescannt} partly_scanned {teilweise gescannt} damaged {beschädigt}
    oversized {zu groß} unsupported_format {Format nicht unterstützt} unknown_encoding {unbekannte Kodierung}
    ambiguous_code_page {kein UTF-8, und die Codepage kann polnisch, russisch oder eine andere sein; speichere die Datei als UTF-8}
    unreadable {nicht lesbar} index_full {Index voll} other {{cause}}}
  meaning_pending: Ich habe nur nach Wörtern gesucht, weil der Bedeutungsindex noch entsteht. Frag gleich noch einmal.
  meaning_off: Ich habe nur nach Wörtern gesucht, weil das Embedding-Modell fehlt. `sayso doctor --fetch` lädt es.
  nearest: "{count, plural, =0 {Keine Stelle passt dazu.} other {Die ähnlichsten Stellen, die es vielleicht nicht beantworten.}}"
  read: "{parts, plural, one {{file} gelesen.} other {Teil {part} von {parts} aus {file} gelesen.}}"
  read_in_part: Ich habe nur einen Teil von {file} gelesen.
  no_such_part: "{file} hat {parts, plural, =0 {keinen Text} one {nur einen Teil} other {nur # Teile}}."
  no_such_file: Keine Datei heißt {file}.
  several_files: Das könnte {files} sein.
  no_such_folder: Kein Ordner heißt {folder}, daher sind das alle Dateien.
  listed: "{total, plural, one {Eine Datei} other {# Dateien}}."
  listed_some: Ich habe nur {count} der {total} Dateien angesehen.
  listed_starts: Von {cut, plural, one {einer Datei} other {# Dateien}} habe ich nur den Anfang gelesen.
  sources: "{count, plural, one {Quelle} other {Quellen}}: {sources}."
  file_says: "In {source} steht: „{quote}“"
  on_screen: Die Stelle aus {source} steht auf dem Bildschirm.
  own_words: "{count, plural, one {Diese Formulierung stammt} other {Diese Formulierungen stammen}} von mir, nicht aus deinen Dateien: {words}."
  unsupported: Ich kann in deinen Dateien keinen Satz zeigen, der das belegt.
  changed: "{path} hat sich beim Lesen geändert. Frag mich bitte noch einmal."
