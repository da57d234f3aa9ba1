import { MARKS, type Outline, type Shape } from '#language/matcher/outline';
import { asBytes } from './letters.ts';

// An Earley recogniser that takes one letter at a time. The matcher cannot serve here: it reads a finished text, and
// the decoder has to know after every token whether a sentence can still come of it.

type State = { letter: string; next: State } | { choices: State[] } | { rule: number; next: State } | { isEnd: true };

/** A rule that was entered at some place in the text. */
interface Call {
  returns: Item[];
  /** It has matched no letters, so a later caller at the same place goes straight on. */
  isEmpty?: true;
}

type Item = [state: State, call: Call];

/** The beginning of a text that may still become one of the sentences. */
export interface Beginning {
  /** After one more letter, a space, or `MARKS.name` or `MARKS.word` for a whole name or word. */
  after(letter: string): Beginning | undefined;
  /** Whether it is a whole sentence. Only a beginning that ends with a space can be. */
  isWhole: boolean;
}

const END: State = { isEnd: true };
/** Beginnings are remembered, as most requests start alike, and all are dropped when there are this many. */
const MAX_REMEMBERED = 20_000;

function compile(shape: Shape, next: State): State {
  if (typeof shape === 'number') return { rule: shape, next };
  if (typeof shape === 'string')
    return [...asBytes(shape)].reduceRight((then, letter) => ({ letter, next: then }), next);
  if ('all' in shape) return shape.all.reduceRight<State>((then, part) => compile(part, then), next);
  if ('any' in shape) return { choices: shape.any.map((part) => compile(part, next)) };
  const again = { choices: [next] };
  const first = compile(shape.repeat, again);
  again.choices.push(first);
  return first;
}

/** Gives the empty beginning of a request, or of the answers with these names. */
export function createRecogniser(outline: Outline): (answers?: string[]) => Beginning {
  const compiled: State[] = [];
  const starts = new Map<string, Beginning>();
  let remembered = 0;

  function beginning(agenda: Item[], root: Call, isAtSpace: boolean): Beginning {
    remembered++;
    const waiting = new Map<string, Item[]>();
    const calls = new Map<number, Call>();
    const seen = new Map<Call, Set<State>>();
    let isWhole = false;
    for (let item = agenda.pop(); item; item = agenda.pop()) {
      const [state, call] = item;
      const states = seen.get(call) ?? new Set();
      if (states.has(state)) continue;
      seen.set(call, states.add(state));
      if ('letter' in state) {
        const next: Item = [state.next, call];
        const letter = state.letter === MARKS.glue ? MARKS.gap : state.letter;
        const isPassed = letter === MARKS.gap && isAtSpace;
        if (isPassed || state.letter === MARKS.glue) agenda.push(next);
        if (!isPassed && !waiting.get(letter)?.push(next)) waiting.set(letter, [next]);
      } else if ('choices' in state) {
        for (const choice of state.choices) agenda.push([choice, call]);
      } else if ('rule' in state) {
        const called = calls.get(state.rule) ?? { returns: [] };
        calls.set(state.rule, called);
        called.returns.push([state.next, call]);
        compiled[state.rule] ??= compile(outline.rules[state.rule] as Shape, END);
        agenda.push(called.isEmpty ? [state.next, call] : [compiled[state.rule] as State, called]);
      } else {
        // Only the calls that were made at this place are still given callers.
        call.isEmpty = true;
        isWhole ||= call === root;
        agenda.push(...call.returns);
      }
    }
    const followers = new Map<string, Beginning>();
    return {
      isWhole,
      after(given) {
        const letter = given >= '0' && given <= '9' ? MARKS.digit : given;
        const items = waiting.get(letter);
        if (items) {
          waiting.delete(letter);
          followers.set(letter, beginning(items, root, letter === MARKS.gap));
        }
        return followers.get(letter);
      },
    };
  }

  return (answers) => {
    if (remembered > MAX_REMEMBERED) {
      starts.clear();
      remembered = 0;
    }
    const rules = answers?.flatMap((name) => outline.answers[name] ?? []) ?? [outline.request];
    const root: Call = { returns: [] };
    const start = starts.get(`${rules}`) ?? beginning([[compile({ any: rules }, END), root]], root, true);
    starts.set(`${rules}`, start);
    return start;
  };
}
