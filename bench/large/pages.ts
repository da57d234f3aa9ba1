import { chromium } from 'playwright-core';
import { chromiumPath } from '#test/chromium';

/** Runs in the page. A page counts as drawn at its last change before half a second without one. */
const WATCH = `
  let changedAt = 0;
  new MutationObserver(() => { changedAt = performance.now(); }).observe(document, { childList: true, subtree: true });
  window.drawnAfter = async (from) => {
    while (!document.querySelector('main') || performance.now() - Math.max(from, changedAt) < 500)
      await new Promise((resolve) => setTimeout(resolve, 50));
    return Math.max(0, changedAt - from);
  };`;
const PATHS = `[...document.querySelectorAll('nav[aria-label=Pages] a')].map((link) => link.hash)`;

/** Times each page of the sidebar: cold, as a new document, and warm, from the page before it. */
export async function timePages(link: string, figure: (name: string, ms: number) => void): Promise<void> {
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const nameOf = (hash: string): string => hash.slice('#/'.length) || 'conversation';
  try {
    const page = await browser.newPage();
    await page.addInitScript(WATCH);
    await page.goto(link);
    await page.waitForSelector('article.turn');
    const hashes = await page.evaluate<string[]>(PATHS);
    for (const hash of hashes) {
      await page.goto('about:blank');
      await page.goto(`${new URL(link).origin}/${hash}`);
      figure(`${nameOf(hash)}-cold`, await page.evaluate('drawnAfter(0)'));
    }
    for (const hash of hashes) {
      const move = `{ const from = performance.now(); location.hash = ${JSON.stringify(hash)}; drawnAfter(from); }`;
      figure(`${nameOf(hash)}-warm`, await page.evaluate(move));
    }
  } finally {
    await browser.close();
  }
}
