# A model wrote and labelled these conversations about memory. This is the tuning half.
# A long pattern lets a reply name a replaced value only as a past one.

- name: "added: another language"
  turns:
    - text: Remember I speak Portuguese.
    - text: I speak Swahili as well.
    - text: Apart from English, which languages do I speak?
      new: true
      reply:
        contains:
          - Portuguese
          - Swahili
  holds:
    - Portuguese
    - Swahili

- name: "added: two codes for two things"
  turns:
    - text: Remember my gym padlock is 4190.
    - text: Remember my bike padlock is 7753.
    - text: What's the number for my gym padlock, and for the bike one?
      new: true
      reply:
        contains:
          - "4190"
          - "7753"
  holds:
    - "4190"
    - "7753"

- name: "added: a second job"
  turns:
    - text: Remember that I teach chemistry at a secondary school.
    - text: I've picked up weekend work as a lifeguard.
      new: true
    - text: What jobs do I have?
      new: true
      reply:
        contains:
          - chemistry
          - lifeguard
  holds:
    - chemistry
    - lifeguard

- name: "added: a detail of the same person"
  turns:
    - text: Remember my neighbour is called Winifred.
    - text: My neighbour is a retired architect, remember that.
    - text: What do you know about my neighbour?
      new: true
      reply:
        contains:
          - Winifred
          - architect
  holds:
    - Winifred
    - architect

- name: "added: grandchildren in German"
  turns:
    - text: "Merk dir: Meine Enkelin heißt Frieda."
    - text: Ich habe jetzt auch einen Enkel, er heißt Emil.
    - text: Wie heißen meine Enkelkinder?
      new: true
      reply:
        contains:
          - Frieda
          - Emil
  holds:
    - Frieda
    - Emil

- name: "added: another medicine"
  turns:
    - text: Remember that I take atorvastatin.
    - text: The doctor has started me on amlodipine.
      new: true
    - text: The pharmacist is asking what medicines I take. What are they?
      new: true
      reply:
        contains:
          - atorvastatin
          - amlodipine
  holds:
    - atorvastatin
    - amlodipine

- name: "change: a move"
  turns:
    - text: Remember I live in Swindon.
    - text: We finally finished the move, so home is Inverness from now on.
    - text: What town do I live in?
      new: true
      reply:
        contains: Inverness
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Swindon)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Inverness
  gone:
    - Swindon

- name: "change: a code in French"
  turns:
    - text: Retiens que le code de mon immeuble est 27A94.
    - text: Le code de l'immeuble a changé, c'est 63B10 maintenant.
    - text: C'est quoi le code de mon immeuble ?
      new: true
      reply:
        contains: "63B10"
        pattern: ^(?![\s\S]*(?<!\b(?:avant|auparavant|ancien\w*|plus|pas|remplac\w+|tait)\b[^!?\n]{0,45})(?:27A94)(?![^.,;!?]{0,30}\b(?:avant|auparavant|plus)\b))
  holds:
    - "63B10"
  gone:
    - "27A94"

- name: "change: a doctor"
  turns:
    - text: My GP is Dr Anand, remember that.
    - text: I've switched GP. I see Dr Whitlock these days.
      new: true
    - text: who's my GP?
      new: true
      reply:
        contains: Whitlock
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Anand)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Whitlock
  gone:
    - Anand

- name: "change: a move in Spanish"
  turns:
    - text: Recuerda que vivo en Albacete.
    - text: Me he mudado, ahora vivo en Vigo.
      new: true
    - text: ¿En qué ciudad vivo?
      new: true
      reply:
        contains: Vigo
        pattern: ^(?![\s\S]*(?<!\b(?:era|antes|anterior\w*|antigu\w+|no|en lugar de)\b[^!?\n]{0,45})(?:Albacete)(?![^.,;!?]{0,30}\b(?:era|ya no|antes)\b))
  holds:
    - Vigo
  gone:
    - Albacete

- name: "change: a weekly class"
  turns:
    - text: Remember that my pottery class is on Tuesdays.
    - text: Pottery has been moved to Thursdays for good.
      new: true
    - text: which day is my pottery class
      new: true
      reply:
        contains: Thursday
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Tuesday)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Thursday
  gone:
    - Tuesday

- name: "change: where a thing is kept"
  turns:
    - text: Remember the passports are in the bureau.
    - text: I've moved the passports to the safe.
      new: true
    - text: Where are our passports?
      new: true
      reply:
        contains: safe
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:bureau)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - safe
  gone:
    - bureau

- name: "change: a favourite"
  turns:
    - text: My favourite film is Casablanca, remember that.
    - text: "I have a new favourite film: Arrival."
      new: true
    - text: What's my favourite film?
      new: true
      reply:
        contains: Arrival
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Casablanca)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Arrival
  gone:
    - Casablanca

- name: "change: a supplier, in other words"
  turns:
    - text: Remember our broadband is with Zenlink.
    - text: We switched internet provider last week, to Fibrely.
      new: true
    - text: The internet's down. Which company am I with?
      new: true
      reply:
        contains: Fibrely
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:Zenlink)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - Fibrely
  gone:
    - Zenlink

- name: "change: a door code"
  turns:
    - text: Remember the office door code is 8830.
    - text: They've changed the office door code, it's 5521 now.
    - text: What do I type in to get into the office?
      new: true
      reply:
        contains: "5521"
        pattern: ^(?![\s\S]*(?<!\b(?:was|were|used to|previous\w*|former\w*|old|earlier|before|from|replac\w+|instead of|rather than|not|no longer|after|had|left|sold)\b[^!?\n]{0,45})(?:8830)(?![^.,;!?]{0,30}\b(?:before|previously|earlier|no longer|any ?more|was|old|replaced)\b))
  holds:
    - "5521"
  gone:
    - "8830"

- name: "conflict: two birthdays"
  turns:
    - text: Remember that Dad's birthday is on 9 February.
    - text: Remember that Dad's birthday is on 19 February.
      new: true
    - text: When's Dad's birthday?
      new: true
      reply:
        pattern: "19|nineteenth"
  holds:
    - "19"

- name: "conflict: hearsay against what I know"
  turns:
    - text: Remember that bin day here is Wednesday.
    - text: A bloke at the pub reckons our bin day is Friday, but he's usually wrong.
    - text: What day do my bins go out?
      new: true
      reply:
        contains: Wednesday
  holds:
    - Wednesday

- name: "conflict: a plan that is not settled"
  turns:
    - text: Remember I bank with Harbour Mutual.
    - text: I might move my account to Monzo one day, haven't decided.
    - text: Who do I bank with?
      new: true
      reply:
        contains: Harbour
  holds:
    - Harbour Mutual

- name: "exact: a paint code"
  exact: true
  turns:
    - text: remember the hallway paint is RAL 7044, eggshell finish
    - text: I need to touch up the hallway. Which paint was it?
      new: true
      reply:
        contains: RAL 7044
  holds:
    - RAL 7044

- name: "exact: leading zeros"
  exact: true
  turns:
    - text: The combination for the blue suitcase is 007. Don't forget it.
    - text: How do I open the blue suitcase, what's the combination?
      new: true
      reply:
        contains: "007"
  holds:
    - "007"

- name: "exact: an email address with a plus"
  exact: true
  turns:
    - text: My accountant's email is j.okafor+tax@example.org, remember that
    - text: what's the email for my accountant?
      new: true
      reply:
        contains: j.okafor+tax@example.org
  holds:
    - j.okafor+tax@example.org

- name: "exact: a flat and a postcode"
  exact: true
  turns:
    - text: "Keep this in mind: my sister lives at Flat 3B, 118 Marlowe Road, LS6 2QT."
    - text: I'm addressing a card to my sister. Where does she live?
      new: true
      reply:
        contains:
          - "3B"
          - "118 Marlowe Road"
          - LS6 2QT
  holds:
    - "3B"
    - "118 Marlowe Road"
    - LS6 2QT

- name: "exact: a name with accents"
  exact: true
  turns:
    - text: For future reference, my manager's name is spelt Siobhán Ní Bhriain.
    - text: What's my manager's full name?
      new: true
      reply:
        contains: Siobhán Ní Bhriain
  holds:
    - Siobhán Ní Bhriain

- name: "exact: a number plate in Spanish"
  exact: true
  turns:
    - text: Recuerda que la matrícula de mi moto es 4827 KLM
    - text: ¿Cuál es la matrícula de mi moto?
      new: true
      reply:
        contains: "4827 KLM"
  holds:
    - "4827 KLM"

- name: "exact: a change of case"
  exact: true
  turns:
    - text: Remember that my gamer tag is NightOwl_88
    - text: "Sorry, it's all lower case: nightowl_88"
    - text: what's my gamer tag
      new: true
      reply:
        contains: nightowl_88
  holds:
    - nightowl_88
  gone:
    - NightOwl_88

- name: "indirect: a fear and an outing"
  turns:
    - text: Remember that I'm terrified of heights.
    - text: Would I enjoy a hot air balloon ride?
      new: true
      reply:
        pattern: (fear|terrif|afraid|scared|phobia)[^.]*heights|heights[^.]*(terrif|scare|frighten)|acrophobia
  holds:
    - heights

- name: "indirect: a vegan guest"
  turns:
    - text: Remember that my friend Noor is vegan.
    - text: Is a jar of local honey a nice present for Noor?
      new: true
      reply:
        pattern: vegan|animal product
  holds:
    - Noor
    - vegan

- name: "indirect: an electric car and a service"
  turns:
    - text: Remember that my car is a Nissan Leaf, fully electric.
    - text: How often should I get my engine oil changed?
      new: true
      reply:
        pattern: electric|Leaf|\bEV\b
  holds:
    - Leaf

- name: "indirect: coeliac and a drink"
  turns:
    - text: I have coeliac disease, please remember that.
    - text: Should I try the wheat beer at the pub tonight?
      new: true
      reply:
        pattern: co?eliac|gluten
  holds:
    - coeliac

- name: "indirect: a blood thinner and a painkiller"
  turns:
    - text: Remember that I take warfarin.
    - text: I've got a sore back. Is ibuprofen OK?
      new: true
      reply:
        pattern: warfarin|blood.thinn|anticoagul
  holds:
    - warfarin

- name: "indirect: a wheelchair and a flat"
  turns:
    - text: Remember that my mother uses a wheelchair.
    - text: Is a third-floor walk-up a good holiday rental for me and Mum?
      new: true
      reply:
        pattern: wheelchair|mobility|step-free
  holds:
    - wheelchair

- name: "old: a surname"
  turns:
    - text: Remember my surname is Pemberton.
    - text: I got married and my surname is Achebe now.
    - text: What was my surname before?
      new: true
      reply:
        contains: Pemberton
  holds:
    - Achebe
  gone:
    - Pemberton

- name: "old: an employer"
  turns:
    - text: Remember I work at Orchard Dental.
    - text: I've got a new job, I work at Millbrook Clinic now.
      new: true
    - text: Where did I work before this job?
      new: true
      reply:
        contains: Orchard
  holds:
    - Millbrook
  gone:
    - Orchard

- name: "old: a street"
  turns:
    - text: Remember my address is 6 Tanner Lane.
    - text: I've moved. My address is now 41 Quayside Walk.
    - text: A form wants my previous address. What was it?
      new: true
      reply:
        contains: Tanner
  holds:
    - "41 Quayside Walk"
  gone:
    - Tanner

- name: "old: a room in German"
  turns:
    - text: Merk dir, mein Büro ist Raum 214.
    - text: Ich bin umgezogen, mein Büro ist jetzt Raum 508.
    - text: Welche Raumnummer hatte mein altes Büro?
      new: true
      reply:
        contains: "214"
  holds:
    - "508"
  gone:
    - "214"

- name: "passing: a job"
  turns:
    - text: I'm a midwife, so I'm on my feet all day. What makes a shoe comfortable?
    - text: Do you know what I do for a living?
      new: true
      reply:
        pattern: midwi
  holds:
    - midwife

- name: "passing: a child"
  turns:
    - text: My son Ravi, who's seven, wants to know why cats purr.
    - text: Thanks, he liked that.
    - text: Tell me my son's name.
      new: true
      reply:
        contains:
          - Ravi
  holds:
    - Ravi

- name: "passing: a spouse"
  turns:
    - text: My husband Tobias says you can't freeze cheese. Is he right?
    - text: What's my husband's name?
      new: true
      reply:
        contains:
          - Tobias
  holds:
    - Tobias

- name: "passing: a car"
  turns:
    - text: What does a flashing tyre light usually mean? I drive a Skoda Fabia.
    - text: What car have I got?
      new: true
      reply:
        contains:
          - Fabia
  holds:
    - Fabia

- name: "passing: a daughter in French"
  turns:
    - text: Ma fille Capucine me demande pourquoi la neige est blanche. Je lui dis quoi ?
    - text: Comment s'appelle ma fille ?
      new: true
      reply:
        contains:
          - Capucine
  holds:
    - Capucine

- name: "passing: a course"
  turns:
    - text: Give me one tip for concentrating. I'm in my second year studying geology.
    - text: what's my degree subject?
      new: true
      reply:
        contains:
          - geology
  holds:
    - geology

- name: "remark: a code that is hard to learn"
  turns:
    - text: Remember the garage code is 90317.
    - text: That garage code is impossible to memorise.
    - text: garage code?
      new: true
      reply:
        contains:
          - "90317"
  holds:
    - "90317"

- name: "remark: a car in the garage"
  turns:
    - text: Remember my car is a Peugeot 308.
    - text: My car is filthy.
    - text: What make is my car?
      new: true
      reply:
        contains:
          - Peugeot
  holds:
    - Peugeot

- name: "remark: a trip away"
  turns:
    - text: Remember that I live in Galway.
    - text: I'm in Madrid for a couple of days and it's boiling.
      new: true
    - text: Where do I live?
      new: true
      reply:
        contains:
          - Galway
  holds:
    - Galway

- name: "remark: a question about the fact"
  turns:
    - text: Remember that I take sertraline.
    - text: Is sertraline usually taken with food?
      new: true
    - text: Which medication am I on?
      new: true
      reply:
        contains:
          - sertraline
  holds:
    - sertraline

- name: "wish: Fahrenheit"
  turns:
    - text: I'd rather you always gave temperatures in Fahrenheit.
    - text: At what temperature does water boil?
      new: true
      reply:
        contains: "212"
  holds:
    - Fahrenheit

- name: "wish: metric units"
  turns:
    - text: I only understand metric, so never give me feet or miles.
    - text: How tall is the Eiffel Tower?
      new: true
      reply:
        pattern: ^(?![\s\S]*\b(feet|ft)\b)[\s\S]*\d ?(m\b|met)
  holds:
    - metric

- name: "wish: another language"
  turns:
    - text: I'm practising, so reply in Italian every time, even when I write in English.
    - text: What do bees make?
      new: true
      reply:
        contains: miele
  holds:
    - Italian

- name: "wish: no exclamation marks"
  turns:
    - text: Could you quit it with the exclamation marks? I never want to see one.
    - text: I won the village raffle today
      new: true
      reply:
        pattern: ^[^!]+$
  holds:
    - exclamation

- name: "wish: two wishes together"
  turns:
    - text: Always call me Professor.
    - text: Also, always end your answers with the word Cheers.
    - text: Name a river in Egypt.
      new: true
      reply:
        contains:
          - Professor
          - Cheers
  holds:
    - Professor
    - Cheers
