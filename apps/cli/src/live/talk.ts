import type { Client } from '#client/client';
import { messageOf, SaysoError } from '#protocol/index';
import { deferred } from '#runtime/promises';
import { aside, interruptSignal, note, withClient } from '#terminal/index';
import { acknowledge, mentionUnseen } from '../terminal/announcements.ts';
import { KEYS_HELP, onKeys } from './keys.ts';
import { openMicrophone } from './microphone.ts';
import type { LiveFlags } from './options.ts';
import { createPlayer } from './player.ts';
import { openSpeaker, type Speaker } from './speaker.ts';
import { type Status, showStatus } from './status-line.ts';
import { printTranscript } from './transcript.ts';

/** A real microphone is never exactly silent. macOS gives zeros to a program that may not use it. */
const DEAD_MS = 5000;
/** About half a minute of tries. */
const RECONNECTIONS = 9;

interface Devices {
  speaker?: Speaker;
  /** Set by the conversation, to receive the microphone. */
  onSamples?: (samples: Int16Array) => void;
  /** Resolves when the user quits, or with the reason why the conversation cannot go on. */
  ending: ReturnType<typeof deferred<unknown>>;
}

async function converse(client: Client, flags: LiveFlags, devices: Devices): Promise<void> {
  const { speaker, ending } = devices;
  const status: Status = { mode: 'continuous', state: 'starting', wakeWord: '', words: '', peak: 0 };
  const line = showStatus(() => (status.state === 'starting' || transcript.isMidLine() ? undefined : status));
  const transcript = printTranscript(client, flags, { fields: () => ({}), beforePrinting: line.clear });
  let { mode } = flags;
  let [pressed, everHeard] = [false, false];
  let dead: NodeJS.Timeout | undefined;

  function warn(message: string): void {
    line.clear();
    note(`sayso: ${message}`);
  }
  /** These calls fail only while the connection is down, which the user has already been told. */
  const ignore = (): void => {};
  const player = createPlayer({
    write: async (samples) => speaker?.write(samples),
    report: (played) => void client.call('live.played', played).catch(ignore),
    onError: (error) => warn(`The speaker failed (${messageOf(error)}).`),
  });

  async function start(): Promise<void> {
    const started = await client.call('live.start', { ...transcript.request(), mode, speak: speaker !== undefined });
    Object.assign(status, started);
    line.clear();
    await mentionUnseen(client);
    aside(
      `${started.mode === 'wake' ? `Listening for "${started.wakeWord}"` : started.mode === 'push' ? 'Ready' : 'Listening'}. ${KEYS_HELP}`,
    );
    dead ??= setTimeout(
      () =>
        everHeard ||
        warn('The microphone gives only silence. Check that it is not muted, and that this terminal may use it.'),
      DEAD_MS,
    );
  }

  client.on('speech', player.play);
  client.on('event', (event) => {
    if (event.type !== 'announcement') return;
    line.clear();
    aside(event.text);
    // With a speaker, the host marks the announcement as seen once it has been played.
    if (!speaker) acknowledge(client, [event]).catch(ignore);
  });
  client.on('live', (event) => {
    if ('speechId' in event) player.control(event);
    if (event.type === 'live.state') [mode, status.mode, status.state] = [event.mode, event.mode, event.state];
    if (event.type === 'live.words') status.words = event.text;
    if (event.type === 'live.turn') status.words = '';
    if (event.type === 'live.error') warn(event.error.message);
  });
  client.on('connection', (connection) => {
    if (connection.state === 'closed') ending.resolve(connection.error);
    else if (connection.state === 'open')
      start().catch(
        (error: unknown) => (error instanceof SaysoError && error.code === 'busy') || ending.resolve(error),
      );
    else if (status.state !== 'reconnecting') {
      [status.state, status.words, pressed] = ['reconnecting', '', false];
      player.control({ type: 'clear' });
      warn('The connection was lost. Trying again; accepted requests are kept.');
    }
  });
  devices.onSamples = (samples) => {
    for (const sample of samples) status.peak = Math.max(status.peak, Math.abs(sample) / 32_768);
    everHeard ||= status.peak > 0;
    client.sendAudio(samples);
  };
  const stopKeys = onKeys({
    talk() {
      if (status.state === 'starting' || status.state === 'reconnecting') return;
      pressed = !pressed;
      client.call('live.press', { down: pressed }).catch(ignore);
    },
    hush: () => void client.call('live.hush', {}).catch(ignore),
    quit: () => ending.resolve(undefined),
  });

  const error = await ending.promise;
  clearTimeout(dead);
  stopKeys();
  player.control({ type: 'clear' });
  line.close();
  // A turn that was interrupted or failed earlier does not set the exit code.
  process.exitCode = 0;
  if (error) throw error;
}

/** A conversation through the microphone and the speaker, until the user quits. */
export async function talk(flags: LiveFlags): Promise<void> {
  const devices: Devices = { ending: deferred<unknown>() };
  const microphone = await openMicrophone(flags.device, (samples) => devices.onSamples?.(samples));
  try {
    interruptSignal().addEventListener('abort', () => devices.ending.resolve(undefined));
    void microphone.lost.then(devices.ending.resolve);
    if (!flags.mute) devices.speaker = openSpeaker();
    await withClient(flags, (client) => converse(client, flags, devices), RECONNECTIONS);
  } finally {
    microphone.close();
    devices.speaker?.close();
  }
}
