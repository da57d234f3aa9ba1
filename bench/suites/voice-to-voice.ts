import type { Suite } from '../figure.ts';
import { RACES } from '../voice-to-voice/races.ts';

/** `RACE` names the races against Pipecat, with commas between. */
const voiceToVoice: Suite = async (context) => {
  const names = (process.env.RACE || 'questions').split(',');
  if (!names.every((name) => Object.hasOwn(RACES, name)))
    throw new Error(`RACE takes ${Object.keys(RACES).join(', ')}.`);
  for (const name of names) await RACES[name]?.(context);
};

export default voiceToVoice;
