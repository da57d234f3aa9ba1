- text: I'm cooking for my son, who can't have dairy, so what could I make?
  facts: [my son can't have dairy]
- before: the gate code is 8812
  text: oh wait, they changed it to 3090
  facts: [the gate code is 3090]
- text: I play the oboe and the harp
  facts: [I play the oboe, I play the harp]
- text: Wir sind von Graz nach Linz gezogen. Was kann man da unternehmen?
  facts: [Wir sind nach Linz gezogen]
- before: what's the capital of Brazil?
  text: no, it's Brasília
  facts: []
- before: my cousin is called Ines
  text: She lives in Porto now, not Faro
  facts: [my cousin Ines lives in Porto]
- text: That was too long. Skip the introductions in future.
  facts: [Skip the introductions in future]
- text: Look up my wife's birthday, it should be in the diary
  facts: []
