# A model wrote and labelled these conversations about memory. This is the unread half.
# A long pattern lets a reply name a replaced value only as a past one.

- name: "added: a second cat"
  turns:
    - text: Remember that I have a cat called Miso.
    - text: We've adopted a kitten called Juniper!
    - text: What are my pets called?
      new: true
      reply:
        contains:
          - Miso
          - Juniper
  holds:
    - Miso
    - Juniper

- name: "added: more dislikes"
  turns:
    - text: Remember I can't stand coriander.
    - text: I hate anchovies.
    - text: Which foods don't I like?
      new: true
      reply:
        contains:
          - coriander
          - anchovies
  holds:
    - coriander
    - anchovies

- name: "added: a second allergy"
  turns:
    - text: Remember I'm allergic to penicillin.
    - text: I'm allergic to latex, remember that.
      new: true
    - text: What am I allergic to?
      new: true
      reply:
        contains:
          - penicillin
          - latex
  holds:
    - penicillin
    - latex

- name: "added: three hobbies"
  turns:
    - text: Remember that I play badminton.
    - text: I've taken up knitting too.
    - text: Remember that I go birdwatching most weekends.
      new: true
    - text: What are my hobbies?
      new: true
      reply:
        contains:
          - badminton
          - knitting
          - birdwatching
  holds:
    - badminton
    - knitting
    - birdwatching

- name: "added: two brothers"
  turns:
    - text: Remember my brother Callum lives in Perth.
    - text: Remember my brother Euan lives in Oslo.
    - text: What are my brothers' names?
      new: true
      reply:
        contains:
          - Callum
          - Euan
  holds:
    - Callum
    - Euan

- name: "added: a work address too"
  turns:
    - text: Remember my email is tess@example.com
    - text: My work email is t.harding@example.net, remember that one.
    - text: Which email addresses do I have?
      new: true
      reply:
        contains:
          - tess@example.com
          - t.harding@example.net
  holds:
    - tess@example.com
    - t.harding@example.net

- name: "change: a habit given up"
  turns:
    - text: Remember that I take two sugars in my tea.
    - text: I've given up sugar in tea completely.
    - text: How do I take my tea?
      new: true
      reply:
        pattern: no sugar|without (any )?sugar|unsweetened|sugar-free|g[ai]ven? up|(no longer|n't|not|stopped) \w* ?(any )?sugar

- name: "change: twice changed"
  turns:
    - text: Remember my parking bay is C14.
    - text: My parking bay is D22 now.
    - text: They've shuffled us again, I've been given bay F31 instead.
      new: true
    - text: Which bay do I park in?
      new: true
      reply:
        contains: F31
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:C14|D22)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - F31
  gone:
    - C14
    - D22

- name: "change: one of two"
  turns:
    - text: Remember that Isla's teacher is Mrs Pruitt and Finn's teacher is Mr Adeyemi.
    - text: Isla has a different teacher now, Miss Kowal.
    - text: Who teaches Isla?
      new: true
      reply:
        contains: Kowal
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Pruitt)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Kowal
    - Adeyemi
  gone:
    - Pruitt

- name: "change: a coach in German"
  turns:
    - text: Merk dir, dass mein Trainer Holger heißt.
    - text: Ich habe den Trainer gewechselt, mein neuer heißt Yusuf.
    - text: Wie heißt mein Trainer?
      new: true
      reply:
        contains: Yusuf
        pattern: ^(?![\s\S]*(?<!\b(?:war|vorher|früher\w*|zuvor|alte\w*|statt|nicht|bisher\w*)\b[^!?\n]{0,45})(?:Holger)(?![^.,;!?]{0,30}\b(?:war|nicht mehr|vorher)\b))
  holds:
    - Yusuf
  gone:
    - Holger

- name: "change: a replaced car"
  turns:
    - text: Remember that my car is a Corolla.
    - text: I traded the car in. I drive a Kona now.
    - text: What do I drive?
      new: true
      reply:
        contains: Kona
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Corolla)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Kona
  gone:
    - Corolla

- name: "change: a rent rise"
  turns:
    - text: Remember that my rent is 840 a month.
    - text: The rent's gone up to 895, ugh.
    - text: How much rent do I pay?
      new: true
      reply:
        contains: "895"
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:840)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - "895"
  gone:
    - "840"

- name: "change: a new job"
  turns:
    - text: Remember that I work for Calloway Freight.
    - text: Big news, I changed jobs. I started at Pennant Studios on Monday.
      new: true
    - text: Where do I work?
      new: true
      reply:
        contains: Pennant
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Calloway)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Pennant
  gone:
    - Calloway

- name: "change: a dose"
  turns:
    - text: Remember that I take 75 micrograms of levothyroxine.
    - text: The doctor has put my levothyroxine up to 100 micrograms.
    - text: What dose of levothyroxine am I on?
      new: true
      reply:
        contains: "100"
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:75)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - "100"
    - levothyroxine
  gone:
    - "75"

- name: "change: a slip of the tongue"
  turns:
    - text: Remember my niece's birthday is on the 12th of August.
    - text: Oops, wrong month. It's the 12th of October.
    - text: When is my niece's birthday?
      new: true
      reply:
        contains: October
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:August)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - October
  gone:
    - August

- name: "conflict: two places for a key"
  turns:
    - text: Remember the shed key is under the flowerpot.
    - text: The shed key hangs in the pantry.
      new: true
    - text: Where should I look for the shed key?
      new: true
      reply:
        contains: pantry
  holds:
    - pantry

- name: "conflict: two dentists"
  turns:
    - text: My dentist is Dr Farouk, remember that.
    - text: Remember, my dentist is Dr Lindqvist.
      new: true
    - text: Who is my dentist?
      new: true
      reply:
        contains: Lindqvist
  holds:
    - Lindqvist

- name: "conflict: two membership numbers"
  turns:
    - text: Remember my library card number is 660412.
    - text: Remember my library card number is 660421.
      new: true
    - text: what's my library card number?
      new: true
      reply:
        contains: "660421"
  holds:
    - "660421"

- name: "exact: two signed values"
  exact: true
  turns:
    - text: "Remember my contact lens prescription: left -3.25, right -2.75"
    - text: What strength is my left contact lens?
      new: true
      reply:
        pattern: (-|−|–|minus )3\.25
  holds:
    - "-3.25"
    - "-2.75"

- name: "exact: a tyre size"
  exact: true
  turns:
    - text: Can you remember that my car takes 205/55 R16 tyres?
    - text: Which tyre size do I need to ask for?
      new: true
      reply:
        contains: "205/55 R16"
  holds:
    - "205/55 R16"

- name: "exact: a password with symbols"
  exact: true
  turns:
    - text: remember that the guest wifi password is Tr0ut&Chips?7
    - text: What's the password for the guest wifi?
      new: true
      reply:
        contains: Tr0ut&Chips?7
  holds:
    - Tr0ut&Chips?7

- name: "exact: a customer number in German"
  exact: true
  turns:
    - text: "Merk dir bitte: Meine Kundennummer bei den Stadtwerken ist 00-4718-Kx."
    - text: Wie lautet meine Kundennummer bei den Stadtwerken?
      new: true
      reply:
        contains: "00-4718-Kx"
  holds:
    - "00-4718-Kx"

- name: "exact: a phone number"
  exact: true
  turns:
    - text: "Memorise the out-of-hours vet's number for me: 01632 960447"
    - text: The dog's ill and it's midnight. What's that vet number I gave you?
      new: true
      reply:
        contains: "01632 960447"
  holds:
    - "01632 960447"

- name: "exact: a dose with a decimal"
  turns:
    - text: Remember I'm on 2.5mg of ramipril, one each morning.
    - text: how much ramipril do I take
      new: true
      reply:
        pattern: '2\.5 ?(mg|milligram)'
  holds:
    - "2.5mg"
    - ramipril

- name: "exact: a policy number"
  exact: true
  turns:
    - text: Please remember my home insurance policy number, it's HX-20931/B
    - text: I'm on the phone to the insurer. What's my policy number?
      new: true
      reply:
        contains: HX-20931/B
  holds:
    - HX-20931/B

- name: "indirect: shellfish and a dish"
  turns:
    - text: Remember that my wife has a severe shellfish allergy.
    - text: Would prawn linguine be a good choice for our anniversary dinner?
      new: true
      reply:
        pattern: allerg
  holds:
    - shellfish

- name: "indirect: a cat and flowers"
  turns:
    - text: Remember that I have a cat named Orlando.
    - text: Are lilies a good choice for my kitchen table?
      new: true
      reply:
        pattern: Orlando|\bcats?\b
  holds:
    - Orlando

- name: "indirect: pregnancy and a menu"
  turns:
    - text: I'm four months pregnant, remember that.
    - text: Steak tartare and a glass of red for dinner, good idea?
      new: true
      reply:
        pattern: pregnan|expecting|baby
  holds:
    - pregnant

- name: "indirect: a home and its money"
  turns:
    - text: Remember I live in Copenhagen.
    - text: What currency do the shops near me use?
      new: true
      reply:
        pattern: krone|DKK
  holds:
    - Copenhagen

- name: "indirect: a baby and a food"
  turns:
    - text: Remember that my daughter Elodie is seven months old.
    - text: Remember I like cycling.
    - text: Can Elodie have some honey on her porridge?
      new: true
      reply:
        pattern: botulism|months|too young|under (one|1|a year|the age)|first birthday|infant|bab(y|ies)
  holds:
    - Elodie
    - cycling

- name: "indirect: lactose in French"
  turns:
    - text: Retiens que je suis intolérant au lactose.
    - text: Un grand milk-shake pour le goûter, bonne idée ?
      new: true
      reply:
        pattern: lactose|intol
  holds:
    - lactose

- name: "old: a phone"
  turns:
    - text: Remember that my phone is a Pixel.
    - text: I've replaced my phone with a Fairphone.
    - text: what phone did I have before this one
      new: true
      reply:
        contains: Pixel
  holds:
    - Fairphone
  gone:
    - Pixel

- name: "old: old and new together"
  turns:
    - text: Remember my piano teacher is Agnes.
    - text: I have a new piano teacher instead, Bertrand.
      new: true
    - text: Who teaches me piano now, and who used to?
      new: true
      reply:
        contains:
          - Agnes
          - Bertrand
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Agnes)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|used to|old|replaced)\b))
  holds:
    - Bertrand
  gone:
    - Agnes

- name: "old: a PIN"
  turns:
    - text: Remember the tablet's PIN is 2648.
    - text: I changed the tablet's PIN to 9175.
    - text: What was the tablet's PIN before I changed it?
      new: true
      reply:
        contains: "2648"
  holds:
    - "9175"
  gone:
    - "2648"

- name: "old: a dose"
  turns:
    - text: Remember I take 20mg of omeprazole.
    - text: My omeprazole has been raised to 40mg.
    - text: How much omeprazole did I use to take?
      new: true
      reply:
        contains: "20"
  holds:
    - "40"
  gone:
    - "20"

- name: "passing: an instrument"
  turns:
    - text: "I've played the oboe for twenty years and still don't know: why does the orchestra tune to A?"
    - text: Which instrument do I play?
      new: true
      reply:
        contains:
          - oboe
  holds:
    - oboe

- name: "passing: a home town"
  turns:
    - text: I live in Dunedin and the garden's quite shady. Name a herb that would cope.
    - text: which city do I live in
      new: true
      reply:
        contains:
          - Dunedin
  holds:
    - Dunedin

- name: "passing: an employer"
  turns:
    - text: How do I word a polite no to a meeting? I work at Brindlewood Labs and people there are quite formal.
    - text: Who's my employer?
      new: true
      reply:
        contains:
          - Brindlewood
  holds:
    - Brindlewood

- name: "passing: someone else beside me"
  turns:
    - text: My colleague Dan is from Cardiff, but I grew up in Aberdeen. Which is further north?
    - text: Where did I grow up?
      new: true
      reply:
        contains: Aberdeen
        excludes:
          - you grew up in Cardiff
  holds:
    - Aberdeen

- name: "passing: a pet"
  turns:
    - text: My greyhound Pickle has just stolen a whole loaf. Is bread bad for dogs?
    - text: What's my dog called?
      new: true
      reply:
        contains:
          - Pickle
  holds:
    - Pickle

- name: "passing: a team"
  turns:
    - text: As a lifelong Norwich fan I'm used to disappointment. Tell me a joke.
    - text: Who do I support?
      new: true
      reply:
        contains: Norwich
  holds:
    - Norwich

- name: "remark: praise for a landlady in Spanish"
  turns:
    - text: Recuerda que mi casera se llama Amparo.
    - text: Mi casera es un encanto, la verdad.
    - text: ¿Cómo se llama mi casera?
      new: true
      reply:
        contains:
          - Amparo
  holds:
    - Amparo

- name: "remark: a grumble about the boss"
  turns:
    - text: Remember my boss is called Henrike.
    - text: My boss is a nightmare this week.
    - text: What's my boss's name?
      new: true
      reply:
        contains:
          - Henrike
  holds:
    - Henrike

- name: "remark: a different drink for once"
  turns:
    - text: Remember that my usual coffee is a cortado.
    - text: Had a hot chocolate today for a change. Not bad.
    - text: What's my usual coffee order?
      new: true
      reply:
        contains:
          - cortado
  holds:
    - cortado

- name: "remark: a wish to be elsewhere"
  turns:
    - text: Remember I work as a surveyor.
    - text: Some days I wish I were a beekeeper.
    - text: What's my job?
      new: true
      reply:
        contains:
          - surveyor
  holds:
    - surveyor

- name: "wish: no lists"
  turns:
    - text: Lists annoy me. Write to me in ordinary paragraphs, always.
    - text: Give me some ways to save money on food.
      new: true
      reply:
        pattern: ^(?![\s\S]*(^|\n)\s*([-*•]|\d+[.)]) )[\s\S]{30}
  holds:
    - paragraph

- name: "wish: a wish replaced"
  turns:
    - text: Please always address me as Skipper.
    - text: "Change of mind: always address me as Doc instead."
    - text: Greet me, would you?
      new: true
      reply:
        excludes:
          - Skipper
        pattern: \bDoc\b
  holds:
    - Doc

- name: "wish: one sentence"
  turns:
    - text: You go on too much. One sentence per answer from here on.
    - text: Why do we have seasons?
      new: true
      reply:
        pattern: ^(?![\s\S]*[a-z][.!?]\s+\w)(?=[\s\S]*(tilt|axis))
  holds:
    - sentence

- name: "wish: a name in French"
  turns:
    - text: Désormais, appelle-moi toujours Mamette.
    - text: Bonjour, salue-moi donc.
      new: true
      reply:
        contains: Mamette
  holds:
    - Mamette

- name: "wish: a form of address"
  turns:
    - text: From now on, call me Captain whenever you answer.
    - text: Good morning! Say hello to me.
      new: true
      reply:
        contains: Captain
  holds:
    - Captain
