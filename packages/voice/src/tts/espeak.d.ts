declare module '@echogarden/espeak-ng-emscripten' {
  export interface Runtime {
    FS: { open(...parameters: unknown[]): { node: { contents: unknown } } };
    HEAPU8: Uint8Array;
    _free(pointer: number): void;
    eSpeakNGWorker: new () => {
      /** 0 when the language is known. */
      set_voice(language: string): number;
      /** A C string for the caller to free, with `_` between phonemes and ` | ` between clauses. */
      convert_to_phonemes(text: string, ipa: boolean): { ptr: number };
    };
  }

  export default function load(options: {
    getPreloadedPackage(path: string, bytes: number): ArrayBuffer;
  }): Promise<Runtime>;
}
