replies:
  ran: "{server} a exécuté {tool}."
  answered: "{server} a répondu : {text}"
  answered_at_length: "{server} a exécuté {tool} et a répondu longuement."
  reported: "{server} a signalé une erreur : « {text} »"
  unreachable: Je n'ai pas pu joindre {server}.
  unusable: Je ne peux pas utiliser {server}.
  silent: Il n'a pas encore répondu.
  disabled: Il est désactivé.
  no_tools: Il n'a pas d'outils.
  tool_gone: "{server} n'a plus cet outil."
  not_read_only: "{server} n'indique plus que cet outil est en lecture seule."
