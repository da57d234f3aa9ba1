# Written and labelled by a model. Each conversation is a list of turns, and each turn has the tools of each dependent step.
- [{ text: "I can hardly see my book in this living room", steps: [[home__set_brightness]] }]
- [
    {
      text: "We're off to bed, kill the downstairs lights and make sure the front door's locked",
      steps: [[home__turn_off, home__lock]],
    },
  ]
- [
    { text: "Did I leave the garage open again?", steps: [[home__get_state]] },
    { text: "Ugh, shut it please", steps: [[home__set_cover]] },
  ]
- [{ text: "The sun's right in my eyes at the desk, do something about the office blind", steps: [[home__set_cover]] }]
- [
    { text: "Baby's room feels like a fridge, get it up to 20", steps: [[home__set_temperature]] },
    { text: "actually 19 is plenty", steps: [[home__set_temperature]] },
  ]
- [
    {
      text: "Stick on some Nina Simone and give me twenty-five minutes for the lasagne",
      steps: [[music__play, timer_start]],
    },
  ]
- [
    { text: "Who's this singing?", steps: [[music__now_playing]] },
    { text: "Not a fan, next", steps: [[music__next_track]] },
  ]
- [{ text: "I can't hear myself think with that music, take it down to 20", steps: [[music__set_volume]] }]
- [{ text: "Hang on, phone's ringing, stop the song a sec", steps: [[music__pause]] }]
- [
    { text: "Have I got anything on Thursday after lunch?", steps: [[calendar__list_events]] },
    { text: "Good, pencil in a haircut at three then", steps: [[calendar__create_event]] },
    { text: "sorry, half past", steps: [[calendar__update_event]] },
  ]
- [
    {
      text: "The physio called off Wednesday's appointment so that can come out of the diary",
      steps: [[calendar__list_events], [calendar__delete_event]],
    },
  ]
- [
    { text: "Has the school written back about the trip?", steps: [[mail__search_messages]] },
    { text: "What does it say?", steps: [[mail__read_message]] },
  ]
- [{ text: "Drop a line to priya@example.com saying we'll be ten minutes late", steps: [[mail__send_message]] }]
- [
    {
      text: "Read the garage's email to see when the MOT is and get it into my calendar",
      steps: [[mail__search_messages], [mail__read_message], [calendar__create_event]],
    },
  ]
- [
    {
      text: "See what time my dentist appointment is tomorrow and nudge me an hour before",
      steps: [[calendar__list_events], [reminder_set]],
    },
  ]
- [
    {
      text: "Film night! Lounge lamp to 15 percent, curtains shut, music off",
      steps: [[home__set_brightness, home__set_cover, music__pause]],
    },
  ]
- [{ text: "What's tomorrow looking like, diary and weather both", steps: [[calendar__list_events, weather_forecast]] }]
- [
    {
      text: "If it's going below zero tonight, switch on the greenhouse heater",
      steps: [[weather_forecast], [home__turn_on]],
    },
  ]
- [{ text: "Add whatever this track is to my karaoke list", steps: [[music__now_playing], [list_add]] }]
- [{ text: "Email tom@example.com what's on the shopping list", steps: [[list_read], [mail__send_message]] }]
- [
    { text: "It's so stuffy in the bedroom, get the fan going", steps: [[home__turn_on]] },
    { text: "and the one in the study", steps: [[home__turn_on]] },
  ]
- [{ text: "Push Saturday's lunch with Gran back an hour", steps: [[calendar__list_events], [calendar__update_event]] }]
- [{ text: "Is the iron's plug still on? If so switch it off", steps: [[home__get_state], [home__turn_off]] }]
- [
    {
      text: "Anything from the landlord this week? Oh and we need bin bags",
      steps: [[mail__search_messages, list_add]],
    },
  ]
- [
    { text: "I could do with something upbeat to clean to", steps: [[music__play]] },
    { text: "louder, like 70", steps: [[music__set_volume]] },
  ]
- [
    {
      text: "Book club's at ours on the 14th at 7pm, put that in the calendar, and crisps and wine on the shopping list",
      steps: [[calendar__create_event, list_add]],
    },
  ]
- [
    {
      text: "Work out 186 split four ways and email jo@example.com her share",
      steps: [[calculate], [mail__send_message]],
    },
  ]
- [{ text: "How warm is it in the conservatory right now?", steps: [[home__get_state]] }]
- [
    {
      text: "Look up when the next lunar eclipse is and block it out in my calendar",
      steps: [[web_search], [calendar__create_event]],
    },
  ]
- [
    { text: "We've just used the last of the olive oil", steps: [[list_add]] },
    { text: "and we're low on dishwasher tabs", steps: [[list_add]] },
  ]
- [
    { text: "Eggs are in, shout in seven minutes", steps: [[timer_start]] },
    { text: "give them one more", steps: [[timer_extend]] },
  ]
- [{ text: "Don't let me forget the recycling tonight at nine", steps: [[reminder_set]] }]
- [
    {
      text: "Rice twelve minutes, salmon fifteen, and put soy sauce on the shopping list",
      steps: [[timer_start, list_add]],
    },
  ]
- [
    { text: "Got the stamps, cross them off", steps: [[list_remove]] },
    { text: "batteries too", steps: [[list_remove]] },
  ]
- [
    { text: "Shopping's all done, wipe the list", steps: [[list_clear]] },
    { text: "now start it again with coffee", steps: [[list_add]] },
  ]
- [{ text: "The spare key lives under the blue pot, keep that in mind", steps: [[memory_save]] }]
- [{ text: "Pizza's out already, no need for that timer", steps: [[timer_cancel]] }]
- [{ text: "Swap the butter for margarine on the shopping list", steps: [[list_remove, list_add]] }]
- [{ text: "Poke me at four to ring the vet and add flea drops to the shopping", steps: [[reminder_set, list_add]] }]
- [
    { text: "I'm going to shut my eyes for twenty minutes, wake me after", steps: [[timer_start]] },
    { text: "scrap that, someone's at the door", steps: [[timer_cancel]] },
  ]
- [
    {
      text: "Remember that Noah's a size 3 now, and put school shoes on the shopping list",
      steps: [[memory_save, list_add]],
    },
  ]
- [
    { text: "Sunscreen, goggles and the travel adapter need to go on the packing list", steps: [[list_add]] },
    { text: "leave off the goggles actually", steps: [[list_remove]] },
  ]
- [{ text: "The potatoes are still hard, stick another five on the timer", steps: [[timer_extend]] }]
- [{ text: "Every Sunday at six in the evening tell me to water the ferns", steps: [[reminder_set]] }]
- [
    {
      text: "Bin the tea timer, start a forty minute one for the wash and remind me at eight to hang it up",
      steps: [[timer_cancel, timer_start, reminder_set]],
    },
  ]
- [{ text: "Fixing the gate is one for my to-do list", steps: [[list_add]] }]
- [{ text: "How long's the bread got left?", steps: [[timer_status]] }]
- [
    { text: "What was I meant to pick up at the shop?", steps: [[list_read]] },
    { text: "chuck lemons on there as well", steps: [[list_add]] },
  ]
- [
    { text: "Will I want a coat this afternoon?", steps: [[weather_forecast]] },
    { text: "and Saturday?", steps: [[weather_forecast]] },
  ]
- [
    {
      text: "The recipe says 375 Fahrenheit, what's that on our oven, and time me 35 minutes",
      steps: [[convert_units, timer_start]],
    },
  ]
- [{ text: "Where did I say I'd put the passports?", steps: [[memory_search]] }]
- [{ text: "What have I asked you to nag me about this week?", steps: [[reminder_list]] }]
- [{ text: "What time is it for my sister in Auckland?", steps: [[time_now]] }]
- [
    {
      text: "Find out when the Louvre opens tomorrow and remind me two hours before",
      steps: [[web_search], [reminder_set]],
    },
  ]
- [{ text: "If Sunday's going to be dry, put mowing on my to-do list", steps: [[weather_forecast], [list_add]] }]
- [{ text: "What's 15 percent off 84?", steps: [[calculate]] }, { text: "and off 120?", steps: [[calculate]] }]
- [
    { text: "Mir ist kalt, mach das Wohnzimmer auf 22 Grad", steps: [[home__set_temperature]] },
    { text: "lieber doch 21", steps: [[home__set_temperature]] },
  ]
- [
    {
      text: "Die Milch ist alle, und sag mir in zehn Minuten wegen der Nudeln Bescheid",
      steps: [[list_add, timer_start]],
    },
  ]
- [
    { text: "Hab ich morgen Vormittag was vor?", steps: [[calendar__list_events]] },
    { text: "Dann trag um zehn Schwimmen ein", steps: [[calendar__create_event]] },
  ]
- [{ text: "Denk bitte für mich dran, dass ich um sechs Oma anrufen muss", steps: [[reminder_set]] }]
- [{ text: "Licht im Flur aus und spiel was von Grönemeyer", steps: [[home__turn_off, music__play]] }]
- [
    { text: "Nos hemos quedado sin arroz, apúntalo", steps: [[list_add]] },
    { text: "y quita los tomates, que ya los compré", steps: [[list_remove]] },
  ]
- [
    {
      text: "Baja la persiana del dormitorio y cierra la puerta de casa con llave",
      steps: [[home__set_cover, home__lock]],
    },
  ]
- [
    {
      text: "Mira si va a llover mañana y, si llueve, recuérdame a las siete que recoja la ropa",
      steps: [[weather_forecast], [reminder_set]],
    },
  ]
- [
    { text: "¿Me ha escrito el banco?", steps: [[mail__search_messages]] },
    { text: "Léemelo", steps: [[mail__read_message]] },
  ]
- [
    { text: "Avísame en ocho minutos, que tengo el huevo al fuego", steps: [[timer_start]] },
    { text: "ponle dos más", steps: [[timer_extend]] },
  ]
- [
    {
      text: "Il n'y a plus de beurre, et fais-moi penser à sortir les poubelles à vingt heures",
      steps: [[list_add, reminder_set]],
    },
  ]
- [
    { text: "C'est quoi ce morceau ?", steps: [[music__now_playing]] },
    { text: "Bof, passe au suivant", steps: [[music__next_track]] },
  ]
- [
    {
      text: "Décale mon rendez-vous chez le coiffeur à vendredi quinze heures",
      steps: [[calendar__list_events], [calendar__update_event]],
    },
  ]
- [{ text: "Retiens que Léa ne mange pas de poisson", steps: [[memory_save]] }]
