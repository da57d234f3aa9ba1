import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Command, CommandParser } from '#tools/command';
import { bareRequest, forms } from '#tools/everyday/words/request';
import { startingWith } from '#workspaces/by-prefix';
import { type ProposalRow, proposalRows } from '#workspaces/proposals';

/** After this long, "it" no longer means a proposal. */
const RECENT_MS = 3_600_000;

const VERB =
  '(?:(?<apply>apply|accept|reapply)|(?<undo>undo|revert|roll back)|(?<discard>discard|reject|throw away)|' +
  "(?<describe>describe|summari[sz]e|show me|what(?: is|'s) in))";
const THE = '(?:the|that|this|those|these|your|my)(?: last| latest)?';
const WHERE = '(?: (?:to|in|for) (?:my |the )?(?<folder>.+?)(?: folder| project)?)?';

const parse = forms(
  /appl|accept|undo|revert|roll|discard|reject|throw|propos|change|patch|diff/i,
  `(?:yes,? )?${VERB} (?:(?:the )?proposal )?(?<digest>[\\da-f]{8,64})`,
  `(?:yes,? )?${VERB} (?:${THE} )?(?<explicit>proposal|patch|diff|proposed changes?|file changes?)${WHERE}`,
  `(?:yes,? )?${VERB}(?: (?:it|that|this|them|those)| (?:${THE} )?(?:changes?|edits?|fix))?${WHERE}`,
  '(?<undo>roll|change) (?:it|that|them) back',
  '(?<list>(?:list|show(?: me)?) (?:the |my )?proposals|(?:what|which) proposals are (?:there|waiting|pending)|(?:are there |is there )?any proposals?(?: waiting| pending)?)',
);

const WANTED = {
  apply: ['pending', 'undone'],
  undo: ['applied'],
  discard: ['pending'],
  describe: ['pending', 'applied'],
} as const;
type Verb = keyof typeof WANTED;

const NONE: Record<Verb, string> = {
  apply: 'No proposal is waiting.',
  undo: 'No proposal has been applied.',
  discard: 'No proposal is waiting.',
  describe: 'There is no proposal.',
};

/** Whether nothing else has been changed since, which "that" would more likely mean. */
async function isLatestChange(db: Db, { updatedAt }: ProposalRow): Promise<boolean> {
  if (Date.now() - updatedAt.getTime() > RECENT_MS) return false;
  const { rows } = await sql`
    select from (select tool, effect, status, started_at from receipts order by position desc limit 200) as recent
    where started_at > ${updatedAt} and effect = 'change' and status = 'succeeded' and tool !~ '^(proposal|file)_'`.execute(
    db,
  );
  return rows.length === 0;
}

function callFor(verb: Verb, { digest, folder }: ProposalRow): Command {
  const writes = verb === 'apply' || verb === 'undo';
  return { calls: [{ tool: `proposal_${verb}`, arguments: writes ? { digest, folder } : { digest } }] };
}

/** "Apply it", "undo that", "discard the proposal for my thesis". Code picks the digest that the user is asked about. */
export const proposalCommand: CommandParser = async (request, { db }) => {
  const slots = parse(bareRequest(request));
  if (slots?.list) return { calls: [{ tool: 'proposal_list', arguments: {} }] };
  const verb = (Object.keys(WANTED) as Verb[]).find((one) => slots?.[one]);
  if (!slots || !verb) return undefined;

  const { digest, folder, explicit } = slots;
  let rows = proposalRows(db).limit(2);
  rows = digest ? rows.where('digest', 'like', startingWith(digest)) : rows.where('state', 'in', WANTED[verb]);
  if (folder)
    rows = rows.where(sql`translate(lower(name), '-_', '  ')`, '=', folder.toLowerCase().replace(/[-_]/g, ' '));
  const [row, another] = await rows.execute();
  const none = (question: string): Command => ({ tool: `proposal_${verb}`, question });
  if (digest) return row && !another ? callFor(verb, row) : none('That names no single proposal.');
  if (!row) return explicit ? none(NONE[verb]) : undefined;
  return explicit || folder || (await isLatestChange(db, row)) ? callFor(verb, row) : undefined;
};
