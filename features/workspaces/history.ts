import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { z } from 'zod';
import type { ExternalTool } from '#agent/index';
import { refuse } from '#protocol/index';
import { isWithin } from '#runtime/folders/walk';
import { holdsPrivateKey } from '#runtime/folders/withheld';
import { say } from './say.ts';
import type { WorkspaceService } from './service.ts';

const LISTED_COMMITS = 10;
const MAX_SHOWN_FILES = 200;
const MAX_OUTPUT_BYTES = 8_000_000;
/** A repository's own configuration can name programs. With these, Git runs none of them and fetches nothing. */
const GIT = ['--no-pager', '--literal-pathspecs', '-c', 'core.fsmonitor=false', '-c', 'protocol.allow=never'];
const LOG = ['log', '--no-show-signature', '--no-notes', '--no-follow', '--no-patch', '--no-color', '--date=short'];
const DIFF = [
  'diff-tree',
  '-r',
  '--root',
  '--relative',
  '--no-renames',
  '--no-commit-id',
  '--no-ext-diff',
  '--no-textconv',
];

const input = z.object({
  commit: z
    .string()
    .regex(/^(HEAD(~\d{1,5})?|[\da-f]{4,64})$/, 'expected the id of a commit, or HEAD~N')
    .optional()
    .describe('The default is the latest.'),
});

/** A workspace has no `.git`, since that holds every secret that was ever committed. This shows the rest of the history. */
export const historyTool = ({ api, context }: WorkspaceService): ExternalTool<z.infer<typeof input>> => ({
  kind: 'external',
  name: 'folder_history',
  description: "The folder's latest Git commits, and the diff of one.",
  input,
  effect: 'read',
  paged: true,
  async run({ commit = 'HEAD' }, { request, conversationId, language, signal }) {
    const chosen = await api.chooseFolder({ request, conversationId, language });
    const { name: folder, path: root } = chosen.folder ?? refuse(chosen.question ?? say(language, 'name_a_folder'));
    const { PATH, HOME } = process.env;
    const options = { cwd: root, env: { PATH, HOME, GIT_NO_LAZY_FETCH: '1' }, maxBuffer: MAX_OUTPUT_BYTES, signal };
    async function git(...args: string[]): Promise<string> {
      const { stdout } = await promisify(execFile)('git', [...GIT, ...args], options).catch((error) => {
        signal.throwIfAborted();
        const cause = error.stderr?.trim().split('\n')[0] || error.message;
        return refuse(say(language, 'no_history', { folder, cause }));
      });
      return stdout;
    }

    // In a part of a repository, only the commits that touch it count.
    const within = (await git('rev-parse', '--show-prefix')).trim() ? ['--', '.'] : ['--'];
    const found = await git(...LOG, '-1', '--format=%H%n%P%ncommit %h, %an, %ad%n%B', `${commit}^{commit}`, ...within);
    const [id, parents = '', ...message] = found.trim().split('\n');
    if (!id) refuse(say(language, 'no_commit', { folder }));
    const range = [...parents.split(' ', 1).filter(Boolean), id];

    const paths = (await git(...DIFF, '-z', '--name-only', ...range)).split('\0').filter(Boolean);
    const withheld = await context.disk('leftOut', { root, paths });
    const hidden = new Set(withheld);
    // A path also selects what is under a folder of that name, on either side of the commit.
    const shown = paths
      .filter((path) => !hidden.has(path))
      .slice(0, MAX_SHOWN_FILES)
      .filter((path) => !withheld.some((other) => isWithin(other, path)));
    const patch = shown.length > 0 ? await git(...DIFF, '-p', ...range, '--', ...shown) : '';
    const diffs = patch.split(/^(?=diff --git )/m);
    const safe = diffs.filter((diff) => !holdsPrivateKey(diff.replace(/^[ +-]/gm, '')));
    const latest = await git(...LOG, `-${LISTED_COMMITS}`, '--format=%h %ad %s', 'HEAD', ...within);
    const about = {
      folder,
      withheld: withheld.length + diffs.length - safe.length,
      over: paths.length - withheld.length - shown.length,
    };
    return {
      say: say(language, 'history', about),
      data: { text: `${message.join('\n')}\n\n${safe.join('')}`.trim(), latest: latest.trim().split('\n') },
    };
  },
});
