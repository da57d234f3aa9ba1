# How a chat app asks for a title.
rules:
  title: title|headline
  chat: conversation|chat|dialogue|(first|user|user's|following) message
  wants_title: (generate|write|create|suggest|give [me]|provide|produce|come up with) (a|an) [<brief>] [<brief>] title
  brief: short|brief|concise|descriptive|fitting|suitable|catchy
