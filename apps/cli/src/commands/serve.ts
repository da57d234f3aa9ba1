import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '#host/host';
import { refuse } from '#protocol/index';
import { keptValue } from '#runtime/home';
import { log } from '#runtime/log';
import { startHostLog } from '#runtime/log-process';
import { randomSecret } from '#runtime/login-codes';
import { deferred } from '#runtime/promises';
import { returnFreedMemory } from '#runtime/spare-memory';
import { createAccess } from '#server/access';
import { type ExposureFlags, exposureOf } from '#server/exposure';
import { listen } from '#server/listen';
import { type Owner, type OwnerOptions, ownHome } from '#server/owner';
import {
  type Environment,
  type GlobalFlags,
  interruptSignal,
  note,
  print,
  readEnvironment,
  showProgress,
} from '#terminal/index';
import { type Address, openInBrowser, servingAddress, showLink } from '../terminal/login-link.ts';

const POLL_MS = 25;
const POLLS_BEFORE_NOTICE = 80;

type ServeFlags = GlobalFlags & ExposureFlags & { open?: boolean };

/** Becomes the home's owner once any background host has exited, or finds the `serve` that became it first. */
async function takeOver(environment: Environment & OwnerOptions, signal: AbortSignal): Promise<Owner | Address> {
  for (let polls = 1; ; polls++) {
    const found = (await ownHome(environment)) ?? (await servingAddress(environment, { serves: true }));
    if (found) return found;
    if (polls === POLLS_BEFORE_NOTICE) note('Waiting for earlier requests in this home to end.');
    await sleep(POLL_MS, undefined, { signal });
  }
}

async function deferTo(other: Address, environment: Environment, flags: ServeFlags): Promise<void> {
  if (!flags.open) {
    refuse(`This home is already being served: ${other.link} logs in, and \`sayso stop\` stops it.`);
  }
  note('This home is already being served.');
  showLink(flags, other);
  await openInBrowser(((await servingAddress(environment)) ?? other).link);
}

async function stopOn(signal: AbortSignal, owner: Owner, host: Host): Promise<void> {
  const stop = (): void => {
    if (host.turns.count() > 0) note('Finishing the accepted requests. Press Ctrl-C again to quit at once.');
    void owner.stop();
  };
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop);
  await owner.stopped;
  log.info('the host has stopped');
}

export async function serve(flags: ServeFlags): Promise<void> {
  const environment = readEnvironment(flags);
  const { home, settings, overrides } = environment;
  const other = await servingAddress(environment);
  if (other) return deferTo(other, environment, flags);

  const token = settings.token ?? keptValue(home, 'token', randomSecret);
  const { port, site, tls } = await exposureOf(flags, { home, token });
  startHostLog({ home, level: settings.logLevel });
  returnFreedMemory();
  const started = deferred<Host>();
  const access = createAccess(
    token,
    started.promise.then((host) => host.devices),
  );
  // The port is opened first, so that a background host is not stopped if the port turns out to be taken.
  const { url, close } = await listen({ port, site, tls, access, overrides, host: started.promise });
  const address = (): Address => ({ url, link: `${site.publicUrl ?? url}/#login=${access.newCode()}` });

  const signal = interruptSignal();
  let owner: Owner | undefined;
  try {
    const taken = await takeOver({ ...environment, address }, signal);
    if ('link' in taken) return await deferTo(taken, environment, flags);
    owner = taken;
    const host = await owner.host;
    started.resolve(host);
    log.info('the host is serving', {
      pid: process.pid,
      hostId: host.hostId,
      database: settings.databaseUrl ? 'server' : 'embedded',
    });
    // Anywhere but on a terminal, standard error is a log, and a progress label may name the user's files.
    if (process.stderr.isTTY)
      host.events.listen((broadcast) => 'progress' in broadcast && showProgress(broadcast.progress));

    note(`Sayso is serving at ${url}. Ctrl-C stops it, and \`sayso link\` prints a new link.`);
    if (tls) note(`Certificate: ${tls.certFile}\nSHA-256 fingerprint: ${tls.certificate.fingerprint256}`);
    // A container's output is kept as its log, which is no place for a link that logs in.
    if (!flags.container) showLink(flags, address());
    else if (flags.json) print(flags, { url }, url);
    if (flags.open) void openInBrowser(address().link);
    void host.warm();
    await stopOn(signal, owner, host);
  } finally {
    await owner?.stop();
    await close();
  }
}
