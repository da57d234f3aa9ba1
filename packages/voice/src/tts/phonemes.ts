import { closeSync, openSync, readSync } from 'node:fs';
import loadEspeak, { type Runtime } from '@echogarden/espeak-ng-emscripten';
import { SaysoError } from '#protocol/errors';

/** Text to the IPA that Piper's voices were trained on: eSpeak NG's, with the punctuation kept. */
type Phonemiser = (text: string, language: string) => string;

/** eSpeak's files, for a hundred languages, are views of one buffer. Each is read in only when it is opened. */
async function loadSparsely(): Promise<Runtime> {
  let dataPath = '';
  const runtime = await loadEspeak({
    getPreloadedPackage(path, bytes) {
      dataPath = path;
      return new ArrayBuffer(bytes);
    },
  });
  const { open } = runtime.FS;
  const filled = new WeakSet<Uint8Array>();
  runtime.FS.open = (...parameters) => {
    const stream = open(...parameters);
    const { contents } = stream.node;
    if (contents instanceof Uint8Array && !filled.has(contents)) {
      const data = openSync(dataPath, 'r');
      readSync(data, contents, { position: contents.byteOffset });
      closeSync(data);
      filled.add(contents);
    }
    return stream;
  };
  return runtime;
}

export async function loadPhonemiser(): Promise<Phonemiser> {
  const runtime = await loadSparsely();
  const espeak = new runtime.eSpeakNGWorker();
  let current: string | undefined;

  function ipa(words: string): string {
    // Double brackets would switch eSpeak to phoneme input, and control characters are its commands.
    const { ptr } = espeak.convert_to_phonemes(words.replace(/[[\]\p{Cc}]/gu, ' '), true);
    const phonemes = Buffer.from(runtime.HEAPU8.subarray(ptr, runtime.HEAPU8.indexOf(0, ptr))).toString();
    runtime._free(ptr);
    // A borrowed word comes between language marks, such as (en) and (fr).
    return phonemes.replace(/_|\| |\([\w-]+\)/g, '').trim();
  }

  return (text, language) => {
    if (language !== current && espeak.set_voice(language) !== 0) {
      throw new SaysoError('model', `eSpeak NG cannot pronounce the language "${language}". Choose another voice.`);
    }
    current = language;
    // eSpeak drops punctuation, which carries the intonation. It stands at the odd places of this list.
    return text
      .split(/([,.;:!?])[,.;:!?"'”’»)]*(?:\s+|$)/)
      .map((part, index) => (index % 2 === 1 ? `${part} ` : part && ipa(part)))
      .join('')
      .trim()
      .normalize('NFD');
  };
}
