import type { Clip } from '../transcribe/clips.ts';

/** The turn model is fitted to these, and the echo guard is tuned on them. */
const FOR_TUNING =
  /\/(?:librispeech-other\/(?:1688|1998|2414|2609)-|(?:commands-(?:de|es)|coffee-orders|multilingual|misc)\/)/;

/** Whether the clip is one that published figures may come from. */
export const isSetAside = ({ path }: Pick<Clip, 'path'>): boolean => !FOR_TUNING.test(path);
