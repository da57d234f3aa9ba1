replies:
  cannot_sound: "Je ne pourrai pas sonner sur cet appareil."
