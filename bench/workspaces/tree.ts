import { mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function writeTree(root: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** Everything in a folder, hidden or not, with each byte as a character. An empty folder's name ends in a slash. */
export function readTree(root: string, prefix = ''): Record<string, string> {
  const entries = readdirSync(join(root, prefix), { withFileTypes: true });
  if (entries.length === 0 && prefix) return { [prefix]: '' };
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return Object.entries(readTree(root, `${path}/`));
      return [
        [
          path,
          entry.isSymbolicLink() ? `-> ${readlinkSync(join(root, path))}` : readFileSync(join(root, path), 'latin1'),
        ],
      ];
    }),
  );
}
