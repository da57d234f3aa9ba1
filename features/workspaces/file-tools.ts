import { z } from 'zod';
import type { ExternalTool, Tool, ToolOutput } from '#agent/index';
import { pageBytes } from '#agent/tools/pages';
import { messageOf, refuse } from '#protocol/index';
import type { Position, TextPage } from './disk/text-page.ts';
import { tidyPath, type WorkspaceService } from './service.ts';
import type { TurnWorkspaces } from './turn-workspaces.ts';
import type { Workspace } from './types.ts';
import { runValidator, VALIDATOR_TIMEOUT_MS } from './validator.ts';
import { countFiles } from './wording.ts';

const MAX_TEXT_CHARACTERS = 1_000_000;
const TIMEOUT_MS = VALIDATOR_TIMEOUT_MS + 120_000;

const path = z.string().min(1).max(1000).describe('From the top of the folder, such as src/sum.js.');
const under = z.string().max(1000).optional().describe('Only this subfolder.');
const text = z.string().max(MAX_TEXT_CHARACTERS);

type FileTool<Input> = Pick<ExternalTool<Input>, 'name' | 'description' | 'input' | 'effect' | 'paged' | 'inverse'> & {
  run(input: Input, workspace: Workspace, call: { signal: AbortSignal; resultTokens?: number }): Promise<ToolOutput>;
};

function sayPage(file: string, { line, column }: Position, { lastLine, lines, next }: TextPage): string {
  const from = column > 1 ? `, from column ${column}` : '';
  const isPart = next?.line === line;
  const read = isPart ? `a part of line ${line} of ${lines}` : `lines ${line} to ${lastLine} of ${lines}`;
  const more = next && ` For more, call file_read with line ${next.line}${isPart ? ` and column ${next.column}` : ''}.`;
  return `Read ${file}, ${read}${from}.${more ?? ''}`;
}

/** The `model` executor's way to change files. They reach only the turn's workspace, never the user's folder. */
export function fileTools({ api, context }: WorkspaceService, workspaces: TurnWorkspaces): Tool[] {
  const { disk } = context;
  const at = ({ dir }: Workspace, given = '') => ({ dir, path: tidyPath(given) });

  /** The edit is stored before its receipt, because a host that takes the turn over will not make it again. */
  async function did(verb: string, given: string, { id, folder }: Workspace): Promise<ToolOutput> {
    await api.save(id);
    const place = folder ? `a copy of ${folder.name}, for a proposal` : 'the workspace';
    return { say: `${verb} ${tidyPath(given)} in ${place}.`, outside: false };
  }

  function tool<Input>({ run, ...definition }: FileTool<Input>): Tool {
    return {
      ...definition,
      kind: 'external',
      repeatable: true,
      timeoutMs: TIMEOUT_MS,
      async run(input: Input, scope) {
        try {
          return await run(input, await workspaces.of(scope), scope);
        } catch (error) {
          // Whatever went wrong, nothing of the user's has changed.
          refuse(messageOf(error));
        }
      },
    };
  }

  return [
    tool({
      name: 'file_list',
      description: "List the files of the user's folder.",
      input: z.object({ under }),
      paged: true,
      effect: 'read',
      async run(input, workspace) {
        const { paths, total } = await disk('listFiles', at(workspace, input.under));
        const place = workspace.folder?.name ?? 'a workspace that is no copy of a folder';
        const rest = total > paths.length ? ` These are the ${paths.length} nearest the top.` : '';
        return { say: `Found ${countFiles(total)} in ${place}.${rest}`, data: paths };
      },
    }),
    tool({
      name: 'file_read',
      description: 'Read a text file, a page at a time.',
      input: z.object({
        path,
        line: z.number().int().min(1).optional().describe('The line to start at.'),
        column: z.number().int().min(1).optional().describe('Only to go on within a long line.'),
      }),
      effect: 'read',
      async run({ path, line = 1, column = 1 }, workspace, { resultTokens = Number.POSITIVE_INFINITY }) {
        const bytes = pageBytes(resultTokens, tidyPath(path));
        const page = await disk('readText', { ...at(workspace, path), line, column, bytes });
        return { say: sayPage(tidyPath(path), { line, column }, page), data: page.text };
      },
    }),
    tool({
      name: 'file_search',
      description: 'Find the lines that contain some text, in either case.',
      input: z.object({ text: z.string().min(1).max(1000), under }),
      paged: true,
      effect: 'read',
      async run({ text, under }, workspace) {
        const { matches, more, tooLarge } = await disk('searchText', { ...at(workspace, under), text });
        const skipped = tooLarge > 0 ? ` Too large to search: ${countFiles(tooLarge)}.` : '';
        return { say: `Matching lines: ${more ? 'more than ' : ''}${matches.length}.${skipped}`, data: matches };
      },
    }),
    tool({
      name: 'file_write',
      description: 'Create a text file, or replace all of one.',
      input: z.object({ path, text }),
      effect: 'change',
      run: ({ path, text }, workspace) =>
        disk('writeText', { ...at(workspace, path), text }).then(() => did('Wrote', path, workspace)),
    }),
    tool({
      name: 'file_edit',
      description: 'Replace one passage of a text file.',
      input: z.object({
        path,
        find: text.min(1).describe('Exact text that occurs once in the file.'),
        replacement: text,
      }),
      effect: 'change',
      run: ({ path, ...edit }, workspace) =>
        disk('replaceText', { ...at(workspace, path), ...edit }).then(() => did('Edited', path, workspace)),
    }),
    tool({
      name: 'file_move',
      description: 'Rename or move a file.',
      input: z.object({ path, to: path }),
      effect: 'change',
      async run({ path, to }, workspace) {
        await disk('moveFile', { ...at(workspace, path), to: tidyPath(to) });
        return did(`Moved ${tidyPath(path)} to`, to, workspace);
      },
    }),
    tool({
      name: 'file_delete',
      description: 'Delete a file.',
      input: z.object({ path }),
      effect: 'change',
      run: ({ path }, workspace) => disk('deleteFile', at(workspace, path)).then(() => did('Deleted', path, workspace)),
    }),
    tool({
      name: 'file_check',
      description: "Run the folder's validator, such as its tests, on the files as they are now.",
      input: z.object({}),
      paged: true,
      effect: 'read',
      async run(_input, workspace, { signal }) {
        const command = workspace.folder?.validator;
        if (!command) return { say: 'No validator is set, so nothing was checked.', outside: false };
        const { say, ...data } = await runValidator(context, { ...workspace, command, signal });
        return { say, data };
      },
    }),
    tool({
      name: 'file_propose',
      description: 'Offer all the changes to the user, once they are finished.',
      input: z.object({ summary: z.string().min(1).max(2000).describe('What changed and why, in a sentence or two.') }),
      effect: 'change',
      inverse: ({ data }) => (data ? { tool: 'proposal_discard', arguments: Object(data) } : undefined),
      async run({ summary }, { id }) {
        const { say, files, proposal } = await api.conclude({ workspaceId: id, summary });
        if (files.length === 0) refuse(`There is no change to propose. ${say}`.trim());
        return { say, data: proposal && { digest: proposal.digest }, outside: false };
      },
    }),
  ];
}
