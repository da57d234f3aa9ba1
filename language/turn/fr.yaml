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
  cap_used_up: "La limite de {cap, number} jetons pour aujourd'hui est atteinte : attends minuit, ou augmente-la dans Settings."
  model_too_slow: Le modèle {model} n'a pas terminé sa réponse à temps. Vérifie qu'il fonctionne, ou augmente le délai dans Settings.
  busy: Sayso est occupé par {count} demandes. Réessaie dans un instant.
  too_many_waiting: "{count} demandes sont en attente dans cette conversation. Réessaie plus tard."
  shutting_down: Sayso est en train de s'arrêter. Renvoie la demande dans un instant.
  left_for_later: Sayso est en train de s'arrêter. La demande est enregistrée, et reprendra au prochain démarrage ou sur un autre hôte.
  stopped_after_answer: Sayso a enregistré ta réponse, mais s'est arrêté avant d'agir. Redemande si tu le veux toujours.
  stopped_after_press: Sayso s'est arrêté avant de le faire. Appuie de nouveau.
  cannot_go_on: "Sayso s'est arrêté avant de terminer cette demande, et ne peut pas la reprendre : {why}. Ses reçus montrent ce qui a été fait."
  text_not_stored: son texte n'est pas enregistré
  interrupted_often: elle a été interrompue {count} fois
  other_model: elle a été faite avec d'autres réglages de modèle que ceux de cet hôte
  only_for_owner: "Cet appareil ne sert qu'à parler, je ne peux donc pas le faire ici."
  not_granted: "Cet appareil n'a pas le droit {grant, select, locks {d'utiliser les serrures et les alarmes, ni d'ouvrir les portes} calendars {d'utiliser les agendas} mail {d'utiliser le courrier} folders {d'utiliser les dossiers} codex {d'utiliser Codex} memories {d'utiliser les souvenirs personnels} forgetting {de me faire oublier des choses} servers {d'utiliser les serveurs connectés} other {d'utiliser les Stores}}. Le propriétaire peut l'autoriser dans les réglages, sous Devices."
