import { z } from 'zod';
import { closeQuestion, listQuestions, readQuestion } from '#agent/approvals/questions';
import { builtinTool, type ExternalTool, type Needs, type Tool } from '#agent/index';
import type { Db } from '#db/database';
import { refuse, SaysoError, shortId } from '#protocol/index';
import { STATES } from './apply.ts';
import { DISCARD_OTHER, findProposal, ofConversation, type ProposalRow, proposalRows, shown } from './proposals.ts';
import { say, sayChanges } from './say.ts';
import type { WorkspaceService } from './service.ts';
import type { Action } from './tables.ts';
import { VALIDATOR_TIMEOUT_MS } from './validator.ts';

export const WRITING_TOOLS = { apply: 'proposal_apply', undo: 'proposal_undo' } as const;

const LISTED = 5;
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

export function proposalTools({ write, discard, context }: WorkspaceService): Tool[] {
  const writing = (action: Action, description: string): ExternalTool<z.infer<typeof named>> => ({
    kind: 'external',
    name: WRITING_TOOLS[action],
    description,
    input: named,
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
    async run(input, { signal }) {
      // The user approved a sentence that named the folder, so it has to have been the right one.
      const { folder } = await findProposal(context.db, input.digest).catch((error: unknown) => {
        throw error instanceof SaysoError ? new SaysoError('refused', error.message) : error;
      });
      if (folder !== input.folder) refuse(`That proposal is for ${folder}.`);
      return { say: await write({ digest: input.digest, action, signal }), outside: false };
    },
  });

  return [
    builtinTool({
      name: 'proposal_list',
      description:
        "The latest proposed and applied changes to folders, this conversation's first, each with its digest.",
      input: z.object({}),
      effect: 'read',
      async run(_input, { db, conversationId }) {
        const rows = [
          ...(await latest(db, 'pending', conversationId)),
          ...(await latest(db, 'applied', conversationId)),
        ];
        const data = rows.map((row) => {
          const { digest, folder, state, say } = shown(row);
          return { digest, folder, state, say, thisConversation: row.isOwn };
        });
        const said = data
          .filter(({ state }) => state === 'pending')
          .map(({ folder, say, thisConversation }) => {
            return `A proposal for ${folder} is waiting${thisConversation ? '' : ' outside this conversation'}. ${say}`;
          });
        return { say: said.join(' ') || 'No proposal is waiting.', data, outside: data.length > 0 };
      },
    }),
    builtinTool({
      name: 'proposal_describe',
      description: 'What one proposal changes, and why.',
      input: z.object({ digest }),
      effect: 'read',
      async run(input, { db }) {
        const { folder, state, say, summary, problem } = shown(await findProposal(db, input.digest));
        return {
          say: `The proposal for ${folder} is ${state}. ${say} ${summary}`.trim(),
          data: { problem },
          outside: true,
        };
      },
    }),
    writing('apply', "Write a proposal's changes to its folder. The user is asked first."),
    writing('undo', 'Put back the files that an applied proposal changed. The user is asked first.'),
    builtinTool({
      name: 'proposal_discard',
      description: 'Drop a proposal of this conversation that has not been applied.',
      input: z.object({ digest }),
      effect: 'change',
      approval: 'after-outside-text',
      describeFully: naming('discard'),
      async run(input, { db, conversationId, request }) {
        const row = await findProposal(db, input.digest);
        const isNamed = request.toLowerCase().includes(shortId(row.digest));
        if (row.conversationId !== conversationId && !isNamed && row.state !== 'applied') {
          refuse(`That proposal is not this conversation's. ${DISCARD_OTHER} asks the user about it.`);
        }
        return { say: await discard(db, input.digest) };
      },
    }),
    builtinTool({
      name: DISCARD_OTHER,
      description: "Drop a proposal that is not this conversation's. The user is asked first.",
      input: z.object({ digest }),
      effect: 'change',
      approval: 'each-time',
      asksAbout: 'elsewhere',
      describeFully: naming('discard'),
      run: async (input, { db }) => ({ say: await discard(db, input.digest) }),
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
