import type { CommandParser } from '../command.ts';
import type { Tool } from '../tool.ts';
import { timerCommand } from './timers/commands.ts';
import { timerTools } from './timers/tools.ts';

export const everydayTools: Tool[] = [...timerTools];

export const everydayCommands: CommandParser[] = [timerCommand];
