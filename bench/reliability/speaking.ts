import { basename, dirname, join } from 'node:path';
import { readClips, spread } from '../transcribe/clips.ts';
import { type LiveClip, prepareClips, samplesIn } from '../voice-to-voice/clips.ts';
import { saysoSide } from '../voice-to-voice/sayso.ts';
import type { Side } from '../voice-to-voice/side.ts';
import { connectTo, type Process } from './hosts.ts';

const CANDIDATES_PER_CLIP = 3;

/** Short read sentences. None is a command, so each needs the model, and none sets a timer that would ring. */
export async function sentences(data: string, count: number): Promise<LiveClip[]> {
  const all = await readClips(join(data, 'speech'));
  const read = all.filter(({ path }) => basename(dirname(path)) === 'librispeech-other');
  const clips = await prepareClips(spread(read, CANDIDATES_PER_CLIP * count));
  return clips.sort((a, b) => a.samples.length - b.samples.length).slice(0, count);
}

export const millisecondsOf = ({ samples }: LiveClip): number => samples.length / samplesIn(1);

/** One more microphone on a host that others share. `hostFor` gets the address of this microphone's scripted model. */
export const microphoneOn = (hostFor: (modelUrl: string) => Process): Side =>
  saysoSide({
    async connect(modelUrl) {
      const host = hostFor(modelUrl);
      const client = connectTo(await host.ready);
      return { pid: host.child.pid as number, client, stop: async () => client.close() };
    },
  });
