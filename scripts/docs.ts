import { readFileSync, writeFileSync } from 'node:fs';
import { protocolReference } from './protocol-reference.ts';

const PAGE = 'docs/protocol.md';
const MARK = '<!-- `npm run docs` writes the rest of this page from the schemas in packages/protocol. -->';

const [introduction] = readFileSync(PAGE, 'utf8').split(MARK);
writeFileSync(PAGE, `${introduction}${MARK}\n\n${protocolReference()}\n`);
