rules:
  negation: pas|rien|jamais
  oops: (oups|mince|zut|ah non|oh non|non|attends|pardon|je me suis trompé[e])...
  that: ça|cela|tout ça
  change: changement|changements|modification|modifications|action|opération|commande
  named_last: |
    (le|la|les|ce|cette|ta|ton|ma|mon) [dernier|dernière|derniers|dernières] <change>
    ce que tu (viens de faire|as fait)
  undo: défais|défaites|défaire|reviens sur|revenir sur
  # "Annule le minuteur" cancels a timer, so this verb undoes only what is named as an action.
  cancel: annule|annulez|annuler
  deed: suppression|ajout|effacement|création|modification|changement|annulation|vidage
  few: "(les|mes|tes) {count:whole} (derniers|dernières) [<change>|actions|opérations|commandes|choses]"
  wanting_back: (restaure|récupère)[r|z]|rends-moi|ramène|(remets|remettre) !([<word>]... comme)

sentences:
  last: |
    [<oops>] (<undo>|<cancel>) (<that>|<named_last>)
    [<oops>] (défais[-le]|défaire)
    [<oops>] (reviens|revenir|retour) en arrière
    [<oops>] (remets-le|remets-la|remets-les|remets (<that>|tout)) [comme avant|comme c'était [avant]|en place]
    [<oops>] (remets|remettez|remettre) [<that>|tout] (comme avant|comme c'était [avant])
    [<oops>] (restaure|rétablis)-(le|la|les)
  earlier: |
    [et] (<undo>|<cancel>) [aussi] ((celle|celui|(le|la|l') <change>) d'avant|(le|la|l') <change> précédent[e]) [aussi]
  redo: |
    [<oops>] (rétablis|rétablir) [<that>|<named_last>]
    [<oops>] <cancel> l'annulation
  few: |
    [<oops>] (<undo>|<cancel>) <few>
  retract: |
    [<oops>] (je retire ce que j'ai dit|raye ça)
  named: |
    [<oops>] <undo> !(<that>|<few>|<named_last>|aussi|celle|celui|(le|la|l') <change> (d'avant|précédent[e])) {what:words} {plainly=true}
    [<oops>] <cancel> (le|la|l') <deed> (de|du|des|d') {what:words} {plainly=true}
  restore: |
    [<oops>] (restaure|restaurer|récupère|récupérer) (mon|ma|mes|le|la|les|l') {what:words}

replies:
  to_undo: annuler {what}
  to_undo_last: annuler la dernière modification
  to_undo_earlier: annuler la modification précédente
  to_undo_few: annuler les {count} dernières modifications
  to_undo_redo: rétablir ce que j'ai annulé
  nothing: Il n'y a rien à annuler ici dans les dernières 24 heures.
  nothing_to_redo: Il n'y a rien à rétablir.
  no_such: Je ne trouve pas cette modification dans les dernières 24 heures, donc je n'ai rien annulé.
  no_such_removal: Je ne trouve pas cela parmi ce qui a été retiré dans les dernières 24 heures, donc je n'ai rien changé.
  which: Quelle modification dois-je annuler, {what} ?
  unsure: Dois-je annuler {what} ?
  holds_more: Cela faisait partie d'une modification plus large. Dois-je annuler {what} en entier ?
  removes: Annuler {what} retirerait quelque chose. Dois-je le faire ?
  quoted: « {text} »
  that: cela
  the_call: l'appel à {tool}
  done: J'ai annulé {what}.
  done_again: J'ai rétabli ce que j'avais annulé.
  moved: Nous sommes de retour dans la conversation d'avant.
  partial: Ce qui a été fait hors de ses propres données reste.
  undone: J'ai déjà annulé {what}.
  as_it_was: Il ne reste rien de {what} à annuler.
  conflict: Je ne peux pas annuler {what}, car cela a été modifié depuis et je ne veux pas l'écraser.
  final: Je n'ai aucun moyen d'annuler {what}.
  final_elsewhere: Je ne peux pas annuler ce que {owner} a fait, car cela s'est passé hors de Sayso.
  uncertain: Je ne peux pas annuler {what}, car je ne sais pas si cela a abouti.
  too_large: Je ne peux pas annuler {what}, car c'était trop volumineux pour en garder une copie.
  expired: Je ne peux pas annuler {what}, car c'est trop ancien et je n'en ai plus de copie.
  erased: Je ne peux pas annuler {what}, car ma copie a été effacée avec autre chose.
  needs_approval: Pour annuler {what}, il me faut ton accord. Dis « annule ça » ou appuie sur Undo à côté du reçu.
