import type { Sentences } from '#agent/index';
import type { Tool } from '#agent/tools/tool';
import { calculateSentences } from '#features/calculate/commands';
import { calculateTools } from '#features/calculate/tools';
import { conversationSentences } from '#features/conversations/commands';
import { conversationTools } from '#features/conversations/tools';
import { listSentences } from '#features/lists/commands';
import { listTools } from '#features/lists/tools';
import { timeSentences } from '#features/time/commands';
import { timeTools } from '#features/time/tools';
import { timerSentences } from '#features/timers/commands';
import { timerTools } from '#features/timers/tools';

export const everydayTools: Tool[] = [
  ...timeTools,
  ...calculateTools,
  ...timerTools,
  ...listTools,
  ...conversationTools,
];

export const everydayCommands: Sentences[] = [
  timerSentences,
  timeSentences,
  calculateSentences,
  listSentences,
  conversationSentences,
];
