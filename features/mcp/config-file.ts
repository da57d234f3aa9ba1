import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { usageError } from '#protocol/index';
import { whileEditing, writeEdited } from '#runtime/edit-files';
import { withJsonField } from '#runtime/json-edit';
import { parseJsonText } from '#runtime/json-text';
import { readTextFile } from '#runtime/text-file';

const MAX_FILE_MEGABYTES = 1;
/** The usual key, then VS Code's. */
const KEYS = ['mcpServers', 'servers'] as const;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function read(path: string) {
  const text = existsSync(path) ? readTextFile(path, MAX_FILE_MEGABYTES) : '';
  const content = parseJsonText(text, path) ?? {};
  const written = isObject(content) ? Object.keys(content) : [];
  const key =
    KEYS.flatMap((known) => written.filter((name) => name.toLowerCase() === known.toLowerCase()))[0] ?? KEYS[0];
  const servers = isObject(content) && (written.length === 0 ? {} : content[key]);
  if (!isObject(servers)) {
    throw usageError(`${path} must have the form {"mcpServers": {"NAME": {"command": …}}}.`);
  }
  return { text, key, servers };
}

/** The entries by name, unchecked. Comments and trailing commas are allowed, and a missing file has none. */
export const readServers = (path: string): Record<string, unknown> => read(path).servers;

/** Sets one entry, or removes it when `entry` is undefined. The rest of the file stays, comments included. */
export function writeServer({ path, name, entry }: { path: string; name: string; entry: unknown }): void {
  whileEditing(dirname(path), () => {
    const { text, key } = read(path);
    writeEdited(path, withJsonField(text, [key, name], entry));
  });
}
