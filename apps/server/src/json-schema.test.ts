import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { liveEventSchema } from '#protocol/live';
import { packagePath } from '#runtime/package-path';
import { installation } from '#server/installation';
import { protocolSchema } from './json-schema.ts';

const protocol = await installation.loadProtocol();

test('docs/reference/protocol.md has every method and event (`npm run docs` writes it)', () => {
  const page = readFileSync(packagePath('docs/reference/protocol.md'), 'utf8');
  const events = [...protocol.event.options, ...liveEventSchema.options].map(({ shape }) => shape.type.value);
  const methods = Object.keys(protocolSchema(protocol).methods);
  const entries = [...methods.map((name) => `### \`${name}\``), ...events.map((type) => `\n| \`${type}\` |`)];
  expect(entries.filter((entry) => !page.includes(entry))).toEqual([]);
});
