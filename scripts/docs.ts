import { readFileSync, writeFileSync } from 'node:fs';
import { protocolReference } from './protocol-reference.ts';
import { settingsReference } from './settings-reference.ts';

const MARK = '<!-- `npm run docs` writes the rest of this page from the schemas in packages/protocol. -->';
const REFERENCES = { 'docs/reference/protocol.md': protocolReference, 'docs/reference/settings.md': settingsReference };

for (const [page, reference] of Object.entries(REFERENCES)) {
  const [introduction] = readFileSync(page, 'utf8').split(MARK);
  writeFileSync(page, `${introduction}${MARK}\n\n${reference()}\n`);
}
