rules:
  title: título|titular
  chat: conversación|chat|diálogo
  wants_title: (genera|escribe|crea|sugiere|propón|dame) un [<brief>] título
  brief: breve|buen
  about_message: (resume|clasifica|etiqueta|nombra|traduce|reescribe) (el|la|este|esta|cada) [siguiente] (mensaje|texto|petición|consulta)
