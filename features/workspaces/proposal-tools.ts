import { z } from 'zod';
import { closeQuestion, listQuestions, readQuestion } from '#agent/approvals/questions';
import { builtinTool, type ExternalTool, type Needs, type Tool } from '#agent/index';
import type { Db } from '#db/database';
import { fenced } from '#language/sentence';
import { refuse, SaysoError, shortId } from '#protocol/index';
import { STATES } from './apply.ts';
import type { Context } from './context.ts';
import {
  DISCARD_OTHER,
  diffChanges,
  findProposal,
  ofConversation,
  type ProposalRow,
  proposalRows,
  shown,
} from './proposals.ts';
import { say, sayChanges, stateKey } from './say.ts';
import type { WorkspaceService } from './service.ts';
import type { Action } from './tables.ts';
import { VALIDATOR_TIMEOUT_MS } from './validator.ts';
import { diffLines } from './wording.ts';

export const WRITING_TOOLS = { apply: 'proposal_apply', undo: 'proposal_undo' } as const;

const LISTED = 5;
const SHOWN_DIFF_CHARACTERS = 4000;
const WRITE_TIMEOUT_MS = VALIDATOR_TIMEOUT_MS + 300_000;

const digest = z.string().regex(/^[\da-f]{64}$/, 'expected the whole digest, from proposal_list');
const named = z.object({ digest, folder: z.string().describe("The name of the proposal's folder.") });

/** Such as "apply the proposal for thesis, which changes sum.js". */
const naming =
  (verb: string): NonNullable<ExternalTool<{ digest: string }>['describeFully']> =>
  async (input, { db, conversationId, language }) => {
    const row = await proposalRows(db).where('digest', '=', input.digest).executeTakeFirst();
    const proposal = row
      ? say(language, 'proposal_named', {
          folder: row.folder,
          isElsewhere: Boolean(row.conversationId) && row.conversationId !== conversationId,
          wasUndone: row.state === 'undone',
          changes: sayChanges(shown(row).files, language),
        })
      : say(language, 'proposal_unknown');
    return say(language, `shall_${verb}`, { proposal });
  };

/** The newest in one state, this conversation's first. */
function latest(db: Db, state: ProposalRow['state'], conversationId: string) {
  return proposalRows(db)
    .select(ofConversation(conversationId).as('isOwn'))
    .where('state', '=', state)
    .clearOrderBy()
    .orderBy('isOwn', 'desc')
    .orderBy('updatedAt', 'desc')
    .limit(LISTED)
    .execute();
}

/** Its sentence holds the diff, in a block that is shown and not spoken. */
const diffTool = (context: Context): ExternalTool<{ digest: string }> => ({
  kind: 'external',
  name: 'proposal_diff',
  description: 'Show the lines that a proposal changes.',
  input: z.object({ digest }),
  followsUp: true,
  effect: 'read',
  async run(input, { language }) {
    const row = await findProposal(context.db, input.digest);
    const all = (await diffChanges(context, row.changes, { root: row.root })).flatMap(diffLines);
    let left = SHOWN_DIFF_CHARACTERS;
    const lines = all.filter((line) => {
      left -= line.length + 1;
      return left >= 0;
    });
    const rest = { count: all.length - lines.length };
    const parts = [say(language, 'diff', { folder: row.folder }), fenced(lines.join('\n'), 'diff')];
    return { say: [...parts, ...(rest.count > 0 ? [say(language, 'diff_cut', rest)] : [])].join('\n\n') };
  },
});

export function proposalTools({ write, discard, context }: WorkspaceService): Tool[] {
  const writing = (action: Action, description: string): ExternalTool<z.infer<typeof named>> => ({
    kind: 'external',
    name: WRITING_TOOLS[action],
    description,
    input: named,
    followsUp: true,
    effect: 'change',
    approval: 'each-time',
    asksAbout: 'folder',
    timeoutMs: WRITE_TIMEOUT_MS,
    describe: ({ folder }, language) =>
      say(language, `shall_${action}`, { proposal: say(language, 'proposal_changes', { folder }) }),
    describeFully: naming(action),
    inverse: (receipt) => ({
      tool: WRITING_TOOLS[action === 'apply' ? 'undo' : 'apply'],
      arguments: Object(receipt.arguments),
    }),
    async run(input, { language, signal }) {
      // The user approved a sentence that named the folder, so it has to have been the right one.
      const { folder } = await findProposal(context.db, input.digest).catch((error: unknown) => {
        throw error instanceof SaysoError ? new SaysoError('refused', error.message) : error;
      });
      if (folder !== input.folder) refuse(say(language, 'is_for', { folder }));
      return { say: await write({ digest: input.digest, action, language, signal }), outside: false };
    },
  });

  return [
    builtinTool({
      name: 'proposal_list',
      description:
        "The latest proposed and applied changes to folders, this conversation's first, each with its digest.",
      input: z.object({}),
      effect: 'read',
      async run(_input, { db, conversationId, language }) {
        const rows = [
          ...(await latest(db, 'pending', conversationId)),
          ...(await latest(db, 'applied', conversationId)),
        ];
        const data = rows.map((row) => {
          const { digest, folder, state, say: what } = shown(row, language);
          return { digest, folder, state, say: what, thisConversation: row.isOwn };
        });
        const said = data
          .filter(({ state }) => state === 'pending')
          .map(({ folder, say: what, thisConversation: isOwn }) => say(language, 'waiting', { folder, what, isOwn }));
        return {
          say: said.join(' ') || say(language, 'none_waiting', { isHere: false }),
          data,
          outside: data.length > 0,
        };
      },
    }),
    builtinTool({
      name: 'proposal_describe',
      description: 'What one proposal changes, and why.',
      input: z.object({ digest }),
      followsUp: true,
      effect: 'read',
      async run(input, { db, language }) {
        const { folder, state, say: what, summary, problem } = shown(await findProposal(db, input.digest), language);
        return {
          say: `${say(language, 'described', { folder, state: stateKey(state) })} ${what} ${summary}`.trim(),
          data: { problem },
          outside: true,
        };
      },
    }),
    diffTool(context),
    writing('apply', "Write a proposal's changes to its folder. The user is asked first."),
    writing('undo', 'Put back the files that an applied proposal changed. The user is asked first.'),
    builtinTool({
      name: 'proposal_discard',
      description: 'Drop a proposal of this conversation that has not been applied.',
      input: z.object({ digest }),
      followsUp: true,
      effect: 'change',
      approval: 'after-outside-text',
      describeFully: naming('discard'),
      async run(input, { db, conversationId, request, language }) {
        const row = await findProposal(db, input.digest);
        const isNamed = request.toLowerCase().includes(shortId(row.digest));
        if (row.conversationId !== conversationId && !isNamed && row.state !== 'applied') {
          refuse(say(language, 'not_own', { tool: DISCARD_OTHER }));
        }
        return { say: await discard(db, input.digest, language) };
      },
    }),
    builtinTool({
      name: DISCARD_OTHER,
      description: "Drop a proposal that is not this conversation's. The user is asked first.",
      input: z.object({ digest }),
      followsUp: true,
      effect: 'change',
      approval: 'each-time',
      asksAbout: 'elsewhere',
      describeFully: naming('discard'),
      run: async (input, { db, language }) => ({ say: await discard(db, input.digest, language) }),
    }),
  ];
}

/** Settles the uncertain receipts of interrupted writes from their proposals' states, without asking the user. */
export async function settleReceipts({ db, events }: Needs<'db' | 'events'>): Promise<void> {
  for (const { id, tool, status, arguments: input } of await listQuestions(db)) {
    const action = (['apply', 'undo'] as const).find((one) => WRITING_TOOLS[one] === tool);
    if (!action || status !== 'uncertain') continue;
    const proposal = await findProposal(db, String(Object(input).digest)).catch(() => undefined);
    const question = await readQuestion(db, id);
    if (!proposal || proposal.operation || !question) continue;
    const outcome = proposal.state === STATES[action].done ? 'succeeded' : 'failed';
    await closeQuestion(db, { entry: question.entry, status: outcome, by: 'recovery' });
    events.changed('approvals');
  }
}
