import { sql } from 'kysely';
import { type Command, type CommandContext, call, defineSentences, type Sentences } from '#agent/index';
import type { Db } from '#db/database';
import { grammar } from './grammar.ts';
import { DISCARD_OTHER, ofConversation, type ProposalRow, proposalRows, proposalsStartingWith } from './proposals.ts';
import { say, sayChanges } from './say.ts';
import { changedFile } from './version.ts';

/** After this long, "it" no longer means a proposal. */
const RECENT_MS = 3_600_000;

/** The states that each verb can act on, the likelier first. */
const WANTED = {
  apply: ['pending', 'undone'],
  undo: ['applied'],
  discard: ['pending'],
  describe: ['pending', 'applied'],
  diff: ['pending', 'applied'],
} as const;
type Verb = keyof typeof WANTED;

const NONE: Record<Verb, string> = {
  apply: 'none_waiting',
  discard: 'none_waiting',
  undo: 'none_applied',
  describe: 'none',
  diff: 'none',
};

interface Captures {
  verb: Verb;
  /** "Reapply". */
  again?: true;
  /** It was called a proposal, and not just "it". */
  explicit?: true;
  folder?: string;
}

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
async function meant(
  { verb, folder, explicit, again }: Captures,
  { db, conversationId, language }: CommandContext,
): Promise<Command | undefined> {
  const all = proposalRows(db).$if(folder !== undefined, (rows) => rows.where('name', '=', folder ?? ''));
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
  const none = say(language, NONE[verb], { isHere: other !== undefined });
  const elsewhere = other && {
    verb,
    folder: other.folder,
    changes: sayChanges(other.changes.map(changedFile), language),
  };
  return { tool: `proposal_${verb}`, question: elsewhere ? `${none} ${say(language, 'elsewhere', elsewhere)}` : none };
}

async function byDigest(
  { verb, digest }: Captures & { digest: string },
  { db, language }: CommandContext,
): Promise<Command | undefined> {
  if (!/^[\da-f]{8,64}$/i.test(digest)) return undefined;
  const [row, another] = await proposalsStartingWith(db, digest.toLowerCase());
  return row && !another
    ? callFor(verb, row, true)
    : { tool: `proposal_${verb}`, question: say(language, 'no_single') };
}

/** Edits are proposed just after their reply, so `proposed` waits for that. */
export function proposalSentences(proposed: () => Promise<unknown>): Sentences {
  return defineSentences({
    grammar,
    commands: {
      list: () => call('proposal_list'),
      act: (captures: Captures, context) => proposed().then(() => meant(captures, context)),
      by_digest: byDigest,
    },
  });
}
