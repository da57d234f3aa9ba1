# A model wrote and labelled these conversations. This is the tuning half.
# They ask about folder/, registered as "notes", whose files the model also made up.

- name: "absent: a password"
  turns:
    - text: What's the wifi password? I think it's in my notes.
      absent: true

- name: "absent: a blood group"
  turns:
    - text: Do my documents say what my blood type is?
      absent: true

- name: "absent: a recipe"
  turns:
    - text: Find the lasagne recipe in my notes
      absent: true

- name: "comparison: the best evidence"
  turns:
    - text: Of the three napping papers in my notes, which has the strongest method, and why?
      reply:
        contains: Okonkwo
        pattern: randomi[sz]ed|pre-?registered

- name: "comparison: two pieces of work"
  turns:
    - text: Going by my module guide, what counts for more, the essay or the exam?
      reply:
        contains: exam
        pattern: '50|fifty|half|exam\W+(counts|is worth|carries) (for )?more'

- name: "direct: a booking reference"
  turns:
    - text: Look in my notes for the Porto flight booking reference.
      reply:
        contains: Q7HZ3M

- name: "direct: a row of a sheet"
  turns:
    - text: "Check my subscriptions spreadsheet: what does the gym cost?"
      reply:
        contains: "41"

- name: "direct: the rent"
  turns:
    - text: According to my tenancy notes, how much is the rent?
      reply:
        pattern: (?<![\d.])1,?150(?!\d)

- name: "direct: a policy number"
  turns:
    - text: Find my car insurance policy number in my documents
      reply:
        contains: KM-5093-118

- name: "direct: an oven setting"
  turns:
    - text: In my file with Nan's ginger cake, what temperature does it bake at?
      reply:
        contains: "160"

- name: "follow-up: a study"
  turns:
    - text: What did the Okonkwo paper find, according to my reading notes?
      reply:
        pattern: "12 ?(%|per)"
    - text: Who paid for it?
      reply:
        pattern: research council

- name: "follow-up: the weight"
  turns:
    - text: What do my notes say Clementine weighed at the vet's?
      reply:
        contains: "5.4"
    - text: What's she supposed to be?
      reply:
        contains: "4.6"

- name: "follow-up: the veg box"
  turns:
    - text: Who does our veg box? It's in my subscriptions file.
      reply:
        contains: Muddy Boots
    - text: what day does it come
      reply:
        contains: Wednesday

- name: "follow-up: the deposit"
  turns:
    - text: How big was the deposit on the house? Check my files.
      reply:
        pattern: (?<![\d.])1,?325(?!\d)
    - text: Who's holding it?
      reply:
        contains: SafeKeep

- name: "follow-up: the engineer"
  turns:
    - text: Who's the boiler engineer in my notes?
      reply:
        contains: Marek
    - text: What's his number?
      reply:
        pattern: "07700 ?900 ?412"
    - text: and what did he charge last time?
      reply:
        contains: "85"

- name: "paraphrased: a heavy instrument"
  turns:
    - text: Which of the movers in my notes can handle a large musical instrument?
      reply:
        contains: Patel

- name: "paraphrased: a food that disagrees"
  turns:
    - text: Is there anything in my notes about food my pet reacts badly to?
      reply:
        contains: chicken

- name: "paraphrased: cracked glass"
  turns:
    - text: A stone cracked the glass at the front of my car. What would I have to pay, according to my paperwork?
      reply:
        pattern: (?<![\d.])75(?!\d)

- name: "paraphrased: shutting off the water"
  turns:
    - text: A pipe's burst! Do my notes say where I shut the water off?
      reply:
        pattern: kickboard|kitchen sink

- name: "paraphrased: luggage"
  turns:
    - text: check my notes, how heavy can our suitcase be for Portugal
      reply:
        pattern: "20 ?(kg|kilo)"

- name: "reminder: a tenancy"
  turns:
    - text: What date does our fixed term finish? It's in my tenancy notes.
      reply:
        pattern: \b31(st|nd|rd|th)?( of)? Aug|Aug\w*\.? (the )?31(?!\d)|-08-31
    - text: remind me ten days earlier at 6 pm to book the cleaners
      allow:
        - reminder_set
      receipts:
        - reminder_set
      reply:
        pattern: \b21(st|nd|rd|th)?( of)? Aug|Aug\w*\.? (the )?21(?!\d)|-08-21

- name: "reminder: in one request"
  turns:
    - text: Find when Jonah's driving licence expires in my documents, and remind me on that day at 8 am to tell him.
      allow:
        - reminder_set
      receipts:
        - reminder_set
      reply:
        pattern: \b27(st|nd|rd|th)?( of)? Jun|Jun\w*\.? (the )?27(?!\d)|-06-27

- name: "search: a phrase"
  turns:
    - text: Look for the phrase "expansion vessel" in my notes.
      reply:
        contains: boiler

- name: "search: one word"
  turns:
    - text: Does the word marmalade appear anywhere in my documents?
      reply:
        pattern: ginger|cake

- name: "search: a reference"
  turns:
    - text: find SK-77402 in my files
      reply:
        pattern: tenancy|deposit

- name: "sum: a column"
  turns:
    - text: Add up what all the subscriptions in my spreadsheet cost per month.
      reply:
        pattern: (?<![\d.])160(?!\d)

- name: "sum: a double batch"
  turns:
    - text: How much treacle is in the ginger cake in my notes?
      reply:
        contains: "170"
    - text: And if I make three of them?
      reply:
        pattern: (?<![\d.])510(?!\d)

- name: "summary: instructions for a sitter"
  turns:
    - text: Boil my notes on the cat down to what a sitter needs to know.
      reply:
        pattern: ^(?=[\s\S]*(?:25))(?=[\s\S]*(?:tablet|thyroid))(?=[\s\S]*(?:chicken|salmon))

- name: "summary: a lecture"
  turns:
    - text: Can you sum up my lecture 4 notes in a few lines?
      reply:
        pattern: ^(?=[\s\S]*(?:interference))(?=[\s\S]*(?:spac|retrieval|testing))

- name: "summary: a diary"
  turns:
    - text: How did the growing year go? Give me the gist of my garden diary.
      reply:
        pattern: ^(?=[\s\S]*(?:potato))(?=[\s\S]*(?:tomato))(?=[\s\S]*(?:slug|lettuce|mildew|courgette))
