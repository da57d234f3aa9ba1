import { readFileSync } from 'node:fs';
import type { Option } from 'commander';
import { Command } from 'commander';
import { packagePath } from '#runtime/package-path';
import { addCommands, option, repeated, runs } from '#terminal/declare';
import { modelOptions, sttOptions, targetOptions, turnOptions } from '#terminal/options';
import { FEATURES } from './features.ts';
import { liveOptions } from './live/options.ts';

const evalOptions = (): Option[] => [
  repeated('--only <which>', 'a scenario by number, or by words of its name'),
  option('--mcp', 'connect your MCP servers, whose tools act for real'),
  ...turnOptions().filter(({ long }) => long === '--deliberate' || long === '--allow'),
];

function addServing(sayso: Command): void {
  addCommands(sayso, () => import('./commands/serve.ts'), {
    serve: [
      'serve',
      'serve the web panel and the API',
      option('--open', 'open the panel in a browser'),
      option('--port <n>', 'the port, 7296 by default; 0 picks a free one'),
      option('--host <address>', 'the address to listen on, 127.0.0.1 by default'),
      option('--lan', 'serve this network too, over HTTPS with a self-signed certificate'),
      option('--container', "listen unencrypted on a container's own network, for a port published on loopback"),
      option('--cert <file>', 'your own certificate, as PEM'),
      option('--key <file>', "that certificate's key"),
      option('--public-url <url>', 'the address of a reverse proxy in front of Sayso'),
      ...modelOptions(),
      ...sttOptions(),
    ],
  });
  addCommands(sayso, () => import('./commands/link.ts'), {
    link: [
      'link',
      'print a new link that logs the panel in',
      option('--talk-only', 'pair one browser that may make requests and nothing else'),
      option('--room <name>', 'the room that such a browser is in'),
    ],
  });
}

function addRequests(sayso: Command): void {
  addCommands(sayso, () => import('./commands/voice-turn.ts'), {
    voiceTurn: [
      'voice-turn [files...]',
      'answer recordings, or the microphone when there is no file',
      ...turnOptions(),
      ...liveOptions(),
      ...modelOptions(),
      ...sttOptions(),
    ],
  });
  const typed = [...turnOptions(), ...modelOptions()];
  addCommands(sayso, () => import('./commands/ask.ts'), {
    askOnce: ['ask <text...>', 'answer one typed request; - reads it from standard input', ...typed],
  });
  addCommands(sayso, () => import('./commands/chat.ts'), { chat: ['chat', 'hold a typed conversation', ...typed] });
  addCommands(sayso, () => import('./commands/transcribe.ts'), {
    transcribe: ['transcribe <files...>', 'write out what recordings say', ...sttOptions()],
  });
}

function addInspection(sayso: Command): void {
  addCommands(sayso, () => import('./commands/route.ts'), {
    route: [
      'route <text...>',
      'show which task a request selects; - reads one request a line',
      option('--tasks <dir>', 'use the tasks in this folder in place of the catalog'),
    ],
  });
  const turns = [...targetOptions(), option('--limit <n>', 'only the newest n turns')];
  addCommands(sayso, () => import('./commands/records.ts'), {
    history: ['history', 'show the latest conversation', ...turns],
    receipts: ['receipts', "show the latest conversation's tool calls", ...turns],
    sessions: ['sessions', 'list sessions and their conversations'],
  });
  addCommands(sayso, () => import('./commands/tasks.ts'), {
    tasks: ['tasks [name]', "list the tasks, or print one's file"],
  });
  const days = option('--days <n>', 'today and the days before it, 30 by default');
  addCommands(sayso, () => import('./commands/usage.ts'), {
    usage: ['usage', 'total the tokens used, by day, model and task', days],
  });
  addCommands(sayso, () => import('./commands/eval.ts'), {
    evaluate: [
      'eval [file]',
      'replay scenarios in a throwaway home; the everyday ones when there is no file',
      ...evalOptions(),
      ...modelOptions(),
      ...sttOptions(),
    ],
  });
}

function addApprovals(sayso: Command): void {
  const wait = option('--wait', 'stay for background work');
  addCommands(sayso, () => import('./commands/approvals.ts'), {
    approvals: ['approvals', 'list the calls that await approval or are uncertain'],
    approve: ['approve [id]', 'let a waiting call run', option('--always', 'and allow its tool from now on'), wait],
    deny: ['deny [id]', 'refuse a waiting call'],
    settle: ['settle <outcome> [id]', 'settle an uncertain call: happened, did-not-happen or try-again', wait],
  });
  const permissions = sayso.command('permissions').description('list or revoke the tools that are always allowed');
  addCommands(permissions, () => import('./commands/permissions.ts'), {
    list: ['list', 'list them'],
    revoke: ['revoke <tool>', 'make a tool ask again'],
  });
}

function addMaintenance(sayso: Command): void {
  addCommands(sayso.command('config').description('show or change settings'), () => import('./commands/config.ts'), {
    list: ['list', 'show every setting'],
    get: ['get <name>', 'show one setting'],
    set: ['set <name> <value>', 'store a setting; - reads it from standard input'],
    unset: ['unset <name>', 'remove a stored setting'],
  });
  const keyStdin = option('--key-stdin', 'read the key from standard input');
  addCommands(sayso, () => import('./commands/setup.ts'), {
    setup: ['setup', 'connect a language model, test it and store its key', ...modelOptions(), keyStdin],
  });
  for (const { setups } of FEATURES) setups?.(sayso.commands.at(-1) as Command);
  const fetch = option('--fetch', 'download the models that are missing');
  addCommands(sayso, () => import('./commands/doctor.ts'), {
    doctor: ['doctor', 'say what is missing and how to get it', fetch],
  });
  addCommands(sayso, () => import('./commands/stop.ts'), { stop: ['stop', 'stop the host of this home'] });
  const hidden = sayso.command('background-host', { hidden: true });
  runs(hidden, [], async () => (await import('./commands/background-host.ts')).backgroundHost);
}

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
  addServing(sayso);
  addRequests(sayso);
  addInspection(sayso);
  addApprovals(sayso);
  for (const { commands } of FEATURES) commands?.(sayso);
  addMaintenance(sayso);
  return sayso;
}
