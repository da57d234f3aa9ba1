rules:
  pointing_back: ça|cela|ceci|celui|celle|il|elle|ils|elles|lui|leur|eux|son|sa|ses|y|aussi|encore|à nouveau
  about_time: heure[s]|temps|minuteur[s]|horloge|maintenant|minute[s]|tard|tôt|jusqu'|soir

replies:
  not_done: "{began, select, true {Je n'ai pas pu terminer} other {Je n'ai pas pu le faire}}{explains, select, true { : {undone}} other {}}."
  out_of_time: j'ai manqué de temps
  cut_short: la réponse du modèle a été coupée
  repeating: le modèle se répétait sans cesse
  too_many_steps: il fallait trop d'étapes
  no_reply: le modèle n'a pas répondu
  did_nothing: "Correction : je ne l'ai pas fait."
  did_part: "Correction : je n'ai pas tout fait."
  not_finished: "Correction : ce n'est pas terminé."
  taking_a_while: Cela prend un moment. Je préviendrai quand ce sera terminé.
  downloading: Je télécharge encore le modèle de langue, et je répondrai dès qu'il sera là.
  finished: C'est terminé.
