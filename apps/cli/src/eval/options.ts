import { Option } from 'commander';
import { turnOptions } from '#terminal/options';

export const evalOptions = (): Option[] => [
  new Option('--only <which>', 'a scenario by number, or by words of its name; may be repeated').argParser(
    (which, earlier: string[] = []) => [...earlier, which],
  ),
  new Option('--mcp', 'connect your MCP servers, whose tools act for real'),
  ...turnOptions().filter(({ long }) => long === '--deliberate' || long === '--allow'),
];
