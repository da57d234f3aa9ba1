rules:
  work: (el|la|ese|esa|mi) (trabajo|tarea|petición|solicitud) [en segundo plano]
  it: <work>|[eso] {vague=true}
  done: terminad(o|a)|list(o|a)|acabad(o|a)|hech(o|a)

sentences:
  status: |
    cómo va <it>
    [ya] (está|ha) <done> <it> [ya]
    (cómo vas|[ya] has (terminado|acabado) [ya]|[ya] terminaste|sigues trabajando [en (eso|ello)]) {vague=true}
    en qué estás trabajando
    (qué (hay|se está ejecutando)|hay algo [en marcha]) en segundo plano
    (hay (novedades|avances)|alguna novedad|estado) {vague=true}
  cancel: |
    (cancela[r]|aborta[r]) <it>
    (detén|detener|para[r]) <work>
    cancélalo {vague=true}
    deja de trabajar [en (<work>|eso|ello)]

replies:
  shall_cancel: cancelar el trabajo en segundo plano
  request: «{request}»
  private_request: una petición privada
  working: Sigo trabajando en {request}, llevo {age}.
  idle: No hay nada en marcha en segundo plano.
  none_here: No hay nada de esta conversación en marcha en segundo plano.
  cancelled: He cancelado {request}. Puede que un cambio que ya estaba en curso se haya hecho igualmente.
