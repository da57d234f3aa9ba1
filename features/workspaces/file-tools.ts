import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { ExternalTool, Scope, Tool, ToolOutput } from '#agent/index';
import { pageBytes } from '#agent/tools/pages';
import { oneLine } from '#language/sentence';
import { messageOf, refuse } from '#protocol/index';
import type { Position, TextPage } from './disk/text-page.ts';
import { say } from './say.ts';
import { tidyPath, type WorkspaceService } from './service.ts';
import { lastEdit, type TurnWorkspaces } from './turn-workspaces.ts';
import type { Workspace } from './types.ts';
import { runValidator, VALIDATOR_TIMEOUT_MS } from './validator.ts';

const MAX_TEXT_CHARACTERS = 1_000_000;
const TIMEOUT_MS = VALIDATOR_TIMEOUT_MS + 120_000;

const path = z.string().min(1).max(1000).describe('From the top of the folder, such as src/sum.js.');
const under = z.string().max(1000).optional().describe('Only this subfolder.');
const text = z.string().max(MAX_TEXT_CHARACTERS);

type FileTool<Input> = Pick<
  ExternalTool<Input>,
  'name' | 'description' | 'input' | 'effect' | 'paged' | 'inverse' | 'followsUp'
> & {
  run(input: Input, workspace: Workspace, call: Scope & { signal: AbortSignal }): Promise<ToolOutput>;
};

function sayPage(
  language: string,
  file: string,
  { line, column }: Position,
  { lastLine, lines, next }: TextPage,
): string {
  const isPart = next?.line === line;
  const about = { file, line, column, lastLine, lines, hasColumn: column > 1, isPart };
  const more = next && say(language, 'read_on', { line: next.line, column: next.column, isPart });
  return [say(language, 'read_page', about), more].filter(Boolean).join(' ');
}

/** Whatever the model says of its edits, the reply ends by saying that they are only proposed. */
const withProposal: ExternalTool['review'] = async (text, { receipts, language, isLast }) => {
  const last = isLast ? lastEdit(receipts) : undefined;
  const { digest, forClients } = Object(last?.data);
  const ending = digest ? last?.say : forClients && say(language, 'proposed', { folder: forClients.folder, what: '' });
  return ending && !text.includes(ending) ? `${text}\n\n${oneLine(ending)}` : text;
};

/** The `model` executor's way to change files. They reach only the turn's workspace, never the user's folder. */
export function fileTools({ api, context }: WorkspaceService, workspaces: TurnWorkspaces): Tool[] {
  const { disk } = context;
  const at = ({ dir }: Workspace, given = '') => ({ dir, path: tidyPath(given) });

  /** A path to something that should exist. A model may begin it with the folder's own name, as the user did. */
  function existing(workspace: Workspace, given = ''): { dir: string; path: string } {
    const [first = '', ...rest] = tidyPath(given).split('/');
    const isOwnName =
      first.toLowerCase() === workspace.folder?.name.toLowerCase() && !existsSync(join(workspace.dir, first));
    return at(workspace, isOwnName ? rest.join('/') : given);
  }

  /** The edit is stored before its receipt, because a host that takes the turn over will not make it again. */
  async function did(
    what: 'wrote' | 'edited' | 'moved' | 'deleted',
    { path, to }: { path: string; to?: string },
    { id, folder }: Workspace,
    { language }: Scope,
  ): Promise<ToolOutput> {
    await api.save(id);
    const place = say(language, folder ? 'in_copy' : 'in_own_workspace', { folder: folder?.name });
    const said = say(language, what, { path: tidyPath(path), to: to && tidyPath(to), place });
    return { say: said, data: folder && { forClients: { folder: folder.name } }, outside: false };
  }

  function tool<Input>({ run, ...definition }: FileTool<Input>): Tool {
    return {
      ...definition,
      kind: 'external',
      repeatable: true,
      review: withProposal,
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
      async run(input, workspace, { language }) {
        const { paths, total } = await disk('listFiles', existing(workspace, input.under));
        const place = workspace.folder?.name ?? say(language, 'no_copy');
        const about = { total, place, isCut: total > paths.length, shown: paths.length };
        return { say: say(language, 'found_files', about), data: paths };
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
      async run({ path, line = 1, column = 1 }, workspace, { language, resultTokens = Number.POSITIVE_INFINITY }) {
        const bytes = pageBytes(resultTokens, tidyPath(path));
        const page = await disk('readText', { ...existing(workspace, path), line, column, bytes });
        return { say: sayPage(language, tidyPath(path), { line, column }, page), data: page.text };
      },
    }),
    tool({
      name: 'file_search',
      followsUp: true,
      description: 'Find the lines that contain some text, in either case.',
      input: z.object({ text: z.string().min(1).max(1000), under }),
      paged: true,
      effect: 'read',
      async run({ text, under }, workspace, { language }) {
        const { matches, more, tooLarge } = await disk('searchText', { ...existing(workspace, under), text });
        return { say: say(language, 'matching', { count: matches.length, more, tooLarge }), data: matches };
      },
    }),
    tool({
      name: 'file_write',
      description: 'Create a text file, or replace all of one.',
      input: z.object({ path, text }),
      effect: 'change',
      run: ({ path, text }, workspace, call) =>
        disk('writeText', { ...at(workspace, path), text }).then(() => did('wrote', { path }, workspace, call)),
    }),
    tool({
      name: 'file_edit',
      followsUp: true,
      description: 'Replace one passage of a text file.',
      input: z.object({
        path,
        find: text.min(1).describe('Exact text that occurs once in the file.'),
        replacement: text,
      }),
      effect: 'change',
      run: ({ path, ...edit }, workspace, call) =>
        disk('replaceText', { ...existing(workspace, path), ...edit }).then(() =>
          did('edited', { path }, workspace, call),
        ),
    }),
    tool({
      name: 'file_move',
      description: 'Rename or move a file.',
      input: z.object({ path, to: path }),
      effect: 'change',
      async run({ path, to }, workspace, call) {
        await disk('moveFile', { ...at(workspace, path), to: tidyPath(to) });
        return did('moved', { path, to }, workspace, call);
      },
    }),
    tool({
      name: 'file_delete',
      description: 'Delete a file.',
      input: z.object({ path }),
      effect: 'change',
      run: ({ path }, workspace, call) =>
        disk('deleteFile', at(workspace, path)).then(() => did('deleted', { path }, workspace, call)),
    }),
    tool({
      name: 'file_check',
      followsUp: true,
      description: "Run the folder's validator, such as its tests, on the files as they are now.",
      input: z.object({}),
      paged: true,
      effect: 'read',
      async run(_input, workspace, { language, signal }) {
        const command = workspace.folder?.validator;
        if (!command) return { say: say(language, 'no_validator'), outside: false };
        const { say: outcome, ...data } = await runValidator(context, { ...workspace, command, language, signal });
        return { say: outcome, data };
      },
    }),
    tool({
      name: 'file_propose',
      followsUp: true,
      description: 'Offer all the changes to the user, once they are finished.',
      input: z.object({ summary: z.string().min(1).max(2000).describe('What changed and why, in a sentence or two.') }),
      effect: 'change',
      inverse: ({ data }) => (data ? { tool: 'proposal_discard', arguments: Object(data) } : undefined),
      async run({ summary }, { id }, { turnId, language }) {
        const { say: said, files, proposal } = await api.conclude({ workspaceId: id, summary, turnId, language });
        if (files.length === 0) refuse(`${say(language, 'no_change')} ${said}`.trim());
        return { say: said, data: proposal && { digest: proposal.digest }, outside: false };
      },
    }),
  ];
}
