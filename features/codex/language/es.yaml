replies:
  on_it: Me pongo con ello. Te aviso cuando termine.
  not_installed: Codex no está instalado. Instálalo con `{install}` y luego ejecuta `codex login`.
  not_signed_in: Codex no tiene la sesión iniciada. Ejecuta `codex login`.
  without_it: Por ahora haré lo que pueda sin él.
  failed: "Codex ha fallado: {cause}"
  out_of_time: a Codex se le ha acabado el tiempo
  no_result: Codex no ha dado un resumen válido
