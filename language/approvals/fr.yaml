rules:
  aside: <filler>|<courtesy>|ah|oh|bon|ben|alors|maintenant
  firm: <firm_yes>
  always: toujours [autoriser]|autorise[r] [le] toujours
  try_again: réessa(ie|ye|yer|yez)|essa(ie|ye|yez) (encore [une fois]|de nouveau|à nouveau)|recommence[z]|[un] nouvel essai
  happened: ça a (marché|fonctionné|eu lieu)|c'est (fait|passé|parti)
  did_not_happen: ça [n']a pas (marché|fonctionné|eu lieu)|(ce n'est|c'est) pas (fait|passé|parti)
  saying: dit|dire
  hesitation: attends|en fait
  amendment: mais|plutôt|seulement|sauf|à la place|change
  invitation: si (tu|vous)|di(s|tes)-[le-]moi|je (peux|pourrais)|n'hésite[z] pas

  deleting: (supprim|effac|enl(e|è)v|retir|vid|annul)(e|er|ez)|ra(ie|ye|yer)|coche
  before_whole: "[tout de|toute] [ma|la|notre] [liste [de|des|du|d']]"
  after_whole: et|puis|<closing>
  reading: lire|[re]chercher|trouver
  adding: ajouter|créer|enregistrer
  negating: ne|n'|pas|non|jamais|sans|sauf|mais|garde
  sending: envo(ie|yer)|répondre|transférer|partager|publier
  messages: message[s]|courriel[s]|commentaire[s]
  joining: et|ou|puis

replies:
  question: "{what} ?"
  why_uncertain: C'est peut-être déjà fait.
  why_misheard: Je ne sais pas si j'ai bien entendu « {words} ».
  why_similar: J'ai déjà fait quelque chose de semblable.
  why_stale: Sayso s'est arrêté avant de finir ce que tu as demandé {age}.
  why_outside: J'ai lu un texte extérieur, alors je demande d'abord.
  why_outside_from: J'ai lu un texte venant de {sources}, alors je demande d'abord.
  why_owner: Cela passe par {owner}, alors je demande d'abord.
  why_address: Cette adresse ne vient pas de toi, alors je demande d'abord.
  why_message: Cela part en ton nom, alors je demande d'abord.
  why_folder: Cela modifie tes fichiers, alors je demande d'abord.
  why_program: Cela change ce qu'un Store exécute, alors je demande d'abord.
  why_routine: Cette routine tournerait sans toi, alors je demande d'abord.
  why_elsewhere: Cela appartient à une autre conversation, alors je demande d'abord.
  why_guests: D'autres personnes en seraient averties, alors je demande d'abord.
  why_opening: Cela peut laisser entrer quelqu'un, alors je demande d'abord.
  why_other: Il me faut ton accord.
  through: Cela passe par {owner}.

  quoted: « {text} »
  cut_short: "{text} (et {count, plural, one {# caractère de plus} other {# caractères de plus}})"
  flag: "{value, select, true {à oui} other {à non}}"
  nothing: sans valeur
  with: "{what}, avec {details}"
  action: exécuter « {action} »{more}
  action_on: exécuter « {action} » pour {subject}{more}
  thing: « {name} »
  thing_of_kind: « {name} » ({kind})
  do_turn_on: allumer {thing}
  do_turn_off: éteindre {thing}
  do_switch_on: allumer {thing}
  do_switch_off: éteindre {thing}
  do_toggle: basculer {thing}
  do_open: ouvrir {thing}
  do_close: fermer {thing}
  do_lock: verrouiller {thing}
  do_unlock: déverrouiller {thing}
  verb_set: régler {thing} sur {value}
  verb_create: créer {thing}
  verb_add: ajouter {thing}
  verb_save: enregistrer {thing}
  verb_update: modifier {thing}
  verb_delete: supprimer {thing}
  verb_send: envoyer {thing}
  the_temperature: la température
  the_brightness: la luminosité
  the_volume: le volume
  the_position: la position
  the_event: l'événement
  the_note: la note
  the_task: la tâche
  the_message: le message
  the_email: le courriel
  of: de {named}
  in_place: dans {place}
  to_whom: à {whom}
  time_start: à partir de {time}
  time_end: jusqu'à {time}
  time_due: pour {time}
  time_date: pour {time}
  field_temperature: température
  field_brightness: luminosité
  field_color: couleur
  field_subject: objet
  field_body: texte
  field_description: description
  field_location: lieu

  unknown_outcome: >-
    J'ai voulu {what}, mais {cause, select, silent {aucune réponse n'est arrivée} shutdown {Sayso a été arrêté}
    cancelled {cela a été annulé} timeout {cela a pris trop de temps} other {cela s'est interrompu}}, et je ne sais pas
    si ça a marché.
  never_began: Cela a été annulé avant de commencer.
  settle: Ça a marché, ça n'a pas marché, ou je réessaie ?
  settle_last: Pour le dernier, ça a marché, ça n'a pas marché, ou je réessaie ?
  done: C'est fait.
  beside_succeeded: "J'ai exécuté « {action} » avec {owner}."
  beside_failed: "« {action} » a échoué dans {owner}."
  not_made: "Ceci attendait aussi et n'est pas fait : {what}."
  only_once: Ce oui ne vaut que pour cette fois.
  declined: D'accord, je ne le fais pas.
  happened: Merci. J'ai noté que ça a marché.
  did_not_happen: Merci. J'ai noté que ça n'a pas marché.
  answered: Cette question a déjà sa réponse, donc je n'ai rien fait. Redemande si tu le veux toujours.
  expired: Cette question a expiré, donc je n'ai rien fait. Redemande si tu le veux toujours.
  text_gone: Je n'ai plus le texte de cette demande, donc je n'ai rien fait. Redemande si tu le veux toujours.
  tool_gone: "Je n'ai pas pu le faire : {tool} n'est plus disponible comme avant."
