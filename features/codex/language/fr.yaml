replies:
  on_it: Je m'en occupe. Je te préviens quand c'est fini.
  not_installed: Codex n'est pas installé. Installe-le avec `{install}`, puis lance `codex login`.
  not_signed_in: Codex n'est pas connecté. Lance `codex login`.
  without_it: En attendant, je fais ce que je peux sans lui.
  failed: "Codex a échoué : {cause}"
  out_of_time: Codex a manqué de temps
  no_result: Codex n'a pas donné de résumé valable
