rules:
  title: titre
  chat: conversation|discussion|dialogue|échange
  wants_title: (génère|générez|écris|écrivez|crée|créez|propose|proposez|donne [moi]) un [<brief>] titre
  brief: court|bref|bon
  about_message: (résume|classe|étiquette|nomme|reformule|traduis|traduise)[z] (le|la|ce|cette|chaque) (message|texte|demande|requête)
