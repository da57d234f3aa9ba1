replies:
  shall_cancel: annuler le travail en arrière-plan
