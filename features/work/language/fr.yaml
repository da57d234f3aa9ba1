rules:
  work: (le|la|ce|cette|mon|ma) (travail|tâche|demande|requête) [en arrière-plan|en cours|de fond]
  it: <work>|ça {vague=true}
  done: fini[e]|terminé[e]|prêt[e]

sentences:
  status: |
    (où en est|comment avance) <work>
    [est-ce que] <work> (est [il|elle] <done>|avance)
    [est-ce que] (c'est <done>|ça avance|tu as (fini|terminé)|tu (y travailles|travailles) (encore|toujours)) {vague=true}
    (as-tu (fini|terminé)|où en es-tu|tu en es où|où ça en est|comment ça avance|du nouveau|statut) {vague=true}
    sur quoi (travailles-tu|tu travailles)
    qu'est-ce qui tourne en arrière-plan
  cancel: |
    (annule[r|z]|arrête[r|z]|abandonne[r|z]|interromps) <it>
    (annule[r|z]|abandonne) {vague=true}
    arrête[z] (de|d'y) travailler [sur (<work>|ça)|là-dessus]

replies:
  shall_cancel: annuler le travail en arrière-plan
  request: « {request} »
  private_request: une demande privée
  working: Je travaille encore sur {request}, depuis {age}.
  idle: Rien ne tourne en arrière-plan.
  none_here: Rien de cette conversation ne tourne en arrière-plan.
  cancelled: J'ai annulé {request}. Une modification déjà en cours a pu aboutir quand même.
