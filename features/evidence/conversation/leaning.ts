import { leansOnPrevious } from '#agent/loop/history';
import { namesFiles } from './subject.ts';

const LOG_ODDS = { followUp: 3, afterAnswer: 1, noFiles: -2.5 };

interface Asked {
  request: string;
  language: string;
  /** The last turn answered from the files. */
  followsAnswer: boolean;
  hasFiles: boolean;
}

/** How much likelier a request is to be about the user's files than a small model would think from its words. */
export function leaningOf(asked: Asked): number {
  // Whoever asks for their files should hear how to add some.
  if (!asked.hasFiles) return namesFiles(asked.request, asked.language) ? 0 : LOG_ODDS.noFiles;
  if (!asked.followsAnswer) return 0;
  return leansOnPrevious(asked) ? LOG_ODDS.followUp : LOG_ODDS.afterAnswer;
}
