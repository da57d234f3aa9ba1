import { defineSentences, type Sentences } from '#agent/index';
import { detectLanguage } from '#language/detect';
import { DEFAULT_LANGUAGE, type LanguageFile } from '#language/files';
import { common, defineGrammar, freeText, knownNames, type Slot } from '#language/matcher/index';
import { type Field, inputOf, SLOT, type StoreFunction } from './definition.ts';
import { rewriteNumbers } from './numbers.ts';

const MAX_SLOT_WORDS = 5;

const guards = defineGrammar({
  source: 'features/stores/language',
  slots: {
    plain_words: freeText({ maxWords: MAX_SLOT_WORDS, without: ['pause_within', 'no_name'] }),
  },
});

/** A phrase's own words as a template, in which a number may be said in any form and "what's" meets "what is". */
function templateOf(words: string, language: string): string {
  const plain = (text: string): string =>
    text.replace(/[()[\]{}<>|~\\=]/g, ' \\$& ').replace(/\b(what|when|how)(?:['’]s| is)\b/gi, '$1(~s| is)');
  return rewriteNumbers(words, { number: (value) => `<${value}..${value}>`, rest: plain }, language);
}

/** A request may leave out the courtesies of a phrase, as it may add its own. */
function withoutCourtesy(phrase: string, language: string): string {
  const opening = common.find('polite', phrase, language).find(({ start }) => start === 0);
  const closing = common.find('closing', phrase, language).find(({ end }) => /^\W*$/.test(phrase.slice(end)));
  const bare = phrase.slice(opening?.end, closing?.start);
  return /\p{L}/u.test(bare.replace(SLOT, '')) && bare !== phrase ? withoutCourtesy(bare, language) : phrase;
}

const ruleFor = ({ type }: Field): string =>
  type === 'number' || type === 'integer' ? 'signed' : type === 'string' ? 'plain_words' : 'nothing';

/** The phrases of Stores' functions, by the names of their tools. A phrase is English unless its words show otherwise. */
export function phraseSentences(functions: Map<string, StoreFunction>): Sentences {
  const files: Record<string, Record<string, string[]>> = {};
  const slots: Record<string, Slot> = { nothing: () => [] };
  const commands: Sentences['commands'] = {};

  function slotFor(name: string, field: Field): string {
    const choices = field.enum;
    if (!choices) return ` {${name}:${ruleFor(field)}} `;
    const rule = `choice_${Object.keys(slots).length}`;
    slots[rule] = knownNames(() => choices);
    return ` {${name}:${rule}} `;
  }

  for (const [tool, described] of functions) {
    for (const phrase of described.phrases) {
      const language = detectLanguage(phrase.replace(SLOT, ''), DEFAULT_LANGUAGE);
      const parts = withoutCourtesy(phrase.replace(/\s+/g, ' '), language).split(SLOT);
      const template = parts.map((part, index) =>
        index % 2 ? slotFor(part, described.input.properties?.[part] as Field) : templateOf(part, language),
      );
      files[language] ??= {};
      files[language][tool] = [...(files[language][tool] ?? []), template.join('')];
    }
    commands[tool] = (input: Record<string, unknown>) => {
      // Of two readings, the one that leaves fewer words to its slots has understood more. Sayso's own come first.
      const rank = -(Object.values(input).join(' ').length + 1) / 1000;
      return inputOf(described).safeParse(input).success ? { calls: [{ tool, arguments: input }], rank } : undefined;
    };
  }
  const source = (language: string): LanguageFile => ({ sentences: files[language] });
  return defineSentences({ grammar: defineGrammar({ source, uses: [guards], slots }), commands });
}
