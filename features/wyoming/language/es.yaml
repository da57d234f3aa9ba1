replies:
  cannot_sound: "No podré avisarte en este dispositivo."
