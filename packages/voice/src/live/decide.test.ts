import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from './decide.ts';

/** `|` marks the moment at which the user began. */
function during(reply, fields = {}) {
  const [said, unsaid] = reply.split('|');
  const playing = unsaid !== undefined;
  return { speech: { said, unsaid: unsaid ?? '', playing }, answering: playing, ringing: false, ...fields };
}
const QUIET = { answering: false, ringing: false };
const STORY = during('The museum opens early on weekdays| and closes at sunset.');

test.each([
  ['Mm-hm.', STORY, 'backchannel'],
  ['Mhm', STORY, 'backchannel'],
  ['K-I-C', STORY, 'backchannel'],
  ['Uh-huh, yeah.', STORY, 'backchannel'],
  ['Okay, but what about Sunday?', STORY, 'answer'],
  ['No.', STORY, 'answer'],
  ['MMM, film', { ...STORY, murmur: true }, 'backchannel'],
  ['No, wait.', { ...STORY, murmur: true }, 'answer'],
  ['Yeah.', during('Shall I book| it for you?'), 'backchannel'],
  ['Yeah.', during('Shall I book it?|'), 'answer'],
  ['Yeah.', during('Shall I book it?'), 'answer'],
  ['Okay.', QUIET, 'answer'],
  ['Stop.', STORY, 'stop'],
  ['Okay, okay, stop talking please.', STORY, 'stop'],
  ['Stop.', during('Get off at the next stop| and walk.'), 'stop'],
  ['Stop the pasta timer.', STORY, 'answer'],
  ["Don't stop.", STORY, 'answer'],
  ['Stop.', { ...QUIET, ringing: true }, 'dismiss'],
  ['Okay, thanks.', { ...QUIET, ringing: true }, 'dismiss'],
  ['Add five minutes.', { ...QUIET, ringing: true }, 'answer'],
  ['Opens early on week days and', during('The museum opens early on week days| and closes.'), 'echo'],
  ['Opens surely on weekdays.', STORY, 'echo'],
  ['Yes.', during('To approve it, say yes.'), 'echo'],
  ['Museum?', STORY, 'answer'],
  ['The pasta timer.', during('Do you mean the pasta timer?'), 'answer'],
  ['Coffee.', during('Would you like tea or coffee?'), 'answer'],
  ['Green tea.', during('Do you want green tea,| coffee or water?'), 'answer'],
  ['Tea or coffee', during('Would you like tea| or coffee?'), 'echo'],
  ['Yes', during('Say yes| or no.'), 'echo'],
  ['Okay.', { ...QUIET, answering: true, approves: 'waiting' }, 'backchannel'],
  ['Go ahead.', during('Shall I| delete the note "keys"?', { approves: 'playing' }), 'backchannel'],
  ['Yes.', during('Shall I delete the note| "keys"?', { approves: 'playing' }), 'answer'],
  ['Yes.', during('Shall I delete the note "keys"?', { approves: 'asked' }), 'answer'],
  ['Go ahead.', during('Shall I send "now or never, go ahead"?', { approves: 'asked' }), 'echo'],
  ['Oh, go ahead.', { ...QUIET, recentText: 'send "go ahead now"?', approves: 'asked' }, 'echo'],
  ['Okay.', { ...QUIET, recentText: 'reply "OK"?', approves: 'asked' }, 'echo'],
  ['Yes, go ahead.', { ...QUIET, recentText: 'send "go ahead now"?', approves: 'asked' }, 'answer'],
  ['Go to sleep.', QUIET, 'wake'],
  ['Stop listening, please.', STORY, 'push'],
  ['Switch to push-to-talk.', QUIET, 'push'],
  ['Always listen.', QUIET, 'continuous'],
  ['Hör auf, bitte.', STORY, 'stop'],
  ['Cállate ya.', STORY, 'stop'],
  ['Arrête, s’il te plaît.', STORY, 'stop'],
  ['Arrête le minuteur des pâtes.', STORY, 'answer'],
  ['Ja, genau.', STORY, 'backchannel'],
  ['Sí, vale.', STORY, 'backchannel'],
  ["Oui, d'accord.", STORY, 'backchannel'],
  ['Nein, warte.', { ...STORY, murmur: true }, 'answer'],
  ['Kaffee.', during('Möchtest du Tee oder Kaffee?'), 'answer'],
  ['Café.', during('¿Quieres té o café?'), 'answer'],
  ["Five o'clock.", during("It is five o'clock."), 'echo'],
  ['Ach, mach das bitte.', { ...QUIET, recentText: '„mach das“ senden?', approves: 'asked' }, 'echo'],
  ['Ja, mach das.', { ...QUIET, recentText: '„mach das“ senden?', approves: 'asked' }, 'answer'],
  ['When should I go to sleep?', QUIET, 'answer'],
  ['Go to sleep and cancel my timer.', QUIET, 'answer'],
  ["Don't stop listening.", QUIET, 'answer'],
])('"%s" (%#) is taken rightly', (text, context, expected) => {
  const decision = decide(text, context);
  expect(decision.reason ?? decision.mode ?? decision.action).toBe(expected);
});

test('nothing is ignored while Sayso is silent', () => {
  const words = fc.array(fc.oneof(fc.constantFrom('okay', 'stop', 'mm', 'yes', 'please'), fc.string()), {
    minLength: 1,
  });
  fc.assert(
    fc.property(words, (some) => decide(some.join(' '), QUIET).action !== 'ignore'),
    { seed: 1 },
  );
});
