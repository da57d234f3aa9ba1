rules:
  my_files: |
    [cherche dans|selon|d'après] (mes|mon|nos|notre) (note[s]|document[s]|fichier[s]|dossier[s]|papiers|tableur[s]) [le mot]
  denial: pas|rien|aucun[e]

replies:
  no_folders: Je n'ai aucun fichier où chercher. Ajoute un dossier sur la page Folders, ou dépose un fichier dans la conversation.
  lost: Je ne peux pas lire le dossier {name} à l'emplacement {path}. S'il a été déplacé, ajoute-le de nouveau.
  unreadable: Je n'ai pas pu lire {files}.
  more_files: "{count, plural, one {un autre fichier} other {# autres fichiers}}"
  cause: >-
    {key, select, encrypted {chiffré} scanned {numérisé} partly_scanned {en partie numérisé} damaged {endommagé}
    oversized {trop volumineux} unsupported_format {format non pris en charge} unknown_encoding {encodage inconnu}
    ambiguous_code_page {pas en UTF-8, et sa page de codes peut être polonaise, russe ou autre ; enregistre-le en UTF-8}
    unreadable {illisible} index_full {index plein} other {{cause}}}
  meaning_pending: J'ai cherché par mots seulement, car l'index du sens est encore en préparation. Redemande dans un instant.
  meaning_off: J'ai cherché par mots seulement, car le modèle d'embeddings manque. `sayso doctor --fetch` le télécharge.
  nearest: "{count, plural, =0 {Aucun passage ne s'en approche.} other {Les passages les plus proches, qui n'y répondent peut-être pas.}}"
  read: "{parts, plural, one {J'ai lu {file}.} other {J'ai lu la partie {part} sur {parts} de {file}.}}"
  read_in_part: Je n'ai lu qu'une partie de {file}.
  no_such_part: "{file} {parts, plural, =0 {n'a pas de texte} one {n'a qu'une partie} other {n'a que # parties}}."
  no_such_file: Aucun fichier ne s'appelle {file}.
  several_files: Cela peut être {files}.
  no_such_folder: Aucun dossier ne s'appelle {folder}, voici donc tous les fichiers.
  listed: "{total, plural, =0 {Aucun fichier} one {Un fichier} other {# fichiers}}."
  listed_some: Je n'ai regardé que {count} des {total} fichiers.
  listed_starts: "Je n'ai lu que le début {cut, plural, one {d'un fichier} other {de # fichiers}}."
  sources: "{count, plural, one {Source} other {Sources}} : {sources}."
  file_says: "{source} dit : « {quote} »"
  on_screen: Le passage de {source} est à l'écran.
  own_words: "{count, plural, one {Cette formulation est de moi et ne figure pas} other {Ces formulations sont de moi et ne figurent pas}} dans tes fichiers : {words}."
  unsupported: Je ne peux indiquer aucune phrase de tes fichiers qui le dise.
  changed: "{path} a changé pendant ma lecture, alors redemande-moi."
