import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hostEventSchema } from '#protocol/events';
import { liveEventSchema } from '#protocol/live';
import { packagePath } from '#runtime/package-path';
import { protocolSchema } from './json-schema.ts';

test('docs/protocol.md has every method and event (`npm run docs` writes it)', () => {
  const page = readFileSync(packagePath('docs/protocol.md'), 'utf8');
  const events = [...hostEventSchema.options, ...liveEventSchema.options].map(({ shape }) => shape.type.value);
  const methods = Object.keys(protocolSchema().methods);
  const entries = [...methods.map((name) => `### \`${name}\``), ...events.map((type) => `\n| \`${type}\` |`)];
  expect(entries.filter((entry) => !page.includes(entry))).toEqual([]);
});
