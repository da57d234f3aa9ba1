rules:
  title: titel|überschrift
  chat: gespräch|gesprächs|unterhaltung|konversation|chat|chats|chatverlauf
  wants_title: (erstelle|erzeuge|generiere|schreibe|formuliere|gib [mir]) (einen|eine) [<brief>] [<brief>] <title>
  brief: kurze[n]|knappe[n]|prägnante[n]|passende[n]
  about_message: (fasse|klassifiziere|kategorisiere|benenne|übersetze) (die|diese|den|diesen|jede) [folgende[n]] (nachricht|text|anfrage|eingabe)
