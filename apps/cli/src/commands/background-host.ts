import { startHostLog } from '#runtime/log-process';
import { returnFreedMemory } from '#runtime/spare-memory';
import { ownHome } from '#server/owner';
import { type GlobalFlags, interruptSignal, readEnvironment } from '#terminal/index';

/** The owner that a command starts when its home has none. It exits when it is idle. */
export async function backgroundHost(flags: GlobalFlags): Promise<void> {
  const environment = readEnvironment(flags);
  startHostLog({ home: environment.home, level: environment.settings.logLevel });
  returnFreedMemory();
  const owner = await ownHome(environment);
  interruptSignal().addEventListener('abort', () => owner?.stop());
  await owner?.stopped;
}
