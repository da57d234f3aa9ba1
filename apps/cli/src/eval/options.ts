import type { Option } from 'commander';
import { option, repeated } from '#terminal/declare';
import { turnOptions } from '#terminal/options';

export const evalOptions = (): Option[] => [
  repeated('--only <which>', 'a scenario by number, or by words of its name'),
  option('--mcp', 'connect your MCP servers, whose tools act for real'),
  ...turnOptions().filter(({ long }) => long === '--deliberate' || long === '--allow'),
];
