import { expect, test } from 'vitest';
import { liveAgent } from '#host/live';
import { testHost } from '#test/host';
import { scriptedUser } from '#test/live';
import { unseenDeliveries } from '../store.ts';

const t = await testHost('embedded');

test('a reminder that a live session played to its end is not told again', async () => {
  const user = scriptedUser(
    liveAgent(t.host, () => t.settings),
    t.script({}),
  );
  user.session.press(true);
  await t.ask('remind me in 1 second to stretch');
  await user.until(() => t.events.some(({ type }) => type === 'announcement'));
  expect(await unseenDeliveries(t.host.db)).toHaveLength(1);
  user.session.press(false);
  await user.until(() => user.hasSpoken(1));
  await expect.poll(() => unseenDeliveries(t.host.db), { timeout: 30_000 }).toEqual([]);
});
