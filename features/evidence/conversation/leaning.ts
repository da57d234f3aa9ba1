import { leansOnPrevious } from '#agent/loop/history';
import { namesFiles } from './subject.ts';

const LOG_ODDS = { namesFiles: 2.5, followUp: 3, afterAnswer: 1, noFiles: -2.5 };

interface Asked {
  request: string;
  language: string;
  /** The last turn answered from the files. */
  followsAnswer: boolean;
  hasFiles: boolean;
}

/** How much likelier a request is to be about the user's files than a small model would think from its words, by task. */
export function leaningsOf(asked: Asked): { evidence: number; files?: number } {
  const isNamed = namesFiles(asked.request, asked.language);
  // Whoever asks for their files should hear how to add some.
  if (!asked.hasFiles) return { evidence: isNamed ? 0 : LOG_ODDS.noFiles };
  // "In my notes" does not say whether they are to be read or edited.
  if (isNamed) return { evidence: LOG_ODDS.namesFiles, files: LOG_ODDS.namesFiles };
  if (!asked.followsAnswer) return { evidence: 0 };
  return { evidence: leansOnPrevious(asked) ? LOG_ODDS.followUp : LOG_ODDS.afterAnswer };
}
