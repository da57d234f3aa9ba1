import type { Browser, Page } from 'playwright-core';
import { enter, type Home, say, type Use } from './use.ts';

/** Runs in the page. Work lasts from the latest input until the frame that follows the answer to the last call. */
const WATCH = `{
  const unanswered = new Set();
  let [from, drawnAt] = [0, 0];
  for (const type of ['click', 'keydown', 'input', 'hashchange'])
    addEventListener(type, () => { from = drawnAt = performance.now(); }, true);
  const drawn = () => new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))));
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', async ({ data }) => {
        const { id } = JSON.parse(data);
        if (!unanswered.has(id)) return;
        await drawn();
        unanswered.delete(id);
        drawnAt = performance.now();
      });
    }
    send(data) {
      const { id, method } = JSON.parse(data);
      if (method) unanswered.add(id);
      super.send(data);
    }
  };
  window.workMs = async () => {
    do await new Promise((done) => setTimeout(done, 50));
    while (!document.querySelector('main') || unanswered.size > 0 || performance.now() - drawnAt < 50);
    return drawnAt - from;
  };
}`;

export interface Timed {
  ms: number;
  shown: string;
}

/** Does all that comes before a use, and returns the way to time it. */
export type Interface = (use: Use) => Promise<() => Promise<Timed>>;

async function timed(work: () => Promise<unknown>): Promise<Timed> {
  const startedAt = performance.now();
  const result = await work();
  return { ms: performance.now() - startedAt, shown: JSON.stringify(result) };
}

function panelOf(page: Page): Interface {
  const workMs = (): Promise<number> => page.evaluate('workMs()');
  const go = (path: string): Promise<unknown> => page.evaluate(`location.hash = '/${path}'`);
  return async ({ request, page: path, act }) => {
    const isOpening = path !== undefined && !act;
    await go(isOpening ? 'approvals' : (path ?? ''));
    await workMs();
    return async () => {
      await (isOpening ? go(path) : (act?.(page) ?? enter(page.locator('#composer'), request)));
      const ms = await workMs();
      const shown = await page
        .locator(path ? 'main' : 'article.turn')
        .last()
        .textContent();
      return { ms, shown: shown ?? '' };
    };
  };
}

/** The ways into a home. The panel is last, because its open page adds work to every change. */
export const INTERFACES: Record<string, (home: Home, browser: Browser) => Promise<Interface>> = {
  api: async (home) => async (use) => () => timed(() => use.api?.(home) ?? say(home, use.request)),
  cli: async (home) => async (use) => () => timed(() => home.sayso(...(use.cli?.(home) ?? ['ask', use.request]))),
  async panel(home, browser) {
    const page = await browser.newPage();
    await page.addInitScript(WATCH);
    await page.goto(JSON.parse(await home.sayso('link', '--json')).link);
    await page.waitForSelector('article.turn');
    return panelOf(page);
  },
};
