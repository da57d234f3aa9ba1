import { isMonth } from '#language/speech/english';
import { leadsToKey } from '#language/speech/index';
import { baseLanguage } from './speech.ts';
import { HTML_TAG, spokenForm } from './spoken.ts';
import { createWordReader, type Word } from './words.ts';

export interface Clause {
  spoken: string;
  /** Offsets in the reply's raw text. Each clause starts where the last one ended. */
  start: number;
  end: number;
}

/** The fewest words that a clause may have when it is cut at each kind of place. */
const FIRST = { stop: 4, comma: 4, joint: 4, phrase: 4, anywhere: 12 };
const LATER = { stop: 1, comma: 7, joint: 18, phrase: 24, anywhere: 30 };
/** Cuts even an unclosed link, so that it cannot hold the voice up. */
const MAX_CLAUSE_CHARS = 2000;

const STOP = /[.!?…。！？][*_~`"'”’»)\]]*$/;
const COMMA = /[,;:—，；][*_~`"'”’»)\]]*$/;
const ABBREVIATION =
  /(?:^|[^\p{L}\d'’°])(?:\p{L}|Dr|Mrs?|Ms|Mme|Prof|St|Mt|Jr|Sra?|Gen|Sen|Rev|Capt|No|Nr|Fig|vs|ca|approx|ext|bzw)\.[*_]*$/u;
/** English conjunctions and prepositions that a speaker can pause before. */
const JOINTS = new Set(
  `and but or so because although though unless until while when where which who if since
  after before during without with within for from in into on at near between through under across`.split(/\s+/),
);
/** English verbs and small words that open a phrase, so a speaker can pause briefly before them. */
const OPENERS = new Set(
  `is are was were has have had will would can could should might must does did
  a an the my your our their to by as than about`.split(/\s+/),
);
/** A speaker would not pause after these words. */
const LEANING = /^(?:i|you|he|she|it|we|they|there|that|this|what|how|of|not|be|been|very|such|\p{L}+['’]\p{L}+)$/iu;
const isSmall = ({ text }: Word): boolean =>
  JOINTS.has(text.toLowerCase()) || OPENERS.has(text.toLowerCase()) || LEANING.test(text);

/** Scripts without spaces have about two characters to a word. */
function wordsIn(text: string): number {
  const dense = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length;
  return dense ? dense / 2 : Number(/[\p{L}\p{N}]/u.test(text.replace(HTML_TAG, '')));
}

/** Cuts a streamed reply into clauses to speak: the first as early as sounds natural, the later ones longer. */
export function createClauseSplitter({ language: code = 'en' }: { language?: string } = {}) {
  const language = baseLanguage(code);
  const ready: Clause[] = [];
  let fewest = FIRST;
  let start = 0;
  let pending: Word[] = [];
  let count = 0;
  let before = '';

  function cut(): void {
    const text = pending.map((word) => word.text).join(' ');
    const spoken = spokenForm(text, language, before);
    before = text;
    const end = pending.at(-1)?.end ?? start;
    pending = [];
    count = 0;
    if (wordsIn(spoken) === 0) return;
    ready.push({ spoken, start, end });
    start = end;
    fewest = LATER;
  }

  /** Whether the word needs the next: a title its name, a number its unit, a date its year. */
  function leansOnNext({ text, inLink }: Word, previous?: Word): boolean {
    if (
      inLink ||
      ABBREVIATION.test(text) ||
      /\d\)?$|^[-–−+×÷*/=]$/.test(text) ||
      (text !== 'May.' && /^\w{3,4}\.$/.test(text) && isMonth(text))
    )
      return true;
    // Only what follows tells a factorial, a sign, a division or a key from punctuation.
    if (/(?:[\d)]|\b[knx])!$|^[A-D]-,?$/.test(text)) return true;
    if (text === ':' && /\d$/.test(previous?.text ?? '')) return true;
    if (/^[?!],?$/.test(text) && leadsToKey(previous?.text ?? '', language)) return true;
    // Many languages write an ordinal as "3.".
    if (language !== 'en') return /^(?:\d{1,2}(?:\.\d{1,2})?|[IVX]{2,5})\.$/.test(text);
    return /^\d\w*,$/.test(text) && isMonth(previous?.text ?? '');
  }

  const reader = createWordReader({
    word(word) {
      const last = pending.at(-1);
      const needed = JOINTS.has(word.text) ? fewest.joint : OPENERS.has(word.text) ? fewest.phrase : Infinity;
      if (last && language === 'en' && count >= needed && !leansOnNext(last, pending.at(-2)) && !isSmall(last)) cut();
      pending.push(word);
      count += wordsIn(word.text);
      const place = STOP.test(word.text)
        ? 'stop'
        : COMMA.test(word.text) && !/(?:^| ),$/.test(word.text)
          ? 'comma'
          : 'anywhere';
      const isTooLong = word.end - (pending[0]?.end ?? 0) + word.text.length >= MAX_CLAUSE_CHARS;
      if (isTooLong || (count >= fewest[place] && !leansOnNext(word, last))) cut();
    },
    lineEnd() {
      const last = pending.at(-1);
      if (!last) return;
      if (!STOP.test(last.text) && !/[:;]\W*$/.test(last.text)) last.text += ' .';
      if (count >= fewest.stop) cut();
    },
  });

  return {
    push(delta: string): Clause[] {
      reader.push(delta);
      return ready.splice(0);
    },
    end(): Clause[] {
      reader.end();
      const last = pending.at(-1);
      if (last && !STOP.test(last.text)) last.text += ' .';
      cut();
      return ready.splice(0);
    },
  };
}
