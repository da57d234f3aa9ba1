replies:
  ran: "{server} ha ejecutado {tool}."
  answered: "{server} ha respondido: {text}"
  answered_at_length: "{server} ha ejecutado {tool} y ha dado una respuesta larga."
  reported: "{server} ha informado de un error: «{text}»"
  unreachable: No he podido conectar con {server}.
  unusable: No puedo usar {server}.
  silent: Todavía no ha respondido.
  disabled: Está desactivado.
  no_tools: No tiene herramientas.
  tool_gone: "{server} ya no tiene esa herramienta."
  not_read_only: "{server} ya no marca esa herramienta como de solo lectura."
