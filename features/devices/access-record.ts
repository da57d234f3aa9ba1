import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DataHooks } from '#agent/index';
import { tryOr } from '#protocol/index';
import { writePrivateFile } from '#runtime/write-file';
import type { Device } from './protocol.ts';
import { readDevice, removeDevices, updateDevice } from './store.ts';

/** It is outside the database and its backups, so that a restore cannot give back what the owner has taken away. */
const FILE = 'device-access.json';

/** What the owner last chose for each device, by its id. */
type Choices = Record<string, Pick<Device, 'talkOnly' | 'grants'> | 'revoked'>;

function choicesIn(home: string): Choices {
  const path = join(home, FILE);
  return (existsSync(path) && tryOr(() => JSON.parse(readFileSync(path, 'utf8')))) || {};
}

export function recordAccess(home: string, choices: Choices): void {
  writePrivateFile(join(home, FILE), JSON.stringify({ ...choicesIn(home), ...choices }));
}

export const data: DataHooks = {
  outlastRestore: [FILE],
  async afterRestore(tx, _now, home) {
    let count = 0;
    for (const [id, choice] of Object.entries(choicesIn(home))) {
      if (choice === 'revoked') count += (await removeDevices(tx, [id])).length;
      else if (choice.talkOnly && (await readDevice(tx, id)))
        await updateDevice(tx, { id, talkOnly: true, grants: choice.grants });
    }
    return [{ field: 'revokedDevices', count, say: `Devices that were revoked since, and stay so: ${count}.` }];
  },
};
