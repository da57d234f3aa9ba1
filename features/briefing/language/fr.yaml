sentences:
  greeting: |
    bon matin
    bonjour {vague=true}
  briefing: |
    [<giving>|<what_is>] [mon|le|un] <briefing> [<today>]
    (à quoi (ressemble|va ressembler)|comment (se présente|s'annonce|est|sera)) ma journée [<today>]
    comment (se présente|s'annonce) la journée [<today>]
    ma journée (ressemble à quoi|(se présente|s'annonce) comment) [<today>]
    (qu'est-ce qui m'attend|que dois-je savoir) aujourd'hui
    (fais[-moi] le point sur|parle-moi de|résume[-moi]|commence) ma journée
  choose: |
    (retire|enlève|supprime|ne mets (pas|plus)) <parts> (de|du|dans) <the_briefing> {include=false}
    (ajoute|inclus|mets|remets) <parts> (à|au|dans) <the_briefing> {include=true}
  parts: |
    (que contient|qu'y a-t-il dans|qu'est-ce qu'il y a dans) <the_briefing>

rules:
  giving: <asking>|(lis|fais)-moi|lis|lance|<wish> [entendre|écouter]
  daily: du (matin|jour)|matinal|quotidien|de (la|ma) journée
  briefing: (briefing|brief) [<daily>]|(point|résumé|récap|récapitulatif) <daily>
  today: "[d'|pour] aujourd'hui"
  the_briefing: "[mon|le] <briefing>"
  part: "[le|la|les|l'|mon|ma|mes] {parts+:name}"
  parts: <part> [[et|ni] <part>] [(et|ni) <part>]

replies:
  greeting: "{time, select, evening {Bonsoir} other {Bonjour}}, nous sommes le {date}."
  down: Je n'ai pas pu consulter {parts} pour l'instant.
  nothing: Il n'y a rien dans ton briefing aujourd'hui.
  included: Ton briefing comprend maintenant {parts}.
  left_out: Je retire {parts} de ton briefing.
  no_such_part: Un briefing ne peut comprendre que {parts}.
  parts: Ton briefing comprend {parts}, s'ils sont configurés.
  no_parts: Tu as retiré toutes les parties de ton briefing.
