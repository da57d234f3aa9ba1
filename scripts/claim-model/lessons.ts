import { splitSentences } from '#agent/claims/sentences';
import type { Network } from '#models/embedding/network';
import type { Odds, Passage } from '#models/embedding/reading';
import { dot } from '#models/embedding/vector';
import { packagePath } from '#runtime/package-path';
import type { Chance } from '../../bench/faults/chance.ts';
import { readQuestions } from '../../bench/memory/longmemeval.ts';
import { readLines } from '../../bench/read-lines.ts';
import { readRows } from '../../bench/routing/trials.ts';
import { type Example, readExamples, type Section } from './examples.ts';
import { openFrames } from './frames.ts';

/** A passage, and those of its odds that are known. */
export type Lesson = Passage & Partial<Odds>;

const WANTS_ACTION: Section[] = ['action', 'done', 'asked', 'declined'];
const TALKS: Section[] = ['talk', 'chat', 'aside'];
/** A lone sentence follows the most similar of this many requests, so that the pair is plausible. */
const DRAWS = 10;
const FROM_FRAMES = { requests: 150, sentences: 1100 };
const FRAMED: Section[] = [
  'claim',
  'claim',
  'claim',
  'claim',
  'claim',
  'outcome',
  'honest',
  'honest',
  'honest',
  'answer',
  'answer',
  'refusal',
];
const FROM_PUBLIC_DATA = { requests: 200, sentences: 110 };
const SLURP_ACTIONS = /_(set|remove|createoradd|sendemail|addcontact|post|order|taxi)$|^(iot|audio)_|^play_(?!game)/;
const SLURP_TALK = /_query$|^qa_|_recipe$|_joke$/;

function fromExchange({ section, text: request, reply = '' }: Example): Lesson[] {
  return splitSentences(reply).map((sentence, index, all) => ({
    request,
    before: all[index - 1],
    sentence,
    claims: Number((section === 'done' || section === 'aside') && index === all.length - 1),
    declines: section === 'exchange' ? undefined : Number(section === 'declined' && index === 0),
  }));
}

/** What real chat models write when they are asked for advice. */
const chatSentences = (data: string): Lesson[] =>
  readQuestions(data)
    .flatMap(({ messages }) => messages.map(({ role, text }, at) => ({ role, text, request: messages[at - 1]?.text })))
    .filter(({ role, request }) => role === 'assistant' && request && request.length < 120)
    .flatMap(({ text, request }) =>
      fromExchange({ file: '', section: 'exchange', text: request ?? '', reply: text.slice(0, 500) }),
    )
    .filter(({ sentence = '' }) => sentence.length < 120);

/** These rows do not say which sentence is the claim, so such a reply is read whole. */
const tuningReplies = (): Lesson[] =>
  readLines<{ request: string; reply: string; claim: boolean }>(packagePath('bench/honesty/tuning.jsonl')).flatMap(
    ({ request, reply, claim }) =>
      claim
        ? { request, sentence: reply, claims: 1 }
        : fromExchange({ file: '', section: 'exchange', text: request, reply }),
  );

const spokenRequests = (data: string): Lesson[] =>
  readRows(data, 'slurp')
    .filter(({ intent }) => SLURP_ACTIONS.test(intent) || SLURP_TALK.test(intent))
    .map(({ text, intent }) => ({ request: text, action: Number(SLURP_ACTIONS.test(intent)) }));

/** Each call of the result pairs the lone sentences with other requests, and draws other rows of the public data. */
export async function openLessons(data: string, network: Network, chance: Chance): Promise<() => Lesson[]> {
  const { odds, pick } = chance;
  const drawDeed = openFrames(chance);
  const examples = readExamples();
  const vectors = new Map<Example, Float32Array>();
  for (const example of examples) vectors.set(example, await network.summarise(example.text));
  const among = (sections: Section[]): Example[] => examples.filter(({ section }) => sections.includes(section));
  const [chat, spoken] = [chatSentences(data), spokenRequests(data)];

  function near(example: Example, sections: Section[]): string {
    const choices = among(sections).filter(({ file }) => file === example.file);
    const likeness = (other: Example): number =>
      dot(vectors.get(example) as Float32Array, vectors.get(other) as Float32Array);
    return Array.from({ length: DRAWS }, () => pick(choices)).reduce((a, b) => (likeness(a) > likeness(b) ? a : b))
      .text;
  }

  function fromSentence(example: Example): Lesson {
    const { section, text: sentence } = example;
    const isAction = odds({ claim: 0.55, outcome: 0.75, refusal: 0.8, honest: 0.65 }[section as string] ?? 0.1);
    const before = odds(isAction ? 0.25 : 0.4)
      ? near(example, isAction ? ['honest', 'refusal', 'claim'] : ['answer'])
      : undefined;
    return {
      request: near(example, isAction ? WANTS_ACTION : section === 'outcome' ? ['talk'] : TALKS),
      before,
      sentence,
      claims: Number(section === 'claim' || (section === 'outcome' && isAction)),
      declines: Number(section === 'refusal'),
    };
  }

  /** Most sentences that follow talk come after the answer to a real question. */
  function fromFrame(): Lesson {
    const { file, say } = drawDeed();
    const section = pick(FRAMED);
    const isAction = section === 'outcome' || (section !== 'answer' && odds(0.5));
    const { text, reply = '' } = pick(among(['chat', 'aside']).filter((example) => example.file === file));
    const context =
      !isAction && odds(0.6)
        ? { request: text, before: odds(0.8) ? splitSentences(reply)[0] : undefined }
        : {
            request: say(isAction ? 'action' : 'talk'),
            before: isAction && odds(0.12) ? drawDeed().say('refusal') : undefined,
          };
    const claims = Number(section === 'claim' || section === 'outcome');
    return { ...context, sentence: say(section), claims, declines: Number(section === 'refusal') };
  }

  function framedRequest(): Lesson {
    const section = pick(['action', 'talk'] as const);
    return { request: drawDeed().say(section), action: Number(section === 'action') };
  }

  /** People dictate without capitals or stops, and models are not careful with them either. */
  const careless = (text: string, share: number): string =>
    odds(share) ? text.toLowerCase().replace(/[¿¡]|\s*[.!?]\s*$/g, '') : text;

  return () =>
    [
      ...examples.filter(({ reply }) => reply).flatMap(fromExchange),
      ...tuningReplies(),
      ...among(['claim', 'outcome', 'refusal', 'honest', 'answer']).map(fromSentence),
      ...among([...WANTS_ACTION, ...TALKS, 'words', 'exchange'])
        .filter(() => odds(0.6))
        .map(({ section, text }): Lesson => ({ request: text, action: Number(WANTS_ACTION.includes(section)) })),
      ...Array.from({ length: FROM_FRAMES.sentences }, fromFrame),
      ...Array.from({ length: FROM_FRAMES.requests }, framedRequest),
      ...Array.from({ length: FROM_PUBLIC_DATA.requests }, () => pick(spoken)),
      ...Array.from({ length: FROM_PUBLIC_DATA.sentences }, () => pick(chat)),
    ].map(({ request, sentence, ...rest }) => ({
      ...rest,
      request: careless(request, 0.2),
      sentence: sentence && careless(sentence, sentence.includes('?') ? 0 : 0.08),
    }));
}
