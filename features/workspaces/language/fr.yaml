rules:
  verb: |
    (applique[r|z]|accepte[r|z]) {verb=apply}
    réapplique[r|z] {verb=apply} {again=true}
    (annule[r|z]|défais|défaire) {verb=undo}
    (abandonne[r|z]|rejette|rejeter|refuse[r|z]) {verb=discard}
    (décris|résume|que contient) {verb=describe}
    (montre[r|z] [moi]|affiche[r|z]|[je veux|fais] voir) {verb=diff}
  the: (le|la|les|ce|cette|ces|ta|ton|tes) [dernier|dernière[s]]
  proposal: proposition|patch|correctif|diff|modifications proposées|modifications de fichiers
  where: (pour|dans|à|de|du|au) [mon|le] [<kind>] {folder:registered}

  kind: dossier|répertoire|projet|dépôt|repo
  kind_called: <kind> [nommé|appelé|de]
  inside: dans [mon|ma|mes|le|la]
  any_one: (un[e]|chaque|des) <word>
  own_folder: mon <kind>
  from_scratch: (écris|crée|fais|génère|je veux|besoin d') [moi] un [<word>] (script|programme|outil|utilitaire)
  points_back: ici|là bas|là dedans|(ce|même) <kind>
  existing: corrige|répare|échoue|cassé|refactorise|readme|faute[s]|coquille[s]|commit[s]|(mon|mes|le[s]|ce) (<kind>|code|test[s])
  unregistered: ((dans|de) mon|(dans le|du) {isPlace=true}) <kind> [nommé|appelé|de] !(actuel|courant|racine|nommé|appelé|de|et|qui|pour) {name:one_word}

sentences:
  list: |
    (liste|montre [moi]|affiche) [les|mes] propositions
    quelles propositions (y a t il|sont en attente)
    y a t il (des propositions|une proposition) [en attente]
  act: |
    [oui] <verb> [<the>] <proposal> {explicit=true} [<where>]
    [oui] <verb> (le|la|les|ça|cela|[<the>] (modification[s]|changement[s])) [<where>]
    [oui] applique[r|z] {verb=apply}
  by_digest: |
    [oui] <verb> [la] proposition {digest:anything}

replies:
  held_by_proposal: "une proposition pour {folder}, sous la forme {quoted}"
  held_by_workspace: "du travail non appliqué d'un espace de travail, sous la forme {quoted}"
  held_by_file: "ce que j'ai écrit dans {path}, dans le dossier {folder}"
  held_by_checkpoint: "le point de contrôle {name}"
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
  more_files: "{count, number} autres fichiers"
  it_changes: Elle {changes}.
  proposed: J'ai une proposition pour {folder}. {what} Dis « montre-moi le diff » pour la voir, ou « applique-la » pour faire le changement.
  left_out: J'ai laissé de côté {paths}.
  in_workspace: Tu trouveras {paths} dans l'espace de travail {id}.
  waiting: Une proposition pour {folder} est en attente{isOwn, select, true {} other { hors de cette conversation}}. {what}
  none: Il n'y a aucune proposition{isHere, select, true { dans cette conversation} other {}}.
  none_waiting: Aucune proposition n'est en attente{isHere, select, true { dans cette conversation} other {}}.
  none_applied: Aucune proposition n'a été appliquée{isHere, select, true { dans cette conversation} other {}}.
  elsewhere: >-
    Il y en a une ailleurs pour {folder}, qui {changes}. Si c'est celle-là, dis
    « {verb, select, apply {applique} undo {annule} discard {abandonne} describe {décris} other {montre}} la proposition pour {folder} ».
  no_single: Cela ne désigne pas une seule proposition.
  is_for: Cette proposition est pour {folder}.
  not_own: Cette proposition n'est pas de cette conversation. {tool} pose la question.
  described: >-
    La proposition pour {folder} est {state, select, pending {en attente} applied {appliquée} undone {annulée}
    replaced {remplacée} discarded {abandonnée} restore_failed {à moitié faite} other {en cours}}.
  diff: Les modifications pour {folder} sont à l'écran.
  diff_cut: "{count, plural, one {Une autre ligne est} other {# autres lignes sont}} sur la page Proposals."
  why_not: >-
    Cette proposition {state, select, pending {n'a pas été appliquée} applying {est en cours d'application}
    applied {a déjà été appliquée} undoing {est en cours d'annulation} undone {a déjà été annulée}
    replaced {a été remplacée par une autre} discarded {a été abandonnée} other {est restée à moitié faite}}.
  not_discardable: Cette proposition est {state, select, applied {appliquée} discarded {déjà abandonnée} other {en cours}}, il n'y a donc rien à abandonner.
  discarded: J'ai abandonné la proposition pour {folder}, qui {changes}.
  discarded_meanwhile: Cette proposition a été abandonnée, je n'ai donc rien changé.
  applied: "J'ai appliqué les modifications à {count, plural, one {un fichier} other {# fichiers}} de {folder}."
  undone: "C'est annulé. J'ai rétabli {count, plural, one {un fichier} other {# fichiers}} de {folder}."
  changed_nothing: Je n'ai rien changé. {reason}
  left_as_it_was: J'ai laissé {folder} tel quel. {cause}
  being_written: Une autre modification de {folder} est en cours d'écriture. Réessaie.
  changed_meanwhile: "{paths} {count, plural, one {a} other {ont}} changé dans le dossier entre-temps."
  folder_missing: "{root} n'existe plus, ou est devenu un lien."
  validator_passed: La validation a réussi.
  validator_failed: La validation a échoué avec le code de sortie {code}.
  validator_timed_out: La validation a pris trop de temps.
  no_validator: Aucun validateur n'est défini, rien n'a donc été vérifié.
  cannot_validate: Je ne peux pas valider {paths}, que le dossier ignore ou a modifié.
  not_in_private: Une conversation privée ne garde rien, je ne peux donc pas y travailler sur des fichiers.
  which_folder: Quel dossier, {folders} ?
  name_a_folder: De quel dossier parles-tu ?
  unregistered: >-
    Je n'ai pas de dossier nommé {name}. {hasAny, select, true {J'ai {folders}. } other {}}Un dossier s'ajoute sur la page
    Folders. Quel dossier dois-je utiliser ?
  in_copy: une copie de {folder}, pour une proposition
  in_own_workspace: l'espace de travail
  no_copy: un espace de travail sans dossier
  wrote: J'ai écrit {path} dans {place}.
  edited: J'ai modifié {path} dans {place}.
  moved: J'ai déplacé {path} vers {to} dans {place}.
  deleted: J'ai supprimé {path} dans {place}.
  no_change: Il n'y a aucune modification à proposer.
  found_files: "Il y a {total, plural, one {# fichier} other {# fichiers}} dans {place}.{isCut, select, true { Voici les {shown} les plus proches de la racine.} other {}}"
  matching: "Lignes trouvées : {more, select, true {plus de } other {}}{count}.{tooLarge, plural, =0 {} other { Fichiers trop volumineux : #.}}"
  read_page: J'ai lu {file}, {isPart, select, true {une partie de la ligne {line}} other {lignes {line} à {lastLine}}} sur {lines}{hasColumn, select, true {, depuis la colonne {column}} other {}}.
  read_on: Pour la suite, appelle file_read avec line {line}{isPart, select, true { et column {column}} other {}}.
  history: "J'ai lu un commit de {folder}.{withheld, plural, =0 {} other { Fichiers secrets ou ignorés omis : #.}}{over, plural, =0 {} other { Autres fichiers non affichés : #.}}"
  no_history: "Je ne peux pas lire l'historique Git de {folder} : {cause}"
  no_commit: "{folder} n'a pas ce commit."
