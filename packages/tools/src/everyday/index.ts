import type { CommandParser } from '../command.ts';
import type { Tool } from '../tool.ts';
import { calculateCommand } from './calculate/commands.ts';
import { calculateTools } from './calculate/tools.ts';
import { conversationCommand } from './conversations/commands.ts';
import { conversationTools } from './conversations/tools.ts';
import { listCommand } from './lists/commands.ts';
import { listTools } from './lists/tools.ts';
import { timeCommand } from './time/commands.ts';
import { timeTools } from './time/tools.ts';
import { timerCommand } from './timers/commands.ts';
import { timerTools } from './timers/tools.ts';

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
