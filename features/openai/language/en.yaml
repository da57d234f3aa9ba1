# How a chat app asks for a title.
rules:
  title: title|headline
  chat: conversation|chat|dialogue|(first|user|user's|following) message
  wants_title: (generate|write|create|suggest|give [me]|provide|produce|come up with) (a|an) [<brief>] [<brief>] title
  brief: short|brief|concise|descriptive|fitting|suitable|catchy
  # In a system message, these make the user's message a text to work on, and no request.
  about_message: (summari(z|s)e|sum up|classify|categori(z|s)e|label|tag|name|translate|rewrite|rephrase) (the|this|each|every) [following|user's|user|next|first] (message|text|request|input|query|prompt)
