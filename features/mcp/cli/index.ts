import { addCommands, option, repeated } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    addCommands(sayso.command('mcp').description('manage MCP servers'), () => import('./actions.ts'), {
      list: ['list', 'show each server and its state'],
      add: [
        'add <name> <command-or-url...>',
        'add a server; put -- before a command that has flags',
        repeated('--env <name=value>', "a variable for the server's program"),
        repeated('--header <name:value>', "a header for the server's address"),
        option('--trust-read-only', 'run the tools that it marks read-only without asking'),
        option('--timeout <seconds>', 'how long one call may take'),
      ],
      remove: ['remove <name>', 'remove a server'],
      login: ['login <name>', 'log in to a server with OAuth'],
    });
  },
  checks: [
    { name: 'MCP', needsHost: true, run: async (...given) => (await import('./check.ts')).checkServers(...given) },
  ],
};
