replies:
  on_it: Ich kümmere mich darum und sage dir Bescheid, wenn es fertig ist.
  not_installed: Codex ist nicht installiert. Installiere es mit `{install}`, und führe dann `codex login` aus.
  not_signed_in: Codex ist nicht angemeldet. Führe `codex login` aus.
  without_it: Fürs Erste tue ich, was ohne Codex geht.
  failed: "Codex ist gescheitert: {cause}"
  out_of_time: Codex hatte nicht genug Zeit
  no_result: Codex hat keine brauchbare Zusammenfassung geliefert
