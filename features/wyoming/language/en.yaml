replies:
  cannot_sound: "I can't sound it on this device."
