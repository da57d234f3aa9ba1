import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Undefined on a machine without Chromium or Chrome, where the browser tests are skipped. */
export const chromiumPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)))
  .find((path) => existsSync(path));
