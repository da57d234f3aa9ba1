import { mayBecomeMarker, readCalls, startsWithMarker } from './markers.ts';
import { bracketed, callsIn, readPayload, readValue, type WrittenCall } from './payloads.ts';

export interface CallSplitter {
  /** Takes the next piece of a reply, and gives what is now known to be words. */
  push(piece: string): string;
  /** Gives the words that were still held. */
  end(): string;
  calls: WrittenCall[];
  /** There was a call in which not even a tool's name could be read. */
  unreadable: boolean;
}

/** How many characters at the start of the held text are words or call syntax. Undefined waits for more. */
type Verdict = { words: number } | { syntax: number } | undefined;

const FENCE = '```';
const FENCE_LINE = /^`{3}\w*\s*/;
const JSON_START = /^(?:\[\s*)?\{\s*["']/;
const UNFINISHED_JSON_START = /^(?:\[\s*)?(?:\{\s*)?$/;
const HAS_ARGUMENTS = /["'](?:arguments|parameters)["']\s*:\s*["'{]/;
const PLAIN_WORDS = /^[^<[{`\n]*\n?/;

/**
 * Splits a reply into words and the tool calls that are written in it. Words pass at once, and only what may still
 * turn out to be a call is held. Code that the reply quotes is words, unless a fenced block starts with a call.
 */
export function createCallSplitter({ tools, request }: { tools: string[]; request: string }): CallSplitter {
  const aboutJson = /\bjson\b/i.test(request);
  let held = '';
  let ended = false;
  let spoke = false;
  let atLineStart = true;
  let quoting: 'inline' | 'block' | undefined;

  function take(skipped: number): Verdict {
    if (!ended) return undefined;
    const { calls, unreadable, length } = readCalls(held.slice(skipped));
    splitter.calls.push(...calls);
    splitter.unreadable ||= unreadable;
    return { syntax: skipped + Math.max(1, length) };
  }

  /** JSON with no marker is a call if it names an offered tool, or if it is the whole reply and nobody asked for JSON. */
  function judgeJson(skipped: number): Verdict {
    const text = held.slice(skipped);
    const written = bracketed(text);
    if (!written && !ended) return undefined;
    const value = written && readValue(written);
    const calls = value ? callsIn(value) : readPayload(text)?.calls;
    const words = { words: skipped || (written ?? text).length };
    if (!calls?.length) return words;
    if (!ended) return undefined;
    const followed = /[^\s`]/.test(text.slice((written ?? text).length));
    if (calls.some(({ name }) => tools.includes(name))) {
      const isExample = aboutJson && ((spoke && followed) || calls.some(({ name }) => request.includes(name)));
      return isExample ? words : take(skipped);
    }
    const invented = tools.length > 0 && !aboutJson && !spoke && !followed && HAS_ARGUMENTS.test(text);
    return invented ? take(skipped) : words;
  }

  /** The verdict on a call that may start after `skipped` characters, or false if none does. */
  function judgeCall(skipped: number): Verdict | false {
    const text = held.slice(skipped);
    if (startsWithMarker(text)) return take(skipped);
    if (JSON_START.test(text)) return judgeJson(skipped);
    const name = text.replace(/^\[/, '');
    const openings = atLineStart ? tools.flatMap((tool) => [`${tool}(`, `${tool}{`, `${tool} {`]) : [];
    if (openings.some((opening) => name.startsWith(opening))) return take(skipped);
    const unfinished =
      mayBecomeMarker(text) || UNFINISHED_JSON_START.test(text) || openings.some((opening) => opening.startsWith(name));
    return unfinished && !ended ? undefined : false;
  }

  function judgeBackticks(): Verdict {
    if (!ended && (quoting ? /^`{1,2}$/ : /^(?:`{1,2}|`{3}\w*\s*)$/).test(held)) return undefined;
    if (!held.startsWith(FENCE)) {
      if (quoting !== 'block') quoting = quoting ? undefined : 'inline';
      return { words: 1 };
    }
    if (quoting) {
      quoting = undefined;
      return { words: FENCE.length };
    }
    const opening = FENCE_LINE.exec(held)?.[0].length ?? 0;
    const verdict = startsWithMarker(held) ? take(0) : judgeCall(opening);
    if (verdict !== false && !(verdict && 'words' in verdict)) return verdict;
    quoting = 'block';
    return { words: opening };
  }

  function judge(): Verdict {
    if (held.startsWith('`')) return judgeBackticks();
    const verdict = quoting ? false : judgeCall(0);
    return verdict === false ? { words: PLAIN_WORDS.exec(held)?.[0].length || 1 } : verdict;
  }

  function drain(): string {
    let passed = '';
    while (held) {
      const verdict = judge();
      if (!verdict) break;
      const words = 'words' in verdict ? held.slice(0, verdict.words) : '';
      held = held.slice('words' in verdict ? verdict.words : verdict.syntax);
      passed += words;
      spoke ||= words.trim() !== '';
      atLineStart = !words || words.endsWith('\n');
      if (atLineStart && quoting === 'inline') quoting = undefined;
    }
    return passed;
  }

  const splitter: CallSplitter = {
    calls: [],
    unreadable: false,
    push(piece) {
      held += piece;
      return drain();
    },
    end() {
      ended = true;
      // A marker that the end of the reply cut short.
      const words = /^(?:<\/?[|｜]?(?:tool_|python_)|\[TOOL_)\w*\|?$/.test(held) ? '' : drain();
      held = '';
      ended = false;
      return words;
    },
  };
  return splitter;
}
