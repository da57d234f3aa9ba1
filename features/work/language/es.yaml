replies:
  shall_cancel: cancelar el trabajo en segundo plano
