import { call, defineSentences, type Meaning, type ReadingContext, type Sentences } from '#agent/index';
import { defineGrammar } from '#language/matcher/index';
import { type Part, partCalled } from './parts.ts';
import { FOLDER } from './say.ts';
import { CHOOSE, GREET, isMorning, PARTS, READ } from './tools.ts';

export const grammar = defineGrammar({ source: FOLDER });

/** "My day today" is more than the calendar, which reads the same words about any day. */
const briefing = (): Meaning => ({ rank: 1, calls: [GREET, READ].map((tool) => ({ tool, arguments: {} })) });

export const briefingSentences = (all: () => Part[]): Sentences =>
  defineSentences({
    grammar,
    commands: {
      briefing,
      /** "Bonjour" is said all day, and "morning" may answer a question. */
      greeting: ({ vague }: { vague?: true }, { now, timeZone, previous }: ReadingContext): Meaning =>
        previous?.isJoined || (vague && (!isMorning(now, timeZone) || previous?.reply.endsWith('?')))
          ? undefined
          : briefing(),
      choose({ parts: said, include }: { parts: string[]; include: boolean }, { language }: ReadingContext): Meaning {
        // "The weather forecast" may be read as one name or as two, and must be one command either way.
        const parts = [...new Set(said.map((words) => partCalled(all(), words, language)?.name))];
        return parts.includes(undefined) ? undefined : call(CHOOSE, { parts, include });
      },
      parts: () => call(PARTS),
    },
  });
