import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { Needs, Route, RouteCall } from '#agent/index';
import { type EffectiveSettings, type Result, SaysoError, usageError } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { removeAtExit } from '#runtime/remove-at-exit';
import { baseLanguage } from '#voice/tts/speech';
import { limited } from './limited.ts';
import { EVENT_STREAM, serverEvent } from './streams.ts';

const MAX_UPLOAD_BYTES = 26 * 2 ** 20;
const MAX_PROMPT_CHARACTERS = 1000;

const formSchema = z.object({
  file: z.instanceof(Blob, { error: 'expected a recording' }),
  language: z.string().optional(),
  prompt: z.string().optional(),
  response_format: z.enum(['json', 'text', 'verbose_json']).default('json'),
  stream: z.stringbool().default(false),
});

async function readForm({ body, header }: RouteCall): Promise<z.infer<typeof formSchema>> {
  const upload = new Response(await body(MAX_UPLOAD_BYTES), {
    headers: { 'content-type': header('content-type') ?? '' },
  });
  const form = await upload.formData().catch(() => Promise.reject(usageError('The body is not multipart/form-data.')));
  return parseInput(formSchema, Object.fromEntries(form));
}

/** The decoders read files, so the recording is one for as long as it takes. */
async function transcribe(
  { stt, expect }: Needs<'stt' | 'expect'>,
  file: Blob,
  settings: EffectiveSettings,
  signal: AbortSignal,
): Promise<Result<'local.transcribe'>> {
  const path = join(tmpdir(), `sayso-upload-${randomUUID()}`);
  const removed = removeAtExit(path);
  try {
    await writeFile(path, file.stream(), { mode: 0o600, flag: 'wx' });
    return await stt.transcribeFile(path, settings, {
      signal,
      expected: await expect(settings, 'anyone'),
      onProgress() {},
    });
  } catch (error) {
    throw error instanceof SaysoError ? new SaysoError(error.code, error.message.replaceAll(path, 'The file')) : error;
  } finally {
    await rm(path, { force: true }).finally(removed);
  }
}

export const transcriptionRoute = (host: Needs<'stt' | 'expect'>): Route['answer'] =>
  limited('recordings', async (call) => {
    const { file, prompt, response_format: format, stream, ...form } = await readForm(call);
    const settings = {
      ...call.settings,
      language: baseLanguage(form.language || call.settings.language),
      vocabulary: prompt?.slice(-MAX_PROMPT_CHARACTERS) || call.settings.vocabulary,
    };
    const { text, language, seconds } = await transcribe(host, file, settings, call.signal);
    if (stream) {
      const events = [
        { type: 'transcript.text.delta', delta: text },
        { type: 'transcript.text.done', text },
      ];
      return new Response(Buffer.concat(events.map(serverEvent)), { headers: { 'content-type': EVENT_STREAM } });
    }
    if (format === 'text') return new Response(`${text}\n`);
    const name = language && new Intl.DisplayNames('en', { type: 'language' }).of(language)?.toLowerCase();
    return Response.json(
      format === 'json' ? { text } : { task: 'transcribe', language: name ?? '', duration: seconds, text },
    );
  });
