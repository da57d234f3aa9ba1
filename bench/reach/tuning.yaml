# Written and labelled by a model. Each conversation is a list of turns, and each turn has the tools of each dependent step.
- [
    {
      text: "What's the weather tomorrow, and if it rains remind me at 8 to take an umbrella and put wellies on the shopping list",
      steps: [[weather_forecast], [reminder_set, list_add]],
    },
  ]
- [{ text: "It's too cold in here", steps: [[home__set_temperature]] }]
- [{ text: "am I free on Friday?", steps: [[calendar__list_events]] }]
- [{ text: "tick off the plumber", steps: [[list_remove]] }]
- [
    { text: "give us ten on the clock for the spuds", steps: [[timer_start]] },
    { text: "No, better have twelve", steps: [[timer_start]] },
  ]
- [
    { text: "when is the parents' evening?", steps: [[calendar__list_events]] },
    { text: "remind me two days before that", steps: [[reminder_set]] },
  ]
- [
    { text: "I can't see a thing in the hall", steps: [[home__turn_on]] },
    { text: "and the landing", steps: [[home__turn_on]] },
  ]
- [{ text: "bit loud, that", steps: [[music__set_volume]] }]
- [{ text: "who sings this?", steps: [[music__now_playing]] }]
- [
    { text: "some Miles Davis would be nice", steps: [[music__play]] },
    { text: "not this one", steps: [[music__next_track]] },
  ]
- [
    { text: "has the landlord got back to me yet", steps: [[mail__search_messages]] },
    { text: "tell him Thursday works", steps: [[mail__send_message]] },
  ]
- [{ text: "we're out of bin bags and the pasta needs nine minutes", steps: [[list_add, timer_start]] }]
- [
    {
      text: "I'm off to bed, lights out, lock up and wake me at half six",
      steps: [[home__turn_off, home__lock, reminder_set]],
    },
  ]
- [{ text: "did I leave the garage open", steps: [[home__get_state]] }]
- [
    { text: "pencil in lunch with Priya next Tuesday at one", steps: [[calendar__create_event]] },
    { text: "and let her know", steps: [[mail__send_message]] },
  ]
- [
    {
      text: "the dentist rang, it's now at four instead of two",
      steps: [[calendar__list_events], [calendar__update_event]],
    },
  ]
- [
    {
      text: "find the booking email from the hotel and put the dates in my diary",
      steps: [[mail__search_messages], [calendar__create_event]],
    },
  ]
- [{ text: "email Tom what's on the shopping list", steps: [[list_read], [mail__send_message]] }]
- [
    { text: "should I take a jacket with me today", steps: [[weather_forecast]] },
    { text: "what about the weekend", steps: [[weather_forecast]] },
  ]
- [{ text: "keep in mind that Noor can't eat sesame", steps: [[memory_save]] }]
- [{ text: "split 187 quid between the five of us", steps: [[calculate]] }]
- [{ text: "the sun's right in my eyes", steps: [[home__set_cover]] }]
- [{ text: "who won the match last night", steps: [[web_search]] }]
- [{ text: "don't let me forget the bins tonight, and we need more foil", steps: [[reminder_set, list_add]] }]
- [
    {
      text: "what's my day looking like, and is it going to be dry",
      steps: [[calendar__list_events, weather_forecast]],
    },
  ]
- [{ text: "dim the lounge and put on something mellow", steps: [[home__set_brightness, music__play]] }]
- [{ text: "how are the eggs doing", steps: [[timer_status]] }]
- [{ text: "is it too late to ring my sister in Sydney", steps: [[time_now]] }]
- [{ text: "Mir ist kalt", steps: [[home__set_temperature]] }]
- [{ text: "Hab ich morgen Nachmittag was vor?", steps: [[calendar__list_events]] }]
- [
    {
      text: "Wir haben keine Butter mehr und sag mir um sechs, dass ich Oma anrufen soll",
      steps: [[list_add, reminder_set]],
    },
  ]
- [{ text: "pon algo de Rosalía y baja las persianas", steps: [[music__play, home__set_cover]] }]
- [{ text: "¿me ha escrito el banco?", steps: [[mail__search_messages]] }]
- [{ text: "on n'a plus de café", steps: [[list_add]] }, { text: "ni de sucre", steps: [[list_add]] }]
- [{ text: "je dois prendre un parapluie demain ?", steps: [[weather_forecast]] }]
- [{ text: "préviens Marc que je serai en retard", steps: [[mail__send_message]] }]
- [{ text: "scrap Thursday's yoga", steps: [[calendar__list_events], [calendar__delete_event]] }]
- [{ text: "phone's ringing, hush a sec", steps: [[music__pause]] }]
- [
    { text: "what do I still need from the hardware shop", steps: [[list_read]] },
    { text: "nudge me about it on Saturday morning", steps: [[reminder_set]] },
  ]
- [
    {
      text: "if the washing machine's finished give me a shout in ten minutes",
      steps: [[home__get_state], [reminder_set]],
    },
  ]
