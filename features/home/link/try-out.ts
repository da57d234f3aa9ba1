import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import type { Summary } from '../protocol.ts';
import { say } from '../replies.ts';
import { troubleOf } from './house.ts';
import { openLink } from './link.ts';
import type { Account } from './socket.ts';

/** Connects once, and says what it found or refuses with what is wrong. */
export async function tryOut(account: Account): Promise<Summary> {
  const link = await openLink(account).catch((error: unknown) =>
    refuse(say(DEFAULT_LANGUAGE, 'test_failed', { trouble: troubleOf(error), address: new URL(account.url).origin })),
  );
  link.close();
  const { devices } = link.layout;
  const counts = { devices: devices.length, areas: new Set(devices.flatMap(({ area }) => area ?? [])).size };
  return { say: say(DEFAULT_LANGUAGE, 'test_passed', { ...counts, version: link.connection.haVersion }), ...counts };
}
