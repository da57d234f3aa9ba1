rules:
  backchannel: (<hum>|oui|ouais|d'accord|je vois|ok)...
  interruption: (non|attends|attendez|quoi|pardon|comment)...
  dismissal: (<stop>|ok|d'accord|merci|c'est bon|je sais|<silence>)...
  silence: (arrête[z]|éteins|coupe[z]|stoppe) (le|la|ça|(le|la|l') (minuteur|minuterie|alarme|sonnerie))
  mode: |
    va (dormir|te coucher)|mets-toi en veille|attends ton nom|n'écoute que ton nom => wake
    arrête (d'|de m')écouter|(coupe|éteins) (le|ton) micro[phone] => push
    écoute (toujours|en continu|tout le temps)|continue (à|d') écouter|reste éveillé[e] => continuous
  mode_request: "[non] {value:mode} [maintenant]"
  carrying_on: et|ou|mais|à|au[x]|en|dans|sur|pour|de|du|avec|appelé[e]|nommé[e]
  leaving_open: et|ou|mais|à|au|aux|dans|sur|pour|de|du|des|mon|ma|mes
  aside: <courtesy>|<filler>|ah|alors|maintenant

replies:
  wake: Je me mets en veille.
  push: Je n'écouterai que lorsque tu appuieras sur le bouton.
  continuous: Je continue à écouter.
  alarm: ton {label}
  time_is_up: Le temps est écoulé pour {alarms}.
  model_failed: Désolé, le modèle de langage n'a pas répondu.
  failed: Désolé, quelque chose s'est mal passé.
