declare module '@echogarden/espeak-ng-emscripten' {
  export default function load(): Promise<{
    HEAPU8: Uint8Array;
    eSpeakNGWorker: new () => {
      /** 0 when the language is known. */
      set_voice(language: string): number;
      /** A C string in the heap, with `_` between phonemes and ` | ` between clauses. */
      convert_to_phonemes(text: string, ipa: boolean): { ptr: number };
    };
  }>;
}
