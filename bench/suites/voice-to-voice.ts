import type { Suite } from '../figure.ts';
import { PEERS, voiceAgent } from '../peers/voice-agents.ts';
import { everyFeature } from '../voice-to-voice/full-home.ts';
import { race, runAlone } from '../voice-to-voice/race.ts';
import { saysoSide } from '../voice-to-voice/sayso.ts';

const isPeer = (name: string): name is keyof typeof PEERS => Object.hasOwn(PEERS, name);

/** `RACE` names the peers, with commas between, or is `local` for Sayso alone on its embedded model. */
const voiceToVoice: Suite = async (context) => {
  const { RACE = 'pipecat', SAYSO_LOCAL_MODEL } = process.env;
  const names = RACE.split(',');
  if (RACE !== 'local' && !names.every(isPeer)) throw new Error('RACE is pipecat, livekit, pipecat,livekit or local.');
  const furnish = await everyFeature(context);
  if (RACE === 'local') {
    return runAlone(
      context,
      'voice-to-voice-local',
      saysoSide({ furnish, env: { SAYSO_MODEL: '', SAYSO_LOCAL_MODEL } }),
    );
  }
  return race(
    context,
    saysoSide({ furnish }),
    names.filter(isPeer).map((name) => voiceAgent(name, context)),
  );
};

export default voiceToVoice;
