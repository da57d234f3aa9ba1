just so you know, the gate code is 8821, sorry, 8812: [memory_save: { fact: the gate code is 8812 }]
which shelf did I leave the torch on?: [memory_search: { about: torch }]
I always forget this, so hold on to it for me. My dentist is Dr Okafor: [memory_save: { fact: my dentist is Dr Okafor }]
they've changed the gate code, it's 3090 now: [memory_save: { fact: the gate code is 3090, replaces: gate code }]
don't keep any of that, I was thinking aloud: Okay, I won't.
what have you got on me?: [memory_search: { about: me }]
scrub what I said about the dentist: [memory_forget: { fact: dentist }]
