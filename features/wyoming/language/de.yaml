replies:
  cannot_sound: "Auf diesem Gerät kann ich mich dann nicht melden."
