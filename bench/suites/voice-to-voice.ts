import type { Suite } from '../figure.ts';
import { pipecat } from '../peers/pipecat.ts';
import { race } from '../voice-to-voice/race.ts';
import { sayso } from '../voice-to-voice/sayso.ts';

const voiceToVoice: Suite = (context) => race(context, { ours: sayso, peer: pipecat(context) });

export default voiceToVoice;
