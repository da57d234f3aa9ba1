import { type FSWatcher, statfsSync, watch } from 'node:fs';
import { join, posix } from 'node:path';

/** Elsewhere one recursive watch is cheap. On Linux it would also enter ignored folders. */
const EACH_FOLDER = process.platform === 'linux';
const MAX_LISTED_CHANGES = 200;
/** Linux's numbers for NFS, CIFS, SMB2 and FUSE, where a change made elsewhere sends no event. */
const REMOTE_FILE_SYSTEMS = [0x6969, 0xff534d42, 0xfe534d42, 0x65735546];

export function watchFolders(root: string, recursive: boolean) {
  const watchers = new Map<string, FSWatcher>();
  const changed = new Set<string>();
  let blind = false;

  return {
    /** Call it before the folder is listed. */
    add(folder: string) {
      if (blind || (folder && !EACH_FOLDER)) return;
      const options = { persistent: false, recursive: recursive && !EACH_FOLDER };
      try {
        if (!folder && REMOTE_FILE_SYSTEMS.includes(statfsSync(root).type)) blind = true;
        // A folder that was replaced keeps its name and loses its watch, so the old one is never trusted.
        const old = watchers.get(folder);
        const watcher = watch(join(root, folder), options, (_, name) => {
          if (changed.size <= MAX_LISTED_CHANGES) changed.add(name ? posix.join(folder, name) : '');
        });
        watcher.on('error', () => changed.add(''));
        watchers.set(folder, watcher);
        old?.close();
      } catch (error) {
        blind = !/^(ENOENT|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? '');
      }
    },
    /** The paths that changed since the last call, or `all` if that is not known. */
    take() {
      const paths = [...changed];
      changed.clear();
      return blind || paths.includes('') || paths.length > MAX_LISTED_CHANGES ? 'all' : paths;
    },
    /** Ends every watch. Folders can be added again. */
    clear() {
      for (const watcher of watchers.values()) watcher.close();
      watchers.clear();
      blind = false;
    },
  };
}
