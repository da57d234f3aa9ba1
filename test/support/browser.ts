import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { vi } from 'vitest';
import { readRecording } from '#voice/audio/read-recording';
import { joinSamples, SAMPLE_RATE_HZ } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import { chromiumPath } from './chromium.ts';
import { tempFolder } from './folders.ts';

const SILENCE_BEFORE_SECONDS = 2;
const SILENCE_AFTER_SECONDS = 10;
/** Generous, because a first run downloads models. */
const WAIT_MS = 90_000;
/** Pages hear from the host this much later, which makes a test fail if it assumes that a page has caught up. */
const LAG_MS = Number(process.env.PANEL_LAG_MS ?? 0);

export { chromiumPath };

/** Its microphone repeats this recording, with silence around it. A page still needs the permission. */
export async function launchBrowser({ microphone }: { microphone: string }): Promise<Browser> {
  const silence = (seconds: number): Float32Array => new Float32Array(seconds * SAMPLE_RATE_HZ);
  const speech: Float32Array[] = [];
  for await (const { samples } of readRecording(microphone)) speech.push(samples);
  const padded = join(tempFolder(), 'microphone.wav');
  writeFileSync(
    padded,
    encodeWav(
      joinSamples([silence(SILENCE_BEFORE_SECONDS), ...speech, silence(SILENCE_AFTER_SECONDS)]),
      SAMPLE_RATE_HZ,
    ),
  );
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${padded}`,
      '--deny-permission-prompts',
    ],
  });
}

/** The `storageState` of a browser that has the server's token. */
export function loggedIn({ url, token }: { url: string; token: string }): BrowserContextOptions['storageState'] {
  const localStorage = [{ name: 'sayso.token', value: JSON.stringify(token) }];
  return { cookies: [], origins: [{ origin: url, localStorage }] };
}

export interface Visit {
  page: Page;
  /** Uncaught errors, and what the content security policy had to block. */
  errors: string[];
  /** The calls that the page has made to the host. */
  calls: { method: string; params: Record<string, unknown> }[];
}

/** A page in a profile of its own, or a further tab of a context. Its `opened` holds its sockets and microphone tracks, for a test to break, and the ids of its unanswered calls. While `opened.cut` is set, no socket opens. */
export async function visit(
  browser: Browser | BrowserContext,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const page = await ('contexts' in browser
    ? browser.newPage({ reducedMotion: 'reduce', ...options })
    : browser.newPage());
  const seen: Visit = { page, errors: [], calls: [] };
  page.setDefaultTimeout(WAIT_MS);
  page.on('pageerror', (error) => seen.errors.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && seen.errors.push(message.text()));
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => typeof payload === 'string' && seen.calls.push(JSON.parse(payload))),
  );
  await page.addInitScript(`{
    const { setTimeout } = window;
    const opened = (window.opened = { sockets: [], tracks: [], unanswered: new Set() });
    window.WebSocket = class extends WebSocket {
      constructor(url, protocols) { super(opened.cut ? new URL('/nowhere', url) : url, protocols); opened.sockets.push(this);
        let queue = Promise.resolve();
        for (const type of ${LAG_MS} ? ['message', 'close'] : []) this.addEventListener(type, (event) => {
          if (!event.isTrusted) return;
          event.stopImmediatePropagation();
          const due = new Promise((resolve) => setTimeout(resolve, ${LAG_MS}));
          queue = queue.then(() => due).then(() => this.dispatchEvent(new event.constructor(type, event)));
        });
        this.addEventListener('message', ({ data }) => typeof data === 'string' && opened.unanswered.delete(JSON.parse(data).id)); }
      send(data) { if (typeof data === 'string') opened.unanswered.add(JSON.parse(data).id); super.send(data); }
    };
    const { getUserMedia } = MediaDevices.prototype;
    MediaDevices.prototype.getUserMedia = async function (wanted) {
      const stream = await getUserMedia.call(this, wanted);
      opened.tracks.push(...stream.getTracks());
      return stream;
    };
  }`);
  await page.goto(url);
  return seen;
}

/** Waits until the page has the answer to each of its calls and has drawn it, so that nothing moves under a click. */
export async function settled(page: Page): Promise<void> {
  const isQuiet = `(async () => {
    const wasQuiet = opened.unanswered.size === 0;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return wasQuiet && opened.unanswered.size === 0 && document.querySelector('h1') !== null;
  })()`;
  await vi.waitUntil(() => page.evaluate(isQuiet));
}

/** What axe-core finds wrong with the page as it is now, one line for each element. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The controls that are too small for a finger, one line for each. A link within a sentence is not one. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.evaluate(`[...document.querySelectorAll('button, a.button, nav a, summary, select, textarea, input')]
    .filter((control) => control.checkVisibility() && control.type !== 'file')
    .map((control) => [control, (control.closest('label') ?? control).getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
    .map(([control, { width, height }]) => width + ' by ' + height + ': ' + control.outerHTML.slice(0, 120))`);
}
