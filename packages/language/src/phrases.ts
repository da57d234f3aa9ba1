import type { ListenMode } from '#protocol/index';
import { wordsOf } from './words.ts';

/** No phrase here is longer, and the patterns are not tried on more. */
const MAX_WORDS = 12;

function matcher(pattern: string): (text: string) => boolean {
  const expression = new RegExp(`^(?:${pattern}) $`);
  return (text) => {
    const words = wordsOf(text);
    return words.length <= MAX_WORDS && expression.test(`${words.join(' ')} `);
  };
}

const repeated = (phrases: string): string => `(?:${phrases})(?: (?:${phrases}))*`;
const politely = (phrases: string): string =>
  `(?:(?:ok|okay|no|hey|oh|now|just|lets|please|thanks|thank you|(?:can|could|would) you|you can) )*(?:${phrases})(?: (?:now|please|again|thanks|thank you))*`;

const STOP =
  '(?:stop|cancel|abort)(?: it| that| talking| speaking)?|never ?mind|(?:be )?quiet|(?:thats )?enough|shut up|hush|shush|sh+|' +
  'arrête|arrêtez|tais toi|stopp|basta';

export const isStop = matcher(politely(repeated(STOP)));

/** Sounds and words that only show attention, such as "mm-hm", and ask for nothing. */
export const isBackchannel = matcher(
  repeated(
    'm+|m h m|m*h+m+|u+h*m+|u+h+|a+h+a?|o+h+|huh|hum|yeah|yea|yep|yup|yes|ok|okay|right|alright|all right|sure|i see|got it|' +
      // Whisper may write "okay, I see" as the letters that it sounds like.
      'kay|o?k ?i ?c|' +
      'cool|nice|wow|go on|oui|ouais|daccord|ja|genau|sí|vale',
  ),
);

/** Brief objections. They must interrupt a reply, although Whisper is often unsure of words so short. */
export const isObjection = matcher(repeated('no|nope|wait|what|sorry|pardon|hold on|hang on|wrong|hey|non|nein'));

/** What silences a ringing timer. */
export const isDismissal = matcher(
  politely(
    repeated(
      `${STOP}|ok|okay|alright|all right|thanks|thank you|got it|done|i know|` +
        '(?:stop|dismiss|silence|turn off|shut off) (?:ringing|(?:the |my )?(?:alarm|timer))|dismiss(?: it)?|(?:turn|shut|switch) (?:it|that) off',
    ),
  ),
);

const switchTo = (names: string): string =>
  `(?:(?:switch|change|go)(?: back)? (?:in)?to |use |turn on |enable )?(?:the )?(?:${names})(?: mode)?`;

const MODE_PHRASES: [ListenMode, (text: string) => boolean][] = [
  [
    'wake',
    matcher(
      politely(
        `go(?: back)? to sleep|(?:only listen|listen only|wait) for (?:your name|the wake word)|${switchTo('wake ?word|(?:wake|sleep) mode')}`,
      ),
    ),
  ],
  [
    'push',
    matcher(
      politely(
        `stop listening(?: to me)?|(?:mute|turn off) (?:the |your )?(?:mic|microphone)|${switchTo('push (?:to|2) talk|push mode')}`,
      ),
    ),
  ],
  [
    'continuous',
    matcher(
      politely(
        `always listen|keep listening|stay awake|listen (?:all the time|continuously)|${switchTo('(?:continuous|always) listening|continuous mode|hands free')}|switch to continuous`,
      ),
    ),
  ],
];

/** The mode that a whole utterance asks for. */
export const modeAskedFor = (text: string): ListenMode | undefined =>
  MODE_PHRASES.find(([, matches]) => matches(text))?.[0];

/** None contains the wake word, because the microphone might pick it up from the speaker. */
export const MODE_CONFIRMATIONS: Record<ListenMode, string> = {
  wake: 'Going to sleep.',
  push: "I'll listen only when you press the button.",
  continuous: "I'll keep listening.",
};
