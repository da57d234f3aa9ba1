rules:
  title: título|titular
  chat: conversación|chat|diálogo
  wants_title: (genera|escribe|crea|sugiere|propón|dame) un [<brief>] título
  brief: breve|buen
