sentences:
  check: |
    [est-ce (que|qu')] <is_there> [de|des|du|un|d'] <mails> <criteria>
    combien (de|d') <mails> (ai-je|j'ai|est-ce que j'ai) [reçu[s]] <criteria>
    j'ai combien (de|d') <mails> <criteria>
    (<show>|<wish> (voir|consulter)) [tous] (mes|les|mon|le) [derniers] <mails> <criteria>
    (<show>|qu'y a-t-il dans) ma (boîte (de réception|mail)|messagerie)
    cherche[r] {about:topic} dans mes <mail>
    (de|du) (nouveau[x]) <mail> {unread=true}
    [est-ce (que|qu')] {from:party} (m'|nous) (a|ont) [t-il|t-elle|ils|elles] écrit [<about>] [{when:period_words}]
    [est-ce que] !(!(<determiner>)) {from:party} (a|ont) [t-il|t-elle|ils|elles] écrit [<about>] [{when:period_words}]
    qui m'a écrit [{when:period_words}]
  read: |
    <read> (le|l'|mon|ce|cet) <which_mail>
    <read> (le|l'|mon|les) [<newest>] <mails> (<from> [<about>]|<about>)
    <read> (mes|les|le) (nouveau[x] (<mail>|message[s])|(<mail>|message[s]) non lu[s]) {unread=true}
    que (dit|contient) (le|l') <which_mail> [<from>]
    (((lis|lisez|ouvre)-le [moi]|le lire)|<read> <which_one>|que dit-il|qu'est-ce qu'il dit) {near=true}
    [et] <which_one> {near=true}
    (<read>|que (dit|contient)) (la|le) <attachment> {near=true}
    (que (veut|voulait) !(dire) {from:party}|<read> celui <from>) {near=true}
  go_on: continue[z] [de lire|la lecture]|[lis] la suite
  further: "cherche (plus loin|encore|dans le reste)|continue (à|de) chercher"
  mark: |
    (marque[r|z] (le|l'|ce|cet) <which_mail>|(marque[z]-le|le marquer|marque[r] <which_one>) {near=true}) comme {as:state}
    (marque[z]-les|les marquer) [tous] comme {as:state} {listed=true} {near=true}
    marque[r|z] tous (mes|les) (<mail>|messages) comme {as:state} {all=true}
  address: |
    (quelle est|donne-moi) l'adresse <mail> (de|d'|du) {name:party}
  write: |
    [<wish>] <compose> un [nouveau|nouvel|petit] <mail> [(à|au|pour) {to:party} [<subject>] [<text>]]
    [<wish>] <compose> (à|au) {to:party} un <mail> [<subject>] [<text>]
  reply: |
    [<wish>] <answer> (au|à (l'|ce|cet|mon)) <which_mail> [<from>] [<text>|<with_text>]
    [<wish>] <answer> [lui|leur|à tous {all=true}|au <place>] [<text>|<with_text>] {near=true}
    [<wish>] <answer> à !(tous) {from:party} [<text>] {near=true}
    (dis|dites) (lui|leur) (que|qu') {text:dictation} {near=true}
  send_draft: |
    (envoie|envoyer|envoyez) (le|mon) brouillon
    ((envoie|envoyez)-le|l'envoyer) {near=true}
  discard: (supprime|efface)[r|z] (le|mon) brouillon

answers:
  mail_to: "[à|au|pour] {to:party}"
  mail_address: "[c'est|l'adresse est] {to:party}"
  mail_text: "{text:dictation}"

rules:
  mail: e~mail[s]|mail[s]|courriel[s]|courrier [électronique]
  mails: (nouve(au|aux|l) (<mail>|message[s])|(<mail>|message[s]) non lu[s]) {unread=true}|<mail>
  is_there: (j'ai|ai-je|on a) [reçu]|[il] y a [t-il]
  show: (montre|affiche|vérifie|consulte|relève|regarde|cherche)[r|z] [moi]
  from: (de|d'|du) {from:party}
  about: (sur|concernant|(au sujet|à propos) (de|d'|du|des)) {about:topic}
  criteria: "[<from>] [<about>] [{when:period_words}]"
  read: (lis|lisez) [moi]|[me] lire|ouvre|ouvrir
  newest: dernier {latest=true}
  place: "{number:ordinal}|(suivant|prochain) {step=1}|précédent {step=-1}"
  which_mail: "[<place>|<newest>] <mail>|<mail> (suivant {step=1}|précédent {step=-1})"
  which_one: "le (<place>|dernier {number=-1}) [message]|[message] suivant {step=1}"
  attachment: "(pièce jointe|pdf) {attachment=true}|{attachment:ordinal} pièce jointe"
  state: |
    lu[s] => read
    non lu[s] => unread
  compose: envoie|envoyer|envoyez|écris|écrire|écrivez|(rédige[r|z]|prépare[r|z]) {draft=true}
  answer: réponds|répondre|répondez|(rédige|prépare)[r] une réponse {draft=true}
  subject: avec (l'objet|pour objet) {subject:topic}
  saying: "[en] disant|pour [lui|leur] dire|qui dit|(avec|et) le (texte|message)"
  text: (<saying> (que|qu'|!(que|qu'))|<colon>) {text:dictation}
  with_text: (que|qu'|par) {text:dictation}

  period_words: <period>
  period: |
    (dans|depuis) la dernière heure {seconds=3600}
    depuis {seconds:duration}
    [de|d'] {day:days}
    depuis ({day:days} [[à] {clock}]|{clock}) {onwards=true}
  not_party: <saying>|depuis|sur|concernant|au sujet|à propos|avec|que|qu'|est-ce|m'|nous|écrit|<mail> !(point|<dot>)
  not_topic: <saying>|<period>
  further_request: (et|puis) (mets|ajoute|rappelle-moi|allume|éteins|marque)
  determiner: le|la|l'|les|mon|ma|mes|notre|nos
  within_name: de|du|d'
  title: monsieur|madame|m|mme|dr
  myself: moi [même]
  and: et
  address_sign: |
    arobase|at => at
    point => dot
    tiret => dash
  marking: marque[r|z]|lu[s]
  drafting: brouillon|rédige[r|z]|prépare[r|z]
  everything: tous|tout[e]
  negation: pas|jamais

replies:
  not_connected: Aucun compte de messagerie n'est encore connecté, et tu peux en connecter un dans le panneau, sous Settings, Mail.
  no_account: Aucun compte de messagerie ne s'appelle {name}.
  failed_login: "{server} n'a pas accepté l'identifiant et le mot de passe de {address}."
  failed_app_password: >-
    {server} n'a pas accepté le mot de passe de {address}. Il faut un mot de passe d'application, et non ton mot de passe
    habituel{where, select, none {} other {, à créer sur {where}}}.
  failed_only_oauth: "{server} n'accepte aucun mot de passe et ne permet qu'OAuth, que Sayso n'a pas."
  failed_busy: "{server} n'accepte pas de connexion pour le moment. Réessaie plus tard."
  failed_untrusted: Le certificat de {server} n'a pas pu être vérifié, donc je ne lui ai pas envoyé ton mot de passe.
  failed_no_tls: "{server} ne propose pas de connexion chiffrée, donc je ne lui ai pas envoyé ton mot de passe."
  failed_unknown_host: Je n'ai pas trouvé le serveur de messagerie {server}.
  failed_closed: Je n'ai pas pu me connecter au serveur de messagerie {server}.
  failed_silent: Le serveur de messagerie {server} n'a pas répondu à temps.
  failed_broken: Le serveur de messagerie {server} a coupé la connexion ou n'a pas fait ce qui était demandé.
  accounts_down: Je n'ai pas pu relever les e-mails de {names}.

  sought_from: de {words}
  sought_about: sur « {words} »
  sought_when: "{words}"
  none_unread: Tu n'as aucun e-mail non lu{criteria}.
  none_found: Je n'ai trouvé aucun e-mail{criteria}.
  some_unread: >-
    Tu as {partial, select, true {au moins } other {}}{count, plural, one {un e-mail non lu} other {# e-mails non lus}}{criteria}.
  some_found: J'ai trouvé {count, plural, one {un e-mail} other {# e-mails}}{criteria}.
  some_inbox: Ta boîte de réception contient {count, plural, one {un e-mail} other {# e-mails}}.
  newest_are: Voici les {count} plus récents.
  unread_from: Tu as {count, plural, one {un e-mail non lu} other {# e-mails non lus}}, de {senders}.
  unread_newest_from: Tu as {count, number} e-mails non lus, les plus récents de {senders}.
  heading: "De {from}, {when} : {subject}."
  today_at: aujourd'hui à {time}
  on_day: le {day}
  no_subject: sans objet
  unknown_sender: quelqu'un d'inconnu
  unknown_period: Je n'ai pas compris de quel moment tu parles.
  which_message: Quel e-mail, celui de {senders} ?
  no_such_number: Il y en a seulement {count, plural, one {un} other {#}}.
  no_further: C'était le dernier.
  gone: Cet e-mail a été déplacé ou supprimé.

  no_text: Il n'a pas de texte.
  encrypted: Il est chiffré, donc je ne peux pas le lire.
  attached: "{count, plural, one {Il a une pièce jointe} other {Il a # pièces jointes}} : {names}."
  unnamed: un fichier sans nom
  no_attachment: Cet e-mail n'a pas de pièce jointe.
  which_attachment: Quelle pièce jointe, {names} ?
  attachment_says: "Voici {name}."
  unreadable: >-
    Je ne peux pas lire {name}, car {cause, select, encrypted {le fichier a un mot de passe} scanned {c'est un scan}
    oversized {le fichier est trop gros} damaged {le fichier est endommagé} other {je ne sais pas lire ce type de fichier}}.
  more: Il y a une suite. Je continue ?
  go_on: continue
  that_was_all: C'était tout.

  shall_mark: >-
    marquer {which, select, all {tout ton courrier} these {chacun de ces e-mails} other {cet e-mail}} comme
    {as, select, read {lu} other {non lu}}
  marked: >-
    {count, plural, =0 {C'était déjà {as, select, read {lu} other {non lu}}}
    one {Je l'ai marqué comme {as, select, read {lu} other {non lu}}}
    other {J'ai marqué # e-mails comme {as, select, read {lus} other {non lus}}}}.
  too_many_marked: Je peux marquer au plus {most, number} e-mails à la fois.

  addresses: J'ai {people}.
  no_address: Je n'ai pas d'adresse pour {name}.
  to_whom: À qui faut-il l'envoyer ?
  what_text: Que doit-il dire ?
  unknown_recipient: Je n'ai pas d'adresse pour {name}. Quelle est-elle ?
  which_recipient: De qui parles-tu, {people} ?
  many_recipients: Trop de personnes s'appellent {name}. Donne-moi le nom complet ou l'adresse.
  too_many_recipients: Un e-mail peut avoir au plus {most} destinataires.
  too_long: Un e-mail peut avoir au plus {most, number} caractères.
  no_sender: Cet e-mail n'a pas d'adresse à laquelle répondre.
  letter: >-
    {from, select, none {} other {depuis {from} }}à {to}{cc, select, none {} other {, avec copie à {cc}}}, avec l'objet
    {subject} et le texte {text}
  shall_send: envoyer un e-mail {letter}
  shall_draft: enregistrer un brouillon adressé {letter}
  shall_discard: supprimer le brouillon
  sent: Envoyé à {to}.
  not_sent_to: Le serveur ne l'a pas accepté pour {to}.
  no_copy: Je n'ai pas pu en mettre une copie dans tes messages envoyés.
  not_sent: Il n'a pas été envoyé. {why}
  server_said: "Le serveur a répondu : {answer}"
  drafted: J'ai enregistré un brouillon adressé {letter}.
  draft_refused: Le serveur n'a pas enregistré le brouillon.
  no_draft: Je n'ai pas enregistré de brouillon récemment dans cette conversation.
  draft_gone: Ce brouillon a été envoyé, modifié ou supprimé depuis.
  discarded: J'ai supprimé le brouillon.
  day_called: "tes e-mails|mails|courriels|courrier"
  texts_since: "J'ai cherché dans tous les objets, mais dans le texte seulement jusqu'au {day}. Dis « cherche plus loin » pour le reste."
