import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { declareBackup } from '#features/backup/cli/index';
import { declareDevices } from '#features/devices/cli/index';
import { declareEvidence } from '#features/evidence/cli/index';
import { declareGuidance } from '#features/guidance/cli/index';
import { declareMemory } from '#features/memory/cli/index';
import { declareStores } from '#features/stores/cli/index';
import { declareWorkspaces } from '#features/workspaces/cli/index';
import { packagePath } from '#runtime/package-path';
import { repeated, runs } from '#terminal/declare';
import { hearingOptions, modelOptions, targetOptions, turnOptions } from '#terminal/options';
import { evalOptions } from './eval/options.ts';
import { liveOptions } from './live/options.ts';

export function program(): Command {
  const sayso = new Command('sayso')
    .description('A self-hosted agent that you talk or type to, with a receipt for every action.')
    .version(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version)
    .option('--json', 'print JSON Lines')
    .option('--verbose', 'show timings, and the stack of an error')
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', async (self) => {
      self.setOptionValue('installation', (await import('#server/installation')).installation);
    })
    .exitOverride();
  const command = (usage: string, description: string): Command => sayso.command(usage).description(description);
  const limit = (): Option => new Option('--limit <n>', 'only the newest n turns');

  runs(
    command('serve', 'serve the web panel and the API'),
    [
      new Option('--open', 'open the panel in a browser'),
      new Option('--port <n>', 'the port, 7296 by default; 0 picks a free one'),
      new Option('--host <address>', 'the address to listen on, 127.0.0.1 by default'),
      new Option('--lan', 'serve this network too, over HTTPS with a self-signed certificate'),
      new Option('--container', "listen unencrypted on a container's own network, for a port published on loopback"),
      new Option('--cert <file>', 'your own certificate, as PEM'),
      new Option('--key <file>', "that certificate's key"),
      new Option('--public-url <url>', 'the address of a reverse proxy in front of Sayso'),
      ...modelOptions(),
      ...hearingOptions(),
    ],
    async () => (await import('./commands/serve.ts')).serve,
  );
  runs(
    command('link', 'print a new link that logs the panel in'),
    [],
    async () => (await import('./commands/link.ts')).link,
  );
  runs(
    command('voice-turn [files...]', 'answer recordings, or the microphone when there is no file'),
    [...turnOptions(), ...liveOptions(), ...modelOptions(), ...hearingOptions()],
    async () => (await import('./commands/voice-turn.ts')).voiceTurn,
  );
  runs(
    command('ask <text...>', 'answer one typed request; - reads it from standard input'),
    [...turnOptions(), ...modelOptions()],
    async () => (await import('./commands/ask.ts')).askOnce,
  );
  runs(
    command('chat', 'hold a typed conversation'),
    [...turnOptions(), ...modelOptions()],
    async () => (await import('./commands/chat.ts')).chat,
  );
  runs(
    command('transcribe <files...>', 'write out what recordings say'),
    hearingOptions(),
    async () => (await import('./commands/transcribe.ts')).transcribe,
  );
  runs(
    command('route <text...>', 'show which task a request selects; - reads one request a line'),
    [new Option('--tasks <dir>', 'use the tasks in this folder in place of the catalog')],
    async () => (await import('./commands/route.ts')).route,
  );
  runs(
    command('history', 'show the latest conversation'),
    [...targetOptions(), limit()],
    async () => (await import('./commands/records.ts')).history,
  );
  runs(
    command('receipts', "show the latest conversation's tool calls"),
    [...targetOptions(), limit()],
    async () => (await import('./commands/records.ts')).receipts,
  );
  runs(
    command('sessions', 'list sessions and their conversations'),
    [],
    async () => (await import('./commands/sessions.ts')).sessions,
  );
  runs(
    command('tasks [name]', "list the tasks, or print one's file"),
    [],
    async () => (await import('./commands/tasks.ts')).tasks,
  );
  runs(
    command('usage', 'total the tokens used, by day, model and task'),
    [new Option('--days <n>', 'today and the days before it, 30 by default')],
    async () => (await import('./commands/usage.ts')).usage,
  );
  runs(
    command('eval [file]', 'replay scenarios in a throwaway home; the everyday ones when there is no file'),
    [...evalOptions(), ...modelOptions(), ...hearingOptions()],
    async () => (await import('./commands/eval.ts')).evaluate,
  );

  const questions = () => import('./commands/approvals.ts');
  const waits = (): Option[] => [new Option('--wait', 'stay for background work')];
  runs(
    command('approvals', 'list the calls that await approval or are uncertain'),
    [],
    async () => (await questions()).approvals,
  );
  runs(
    command('approve [id]', 'let a waiting call run'),
    [new Option('--always', 'and allow its tool from now on'), ...waits()],
    async () => (await questions()).approve,
  );
  runs(command('deny [id]', 'refuse a waiting call'), [], async () => (await questions()).deny);
  runs(
    command('settle <outcome> [id]', 'settle an uncertain call: happened, did-not-happen or try-again'),
    waits(),
    async () => (await questions()).settle,
  );
  const permissions = command('permissions', 'list or revoke the tools that are always allowed');
  const permissionActions = () => import('./commands/permissions.ts');
  runs(
    permissions.command('list', { isDefault: true }).description('list them'),
    [],
    async () => (await permissionActions()).list,
  );
  runs(
    permissions.command('revoke <tool>').description('make a tool ask again'),
    [],
    async () => (await permissionActions()).revoke,
  );

  const reminders = command('reminders', 'list or cancel reminders and routines');
  const reminderActions = () => import('#features/reminders/cli/actions');
  runs(
    reminders.command('list', { isDefault: true }).description('show them all'),
    [],
    async () => (await reminderActions()).list,
  );
  runs(
    reminders.command('cancel <id>').description('cancel one, by the start of its id'),
    [],
    async () => (await reminderActions()).cancel,
  );

  const service = command('service', 'start `sayso serve` at login');
  for (const [action, description] of [
    ['install', 'start it now and at each login'],
    ['uninstall', 'stop it, and no longer start it'],
    ['status', 'say whether it is installed and running'],
  ] as const) {
    runs(
      service.command(action).description(description),
      [],
      async () => (await import('./commands/service.ts'))[action],
    );
  }

  const mcp = command('mcp', 'manage MCP servers');
  const mcpActions = () => import('#features/mcp/cli/actions');
  runs(
    mcp.command('list', { isDefault: true }).description('show each server and its state'),
    [],
    async () => (await mcpActions()).list,
  );
  runs(
    mcp.command('add <name> <command-or-url...>').description('add a server; put -- before a command that has flags'),
    [
      repeated('--env <name=value>', "a variable for the server's program"),
      repeated('--header <name:value>', "a header for the server's address"),
      new Option('--trust-read-only', 'run the tools that it marks read-only without asking'),
      new Option('--timeout <seconds>', 'how long one call may take'),
    ],
    async () => (await mcpActions()).add,
  );
  runs(mcp.command('remove <name>').description('remove a server'), [], async () => (await mcpActions()).remove);
  runs(
    mcp.command('login <name>').description('log in to a server with OAuth'),
    [],
    async () => (await mcpActions()).login,
  );

  declareMemory(sayso);
  declareGuidance(sayso);
  declareWorkspaces(sayso);
  declareEvidence(sayso);
  declareStores(sayso);
  declareDevices(sayso);
  declareBackup(sayso);

  const config = command('config', 'show or change settings');
  const configActions = () => import('./commands/config.ts');
  runs(
    config.command('list', { isDefault: true }).description('show every setting'),
    [],
    async () => (await configActions()).list,
  );
  runs(config.command('get <name>').description('show one setting'), [], async () => (await configActions()).get);
  runs(
    config.command('set <name> <value>').description('store a setting; - reads it from standard input'),
    [],
    async () => (await configActions()).set,
  );
  runs(
    config.command('unset <name>').description('remove a stored setting'),
    [],
    async () => (await configActions()).unset,
  );

  runs(
    command('setup', 'connect a language model, test it and store its key'),
    [...modelOptions(), new Option('--key-stdin', 'read the key from standard input')],
    async () => (await import('./commands/setup.ts')).setup,
  );
  runs(
    command('doctor', 'say what is missing and how to get it'),
    [new Option('--fetch', 'download the models that are missing')],
    async () => (await import('./commands/doctor.ts')).doctor,
  );
  runs(command('stop', 'stop the host of this home'), [], async () => (await import('./commands/stop.ts')).stop);
  runs(
    sayso.command('background-host', { hidden: true }),
    [],
    async () => (await import('./commands/background-host.ts')).backgroundHost,
  );
  return sayso;
}
