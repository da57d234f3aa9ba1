import { opendir } from 'node:fs/promises';

/** Why a folder cannot be listed now, in a few words. Undefined if it can. */
export async function whyUnreachable(path: string): Promise<string | undefined> {
  try {
    await (await opendir(path)).close();
    return undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? 'folder moved or deleted' : 'unreadable';
  }
}
