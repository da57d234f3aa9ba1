import type { Suite } from '../figure.ts';
import { voiceAgent } from '../peers/voice-agents.ts';
import { everyFeature } from '../voice-to-voice/full-home.ts';
import { race, runAlone } from '../voice-to-voice/race.ts';
import { saysoSide } from '../voice-to-voice/sayso.ts';

const LONGEST_SECONDS = 8;

/** `RACE` names the peer, or is `local` for Sayso alone on its embedded model. `RACE_SECONDS` limits a clip's length. */
const voiceToVoice: Suite = async (given) => {
  const { RACE = 'pipecat', RACE_SECONDS = LONGEST_SECONDS, SAYSO_LOCAL_MODEL } = process.env;
  if (RACE !== 'pipecat' && RACE !== 'livekit' && RACE !== 'local')
    throw new Error('RACE is pipecat, livekit or local.');
  const context = { ...given, longestSeconds: Number(RACE_SECONDS) };
  const furnish = await everyFeature(context);
  if (RACE !== 'local') return race(context, { ours: saysoSide({ furnish }), peer: voiceAgent(RACE, context) });
  return runAlone(context, 'voice-to-voice-local', saysoSide({ furnish, env: { SAYSO_MODEL: '', SAYSO_LOCAL_MODEL } }));
};

export default voiceToVoice;
