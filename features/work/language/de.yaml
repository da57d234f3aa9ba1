replies:
  shall_cancel: die Arbeit im Hintergrund abbrechen
