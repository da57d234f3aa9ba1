import { resolve } from 'node:path';
import type { Client } from '#client/client';
import { SaysoError, usageError } from '#protocol/index';
import { answerAtTerminal } from '#terminal/answer-at-terminal';
import { conversing, requestFrom } from '#terminal/conversing';
import { reportFailure } from '#terminal/failure';
import { aside, interruptSignal, print, withClient } from '#terminal/index';
import { failedFields, printNoTurn } from '#terminal/turn-output';
import type { LiveFlags } from '../live/options.ts';
import { checkSpeechPath, savingSpeech } from '../live/save-speech.ts';

interface Job {
  flags: LiveFlags;
  files: string[];
  signal: AbortSignal;
}

/** Each file is one request. A bad file does not stop the others. */
async function answerRecordings(client: Client, { flags, files, signal }: Job): Promise<void> {
  const say = conversing(client, flags);
  for (const file of files) {
    let transcript = '';
    try {
      const { text, unsure, ms: transcribeMs } = await client.call('local.transcribe', { path: resolve(file) }, signal);
      transcript = text;
      if (!text) printNoTurn(flags, { file, status: 'no-speech', timings: { transcribeMs } });
      else {
        if (!flags.json) aside(`> ${text}`);
        const result = await say({ text, unsure, transcribeMs }, { signal, fields: { file } });
        // Only the last recording prompts for approval, since an earlier one may be answered by the next.
        if (file === files.at(-1)) await answerAtTerminal(result, { say, flags, signal });
      }
    } catch (error) {
      printNoTurn(flags, { file, transcript, ...failedFields(reportFailure(error)) });
    }
    if (signal.aborted) return;
  }
}

/** Opens a live session and sends it no audio, so that it only speaks the conversation's replies. */
async function answerAloud(client: Client, job: Job): Promise<void> {
  const { conversationId } = await client.call('conversation.open', requestFrom(job.flags));
  client.on('live', (event) => {
    if (event.type === 'live.error') reportFailure(new SaysoError(event.error.code, event.error.message));
  });
  await client.call('live.start', { conversationId, mode: 'push', replay: true }, job.signal);
  const flags = { ...job.flags, new: undefined, conversation: conversationId };
  await answerRecordings(client, { ...job, flags });
  await client.call('live.finish', {});
}

async function answerFiles(flags: LiveFlags, files: string[]): Promise<void> {
  const { mode, speak } = flags;
  if (flags.device !== undefined) throw usageError('--device is for the microphone, so it takes no files.');
  if (flags.realtime && !mode) throw usageError('--realtime needs --mode.');
  if (speak !== undefined) checkSpeechPath(speak, files);
  const job = { flags, files, signal: interruptSignal() };
  const whole = speak === undefined ? answerRecordings : answerAloud;
  const answer = mode ? (await import('../live/replay.ts')).replayRecordings : whole;
  return withClient(flags, (client) =>
    speak === undefined ? answer(client, job) : savingSpeech(client, speak, () => answer(client, job)),
  );
}

async function listDevices(flags: LiveFlags): Promise<void> {
  const names = await (await import('../live/microphone.ts')).listMicrophones();
  for (const [index, name] of names.entries()) print(flags, { index, name }, `${index}  ${name}`);
  if (names.length === 0) aside('There is no microphone.');
}

export async function voiceTurn(flags: LiveFlags, files: string[]): Promise<void> {
  if (flags.listDevices) return listDevices(flags);
  if (files.length > 0) return answerFiles(flags, files);
  if (flags.realtime || flags.speak !== undefined)
    throw usageError('--realtime and --speak are for recordings. Name one.');
  return (await import('../live/talk.ts')).talk(flags);
}
