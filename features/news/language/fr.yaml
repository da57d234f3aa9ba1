sentences:
  headlines: |
    [<giving>|quel[le]s sont|<what_is>] [les|mes|l'] [<latest>] <news> [<narrowed>] [<today>]
    quoi de neuf (dans (le monde|l'actualité|les <news>)|(sur|dans|chez) [<the>] {feed:name}) [<today>]
    (que se passe-t-il|qu'est-ce qui se passe) dans le monde [<today>]
  story: |
    [et] [<more> [sur|à propos (de|du)]|<giving>] <which>
    <more> sur (l'|le|la) <story> (sur|de|du) [<the>] {about:name}
    <more> [là-dessus]

rules:
  giving: <asking>|(lis|raconte)-moi|lis|mets|<wish> [entendre|écouter]
  news: actualité[s]|actu[s]|infos|informations|nouvelles|titres
  latest: derni(ers|ères)|gros|grands|principa(ux|les)
  today: "[d'] aujourd'hui|du jour|[de] ce matin"
  the: le|la|les|l'
  narrowed: (de|du|dans) [<the>] ({feed:name}|{feed:title})|(sur|concernant) [<the>] {about:name}
  more: "[(dis|raconte)-m'en|(dis|donne|raconte)-moi [en]|<wish> en savoir|en savoir] plus [de détails|d'infos]"
  story: titre|article|sujet|info|nouvelle
  which: "[le|la] ({number:ordinal}|derni(er|ère) {number=-1}) [<story>]|[le] (numéro|<story>) {number:1..20}"

replies:
  headline: "{place, select, 1 {Premièrement} 2 {Deuxièmement} 3 {Troisièmement} 4 {Quatrièmement} other {Cinquièmement}} : {title}"
  story: "Selon {feed} : {title}"
  no_more: Le flux n'en dit pas plus.
  down: Je n'ai pas pu lire {names}.
  nothing: Tes flux n'ont aucun titre pour le moment.
  nothing_about: Tes flux ne disent rien sur {about}.
  no_feeds: Tu n'as pas encore de flux d'actualités, mais tu peux en ajouter un dans le panneau, sous Settings, News.
  unknown_feed: Tu n'as aucun flux nommé {feed}.
  none_listed: Je ne t'ai pas encore lu de titres. Demande-moi d'abord les actualités.
  which: De quel titre parles-tu ?
  only: "Je n'ai lu {count, plural, one {qu'un titre} other {que # titres}}."
  gone: Cet article n'est plus dans son flux.
  day_called: "les actualités|infos|titres|nouvelles"
  day_news: "Voici les titres."
  day_ask: "Demande-moi les titres."
