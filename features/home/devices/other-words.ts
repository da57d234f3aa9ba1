import { isSensor } from './kinds.ts';
import { alikeTo, foundIn, readAs, wordsIn } from './words.ts';

interface Named {
  domain: string;
  name: string;
  names: string[][];
  kinds: Set<string>;
  area?: { name: string; words: Set<string> };
}

const areaWords = ({ area }: Named): string[] => [...(area?.words ?? [])];
const isDoor = ({ kinds }: Named): boolean => kinds.has('door') && !kinds.has('garage');

/** Words that are as good as a device's own: any lock is a door's, and a light in the garden is an outdoor light. */
export function givenWords(device: Named): string[] {
  // "The temperature outside" is the weather's, and not the pool's.
  const isOutdoors =
    !isSensor(device) &&
    [...device.names.flat(), ...areaWords(device)].some((word) => readAs('outdoors', word).length > 0);
  return [...(isDoor(device) ? ['door'] : []), ...(isOutdoors ? ['outdoor', ...alikeTo('outdoor')] : [])];
}

/** The door in the entrance is the front door. */
function sideOf(device: Named): string[] {
  if (!isDoor(device)) return [];
  const [side = ''] = [...foundIn('side', device.name), ...foundIn('side', device.area?.name ?? '')];
  return wordsIn(side);
}

/**
 * Words that mean a device only if they are no other's own. A sensor that is named after a device, as "Robbie Battery" is,
 * also goes by what that `owner` is: "the vacuum's battery".
 */
export function impliedWords(device: Named, owner?: Named): string[] {
  const inherited = owner ? [...owner.kinds, ...givenWords(owner), ...sideOf(owner)] : [];
  const words = [...device.names.flat(), ...areaWords(device), ...inherited];
  return [...sideOf(device), ...inherited, ...words.flatMap(alikeTo)];
}
