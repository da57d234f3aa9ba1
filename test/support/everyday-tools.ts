import type { CommandParser } from '#agent/tools/command';
import type { Tool } from '#agent/tools/tool';
import { calculateCommand } from '#features/calculate/commands';
import { calculateTools } from '#features/calculate/tools';
import { conversationCommand } from '#features/conversations/commands';
import { conversationTools } from '#features/conversations/tools';
import { listCommand } from '#features/lists/commands';
import { listTools } from '#features/lists/tools';
import { timeCommand } from '#features/time/commands';
import { timeTools } from '#features/time/tools';
import { timerCommand } from '#features/timers/commands';
import { timerTools } from '#features/timers/tools';

export const everydayTools: Tool[] = [
  ...timeTools,
  ...calculateTools,
  ...timerTools,
  ...listTools,
  ...conversationTools,
];

/** In the order to try them. Timers are first, because a ringing one takes "stop" and "okay". */
export const everydayCommands: CommandParser[] = [
  timerCommand,
  timeCommand,
  calculateCommand,
  listCommand,
  conversationCommand,
];
