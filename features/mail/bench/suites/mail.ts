import type { Suite } from '../../../../bench/figure.ts';
import { PREREQUISITES } from '../../../../test/support/prerequisites.ts';
import { startMailServers } from '../../test/servers.ts';
import { killAroundSending } from '../kills.ts';
import { searchLargeMailbox } from '../large-mailbox.ts';
import { readParserFiles } from '../parser-files.ts';

const MESSAGES = 50_000;
const KILLS = 200;

/** On Dovecot and Postfix. `PARTS=search,files,kills` chooses among its parts, and `--limit` caps the kills. */
const mail: Suite = async (context) => {
  if (!PREREQUISITES.mail.check()) return context.log(`skipped: ${PREREQUISITES.mail.get}`);
  const isChosen = (part: string): boolean => process.env.PARTS?.split(',').includes(part) ?? true;
  const servers = await startMailServers(['large', 'files', 'me', 'sam']);
  try {
    if (isChosen('search')) await searchLargeMailbox(servers, MESSAGES, context);
    if (isChosen('files')) await readParserFiles(servers, context);
    if (isChosen('kills')) await killAroundSending(servers, context.limit ?? KILLS, context);
  } finally {
    await servers.close();
  }
};

export default mail;
