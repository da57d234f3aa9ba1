import type { Moment } from './decide.ts';
import { heardAt } from './heard.ts';
import type { Floor } from './speech-queue.ts';

/** How long after the end of playback its echo may still be arriving. */
const ECHO_TAIL_MS = 600;

/** What Sayso is saying, or has only just said. */
export function speechNow(floor: Floor): Moment['speech'] {
  const sounding = floor.sounding();
  const finished = floor.finished();
  const progress = sounding ?? (finished && performance.now() - finished.atMs < ECHO_TAIL_MS ? finished : undefined);
  if (!progress) return undefined;
  const transcript = progress.line.script.transcript();
  const heard = heardAt(transcript, progress.seconds);
  return { said: transcript.text.slice(0, heard), unsaid: transcript.text.slice(heard), sounding: Boolean(sounding) };
}
