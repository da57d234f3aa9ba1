# A model wrote and labelled these conversations. This is the unread half.
# They ask about folder/, registered as "notes", whose files the model also made up.

- name: "absent: a word"
  turns:
    - text: Search my files for anything about a pension
      absent: true

- name: "absent: a detail of a known trip"
  turns:
    - text: Which airport do we fly to Porto from, according to my notes?
      reply:
        contains: Bristol
    - text: Do they say which seats we've got?
      absent: true

- name: "absent: a detail of a known car"
  turns:
    - text: Look in my documents for the date the car's MOT is due.
      absent: true

- name: "comparison: the cheapest quote"
  turns:
    - text: Compare the removal quotes in my notes. Which is cheapest?
      reply:
        contains:
          - Swift
          - "610"
    - text: Any reason not to go with them?
      reply:
        pattern: cash|breakage|5,?000|piano|packing

- name: "comparison: the dearest subscription"
  turns:
    - text: Which of the subscriptions in my spreadsheet costs the most?
      reply:
        pattern: veg|Muddy Boots

- name: "direct: a fault code"
  turns:
    - text: The boiler's showing E119. What do my notes say that means?
      reply:
        contains: pressure

- name: "direct: an essay length"
  turns:
    - text: How long does my module guide say the essay has to be?
      reply:
        pattern: (?<![\d.])2,?500(?!\d)

- name: "direct: a chair"
  turns:
    - text: who chaired the residents' meeting, going by my notes
      reply:
        contains: Osei

- name: "direct: a microchip"
  turns:
    - text: what's the cat's microchip number? it's in my notes somewhere
      reply:
        contains: "900164000731852"

- name: "direct: a variety"
  turns:
    - text: Which tomato variety did I write down in my garden diary?
      reply:
        contains: Sungold

- name: "follow-up: the other passport"
  turns:
    - text: When does Jonah's passport run out, according to my documents?
      reply:
        pattern: ^(?=[\s\S]*(?:Oct|-10-))(?=[\s\S]*(?:2031))
    - text: And mine?
      reply:
        pattern: ^(?=[\s\S]*(?:May|-05-))(?=[\s\S]*(?:2033))
    - text: Where are they kept?
      reply:
        contains: box file

- name: "follow-up: the vote"
  turns:
    - text: In my notes from the residents' meeting, what happened about parking permits?
      reply:
        pattern: reject|voted (down|against)|turned down|not (approved|pass)
    - text: How close was it?
      reply:
        pattern: ^(?=[\s\S]*(?:\b(11|eleven)\b))(?=[\s\S]*(?:\b(6|six)\b))|\b(5|five) votes

- name: "follow-up: the guesthouse"
  turns:
    - text: Where do my notes say we're staying in Porto?
      reply:
        contains: Andorinhas
    - text: What time can we get in there?
      reply:
        pattern: '15[:.]00|\b3(:00)? ?p\.?m|three'

- name: "follow-up: a list from the diary"
  turns:
    - text: What does my garden diary say I need to buy?
      reply:
        contains:
          - fleece
          - canes
    - text: Put those on my shopping list
      allow:
        - list_add
      receipts:
        - list_add
      reply:
        contains:
          - fleece
          - canes

- name: "follow-up: the tutor"
  turns:
    - text: Look up who the PSY214 tutor is in my documents
      reply:
        contains: Varga
    - text: When can I go and see her?
      reply:
        contains: Tuesday
    - text: Which room?
      reply:
        contains: "3.16"

- name: "paraphrased: handing in late"
  turns:
    - text: What do my course documents say happens if I miss the hand-in date?
      reply:
        pattern: (5|five) marks

- name: "paraphrased: a puppy"
  turns:
    - text: Going by my documents, would we be allowed a puppy in this house?
      reply:
        pattern: no dogs|not (be )?(allow|permit)|n't (be )?(allow|permit)|prohibit|^\W*no\b

- name: "paraphrased: revising"
  turns:
    - text: What do my class notes recommend as the best way to revise?
      reply:
        pattern: spac(ing|ed)|spread|retrieval|test(ing)? yourself

- name: "paraphrased: a volunteer job"
  turns:
    - text: Did I volunteer for anything at the neighbours' get-together? It should be in my notes.
      reply:
        contains: tables

- name: "paraphrased: pests"
  turns:
    - text: What did I write down about what actually kept the pests off my salad?
      reply:
        contains: wool

- name: "reminder: a certificate"
  turns:
    - text: "Check my documents: when does my first aid certificate expire?"
      reply:
        pattern: \b16(st|nd|rd|th)?( of)? Mar|Mar\w*\.? (the )?16(?!\d)|-03-16
    - text: Set a reminder for 10 am that day to renew it
      allow:
        - reminder_set
      receipts:
        - reminder_set
      reply:
        pattern: \b16(st|nd|rd|th)?( of)? Mar|Mar\w*\.? (the )?16(?!\d)|-03-16

- name: "reminder: a warranty"
  turns:
    - text: When does the boiler warranty end, according to my notes?
      reply:
        pattern: \b18(st|nd|rd|th)?( of)? Nov|Nov\w*\.? (the )?18(?!\d)|-11-18
    - text: Remind me a week before that at 9 am to book a service
      allow:
        - reminder_set
      receipts:
        - reminder_set
      reply:
        pattern: \b11(st|nd|rd|th)?( of)? Nov|Nov\w*\.? (the )?11(?!\d)|-11-11

- name: "search: a friend"
  turns:
    - text: Search my notes for Anouk
      reply:
        pattern: ^(?=[\s\S]*(?:lecture))(?=[\s\S]*(?:porto|Taberna))

- name: "search: a word on a page"
  turns:
    - text: Do a search of my documents for breakdown
      reply:
        pattern: insurance|policy|not included

- name: "search: a name in two files"
  turns:
    - text: Which of my files mention Bernadette?
      reply:
        pattern: ^(?=[\s\S]*(?:garden))(?=[\s\S]*(?:meeting))

- name: "sum: a share"
  turns:
    - text: Using my meeting notes, work out what each household pays for the alley gate.
      reply:
        pattern: \b(40|forty)\b

- name: "sum: four nights"
  turns:
    - text: From my trip notes, what will the Porto accommodation come to in total?
      reply:
        pattern: (?<![\d.])380(?!\d)

- name: "summary: a subfolder"
  turns:
    - text: Give me an overview of everything in the study folder of my notes.
      reply:
        pattern: ^(?=[\s\S]*(?:\bnap))(?=[\s\S]*(?:forgetting|interference|Ebbinghaus))(?=[\s\S]*(?:PSY214|module|assessment|essay))

- name: "summary: a trip"
  turns:
    - text: Give me a quick rundown of my Porto trip notes.
      reply:
        pattern: ^(?=[\s\S]*(?:Thursday|four nights|4 nights))(?=[\s\S]*(?:Douro|Gaia|cellar|Pinh))

- name: "summary: minutes"
  turns:
    - text: Summarise my notes from the residents' meeting
      reply:
        pattern: ^(?=[\s\S]*(?:parking|permit))(?=[\s\S]*(?:gate))(?=[\s\S]*(?:party))(?=[\s\S]*(?:recycling|bins))
