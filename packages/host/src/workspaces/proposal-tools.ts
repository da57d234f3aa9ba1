import { z } from 'zod';
import { SaysoError } from '#protocol/errors';
import { shortId } from '#protocol/workspaces-words';
import { builtinTool, type ExternalTool, type Tool } from '#tools/tool';
import { discardProposal, findProposal, listProposals, shown } from '#workspaces/proposals';
import type { WorkspaceService } from '#workspaces/service';
import type { Action } from '#workspaces/tables';
import { VALIDATOR_TIMEOUT_MS } from '#workspaces/validator';

export const WRITING_TOOLS = { apply: 'proposal_apply', undo: 'proposal_undo' } as const;

const LISTED = 5;
const WRITE_TIMEOUT_MS = VALIDATOR_TIMEOUT_MS + 300_000;

const digest = z.string().regex(/^[\da-f]{64}$/, 'expected the whole digest, from proposal_list');
const named = z.object({ digest, folder: z.string().describe("The name of the proposal's folder.") });

export function proposalTools({ write, context }: WorkspaceService): Tool[] {
  const writing = (action: Action, description: string): ExternalTool<z.infer<typeof named>> => ({
    kind: 'external',
    name: WRITING_TOOLS[action],
    description,
    input: named,
    effect: 'change',
    approval: 'each-time',
    timeoutMs: WRITE_TIMEOUT_MS,
    describe: (input) => `${action} the changes to ${input.folder}, proposal ${shortId(input.digest)}`,
    async run(input, { signal }) {
      // The user approved a sentence that named the folder, so it has to have been the right one.
      const { folder } = await findProposal(context.db, input.digest).catch((error: unknown) => {
        throw error instanceof SaysoError ? new SaysoError('refused', error.message) : error;
      });
      if (folder !== input.folder) throw new SaysoError('refused', `That proposal is for ${folder}.`);
      return { say: await write({ digest: input.digest, action, signal }), outside: false };
    },
  });

  return [
    builtinTool({
      name: 'proposal_list',
      description: 'The latest proposed and applied changes to folders, newest first, each with its digest.',
      input: z.object({}),
      effect: 'read',
      async run(_input, { db }) {
        const [pending, applied] = [await listProposals(db, 'pending'), await listProposals(db, 'applied')];
        const said = pending.slice(0, LISTED).map(({ folder, say }) => `A proposal for ${folder} is waiting. ${say}`);
        const data = [pending, applied].flatMap((some) =>
          some.slice(0, LISTED).map(({ digest, folder, state, say }) => ({ digest, folder, state, say })),
        );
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
      description: 'Drop a proposal that has not been applied.',
      input: z.object({ digest }),
      effect: 'change',
      approval: 'after-outside-text',
      describe: (input) => `discard proposal ${shortId(input.digest)}`,
      async run(input, { db }) {
        const say = await discardProposal(db, input.digest);
        context.onChange('proposals');
        return { say };
      },
    }),
  ];
}
