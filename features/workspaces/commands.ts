import { sql } from 'kysely';
import { type Command, type CommandParser, call } from '#agent/index';
import type { Db } from '#db/database';
import { bareRequest, forms } from '#language/request';
import { DISCARD_OTHER, ofConversation, type ProposalRow, proposalRows, proposalsStartingWith } from './proposals.ts';
import { sayChanges } from './say.ts';
import { changedFile } from './version.ts';

/** After this long, "it" no longer means a proposal. */
const RECENT_MS = 3_600_000;

const VERB =
  '(?:(?<apply>apply|accept|(?<again>reapply))|(?<undo>undo|revert|roll back)|(?<discard>discard|reject|throw away)|' +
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

/** The states that each verb can act on, the likelier first. */
const WANTED = {
  apply: ['pending', 'undone'],
  undo: ['applied'],
  discard: ['pending'],
  describe: ['pending', 'applied'],
} as const;
type Verb = keyof typeof WANTED;

const NONE: Record<Verb, string> = {
  apply: 'No proposal is waiting',
  undo: 'No proposal has been applied',
  discard: 'No proposal is waiting',
  describe: 'There is no proposal',
};

/** Whether this conversation has changed nothing else since, which "that" would more likely mean. */
async function isLatestChange(db: Db, { updatedAt }: ProposalRow, conversationId?: string): Promise<boolean> {
  if (Date.now() - updatedAt.getTime() > RECENT_MS) return false;
  const { rows } = await sql`
    select from (select * from receipts order by position desc limit 200) as recent join turns on turns.id = turn_id
    where conversation_id = ${conversationId ?? null} and recent.started_at > ${updatedAt}
      and effect = 'change' and status = 'succeeded' and tool !~ '^(proposal|file)_'`.execute(db);
  return rows.length === 0;
}

function callFor(verb: Verb, { digest, folder }: ProposalRow, isOwn: boolean): Command {
  const writes = verb === 'apply' || verb === 'undo';
  const tool = verb === 'discard' && !isOwn ? DISCARD_OTHER : `proposal_${verb}`;
  return { calls: [{ tool, arguments: writes ? { digest, folder } : { digest } }] };
}

/**
 * "Apply it", "undo that", "discard the proposal for my thesis". Code picks the digest that the user is asked about.
 * Another conversation's proposal is meant only by its folder or digest, or by "the proposal" where this one has had none.
 */
export const proposalCommand: CommandParser = async (request, { db, conversationId }) => {
  const slots = parse(bareRequest(request));
  if (slots?.list) return call('proposal_list');
  const verb = (Object.keys(WANTED) as Verb[]).find((one) => slots?.[one]);
  if (!slots || !verb) return undefined;

  const { digest, folder, explicit, again } = slots;
  const none = (question: string): Command => ({ tool: `proposal_${verb}`, question });
  if (digest) {
    const [row, another] = await proposalsStartingWith(db, digest);
    return row && !another ? callFor(verb, row, true) : none('That names no single proposal.');
  }

  const all = proposalRows(db).$if(Boolean(folder), (rows) =>
    rows.where(sql`translate(lower(name), '-_', '  ')`, '=', folder?.toLowerCase().replace(/[-_]/g, ' ')),
  );
  async function newest(rows: typeof all, states: readonly ProposalRow['state'][]): Promise<ProposalRow | undefined> {
    for (const state of states) {
      const row = await rows.where('state', '=', state).limit(1).executeTakeFirst();
      if (row) return row;
    }
    return undefined;
  }
  const states = again ? WANTED.apply.toReversed() : WANTED[verb];
  // What was undone elsewhere was turned down there, so only "reapply" brings it up here.
  const statesElsewhere = states.filter((state) => again || state !== 'undone');
  const isBare = !explicit && !folder;
  const here = all.where(ofConversation(conversationId));
  // Discarding does not ask, so a second "discard it" must not reach back to the proposal before.
  const own =
    isBare && verb === 'discard'
      ? await here.where('state', '!=', 'replaced').limit(1).executeTakeFirst()
      : await newest(here, states);
  const hasNone = !(await here.limit(1).executeTakeFirst());
  const reachable = isBare ? all.where('conversationId', 'is', null) : all;
  const row = own ?? (folder || hasNone ? await newest(reachable, statesElsewhere) : undefined);
  if (row)
    return !isBare || (await isLatestChange(db, row, conversationId)) ? callFor(verb, row, row === own) : undefined;
  if (!explicit) return undefined;

  const other = await newest(all, statesElsewhere);
  if (!other) return none(`${NONE[verb]}.`);
  const change = `Elsewhere there is one for ${other.folder}, which ${sayChanges(other.changes.map(changedFile))}.`;
  return none(
    `${NONE[verb]} in this conversation. ${change} If you mean that, say "${verb} the proposal for ${other.folder}".`,
  );
};
