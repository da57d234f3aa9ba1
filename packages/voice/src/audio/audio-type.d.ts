declare module 'audio-type' {
  /** The format that a file's first bytes announce. */
  export default function audioType(head: Uint8Array): string | undefined;
}
