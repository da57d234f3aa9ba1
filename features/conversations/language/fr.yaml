rules:
  chat: conversation|discussion
  article: le|la|les|l'|mon|ma|mes|notre|nos
  aside: et|ou|mais|puis|pas
  start: |
    [<want_to>] (commencer|démarrer|ouvrir|créer|lancer)
    (commenc|démarr|ouvr|cré|lanc)(e|ez|ons)|commençons
  switch: |
    [<want_to>] (passer|revenir|retourner|aller|basculer) (à|sur|dans)
    ((pass|retourn|bascul)(e|ez|ons)|reviens|revenez|revenons|va|retour|ramène-moi) (à|sur|dans)
  go: |
    <switch>
    [<want_to>] (reprendre|ouvrir|rouvrir|continuer)|reprends|reprenons|reprenez|[r]ouvre[z]|continue[z]
  earlier: précédente|d'avant
  called: appelée|nommée|intitulée|qui s'appelle

sentences:
  new: |
    [<start>|<wish>] [une] nouvelle (<chat>|session)
    <start> une autre <chat>
    <start> une [nouvelle] session <called> {session:name}
    <start> une nouvelle <chat> dans (la|ma) session {session:name}
  back: |
    <go> <article> (<chat> <earlier>|(dernière|autre|précédente) <chat>)
    <chat> précédente
  topic: |
    <go> <article> <chat> (sur|(à propos|au sujet) (de|du|des|d')|concernant|<called>) [<article>] {topic}
  session: |
    <switch> (la|ma) session !(<earlier>) [de|<called>] !(<called>) {name}

replies:
  started: J'ai commencé une nouvelle conversation.
  started_in: J'ai commencé une nouvelle conversation dans la session {name}.
  back_to: Retour à « {title} ».
  back: Retour à la conversation précédente.
  already_there: Nous sommes déjà dans cette conversation.
  switched: Nous sommes dans la session {name}.
  private: Cette conversation est privée, donc j'y reste. Ferme-la pour aller ailleurs.
  long_name: Le nom d'une session peut avoir {most} caractères au plus.
  none_earlier: Il n'y a pas de conversation précédente.
  which: Quelle conversation ?
  not_found: Je ne trouve pas d'autre conversation sur « {topic} » dans cette session.
  no_session: Il n'y a pas de session appelée {name}. Pour la créer, dis « crée une session appelée {name} ».
