replies:
  on_it: I'm on it. I'll tell you when it's done.
  not_installed: Codex is not installed. Get it with `{install}`, then run `codex login`.
  not_signed_in: Codex is not signed in. Run `codex login`.
  without_it: For now I'll do what I can without it.
  failed: "Codex failed: {cause}"
  out_of_time: Codex ran out of time
  no_result: Codex {fault}
