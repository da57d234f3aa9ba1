import { expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath } from '#test/browser';
import { openPanel } from '#test/panel';

const WAIT = { timeout: 60_000 };

test.runIf(chromiumPath)('on a phone, timers count down and ring by name until dismissed', async () => {
  const { client, page, button, type } = await openPanel({ viewport: { width: 375, height: 700 } });
  await type('Set a pasta timer for 9 minutes');
  await page.getByRole('timer').getByText(/^8:/).waitFor();
  await page.getByRole('list', { name: 'Receipts' }).locator('[data-tool=timer_start]').waitFor();
  await type('Set a tea timer for 1 second');
  await page.getByRole('alert').filter({ hasText: 'The tea timer is done' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Dismiss').click();
  await button('Dismiss').waitFor({ state: 'detached' });
  await button('Cancel the pasta timer').click();
  await expect.poll(() => client.call('timer.list', {}), WAIT).toEqual({ timers: [] });
  await page.locator('.timers').waitFor({ state: 'detached' });

  const twins = [];
  for (const _ of [1, 2]) twins.push((await ask(client, { text: 'set a timer for 5 minutes' })).receipts[0].data.id);
  await button('Cancel the five-minute timer').nth(1).click();
  await expect.poll(() => client.call('timer.list', {}), WAIT).toMatchObject({ timers: [{ id: twins[0] }] });
  await expect.poll(() => page.locator('.timer').count()).toBe(1);

  await page.evaluate('opened.cut = true; opened.sockets.at(-1).close()');
  await page.getByText('The connection to Sayso was lost.').waitFor();
  await type('Set a soup timer for 20 minutes');
  await button('Stop').click();
  await page.getByText('It was stopped before it reached Sayso.').waitFor();
  await button('Cancel the five-minute timer').click();
  await page.getByText('nothing was changed').waitFor();
  await type('Set a tea timer for 20 minutes');
  await type('Never mind');
  await type('Set a rice timer for 20 minutes');
  await page.evaluate('opened.cut = false');
  await button('Cancel the rice timer').waitFor();
  expect((await client.call('timer.list', {})).timers).toMatchObject([{ id: twins[0] }, { label: 'rice timer' }]);
});

test.runIf(chromiumPath)('the chime sounds through a context that was made during a gesture', async () => {
  const { client, page, button } = await openPanel();
  await page.evaluate(`window.madeDuring = []; window.tones = 0;
      window.AudioContext = class extends AudioContext { constructor() { super(); madeDuring.push(window.event?.type); } };
      window.OscillatorNode = class extends OscillatorNode { start(at) { super.start(at); tones++; } };`);
  await page.locator('#composer').click();
  for (const name of ['tea', 'egg']) {
    await page.evaluate('tones = 0');
    await ask(client, { text: `set a ${name} timer for 1 second` });
    await expect.poll(() => page.evaluate('tones'), WAIT).toBeGreaterThan(0);
    await button('Dismiss').click();
    await button('Dismiss').waitFor({ state: 'detached' });
  }
  expect(await page.evaluate('madeDuring')).toEqual(['click']);
});
