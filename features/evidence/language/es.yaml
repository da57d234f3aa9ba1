rules:
  my_files: |
    [busca en|según] (mi[s]|nuestr(o|a)[s]) (nota[s]|documento[s]|archivo[s]|carpeta[s]|papeles|apuntes|hoja[s] de cálculo) [la palabra]
  denial: no|nada|ningún|ninguna

replies:
  no_folders: No tengo archivos donde buscar. Añade una carpeta en la página Folders, o suelta un archivo en la conversación.
  lost: No puedo leer la carpeta {name} en {path}. Si se ha movido, vuelve a añadirla.
  unreadable: No pude leer {files}.
  more_files: "{count, plural, one {un archivo más} other {# archivos más}}"
  cause: >-
    {key, select, encrypted {cifrado} scanned {escaneado} partly_scanned {escaneado en parte} damaged {dañado}
    oversized {demasiado grande} unsupported_format {formato no admitido} unknown_encoding {codificación desconocida}
    ambiguous_code_page {no es UTF-8 y su página de códigos puede ser polaca, rusa u otra; guárdalo como UTF-8}
    unreadable {ilegible} index_full {índice lleno} other {{cause}}}
  meaning_pending: He buscado solo por palabras, porque el índice de significados aún se está creando. Pregunta de nuevo en un momento.
  meaning_off: He buscado solo por palabras, porque falta el modelo de embeddings. `sayso doctor --fetch` lo descarga.
  nearest: "{count, plural, =0 {Ningún pasaje se acerca a eso.} other {Los pasajes más cercanos, que quizá no lo respondan.}}"
  read: "{parts, plural, one {He leído {file}.} other {He leído la parte {part} de {parts} de {file}.}}"
  read_in_part: Solo he leído una parte de {file}.
  no_such_part: "{file} {parts, plural, =0 {no tiene texto} one {solo tiene una parte} other {solo tiene # partes}}."
  no_such_file: Ningún archivo se llama {file}.
  several_files: Podría ser {files}.
  no_such_folder: Ninguna carpeta se llama {folder}, así que estos son todos los archivos.
  listed: "{total, plural, one {Un archivo} other {# archivos}}."
  listed_some: Solo he mirado {count} de los {total} archivos.
  listed_starts: Solo he leído el principio de {cut, plural, one {un archivo} other {# archivos}}.
  sources: "{count, plural, one {Fuente} other {Fuentes}}: {sources}."
  file_says: "{source} dice: «{quote}»"
  on_screen: El pasaje de {source} está en la pantalla.
  own_words: "{count, plural, one {Esta frase es mía y no está} other {Estas frases son mías y no están}} en tus archivos: {words}."
  unsupported: No puedo señalar ninguna frase de tus archivos que lo diga.
  changed: "{path} cambió mientras lo leía, así que pregúntame de nuevo."
