export const INSTRUCTIONS_FILE = 'AGENTS.md';

const OPENING = '\n\n<!-- sayso:task -->\n';
const CLOSING = '\n<!-- /sayso:task -->\n';
const MARK = 'sayso:task';

export function withInstructions(own: Uint8Array, instructions: string): Buffer {
  return Buffer.concat([own, Buffer.from(instructions && OPENING + instructions + CLOSING)]);
}

/** The file as its folder would have it. Undefined if an edit has left part of the instructions in the rest. */
export function withoutInstructions(bytes: Buffer, instructions: string): Buffer | undefined {
  if (!instructions) return bytes;
  const added = withInstructions(Buffer.alloc(0), instructions);
  const start = bytes.lastIndexOf(added);
  if (start >= 0) return Buffer.concat([bytes.subarray(0, start), bytes.subarray(start + added.length)]);
  const text = bytes.toString();
  const lines = instructions.split('\n').map((line) => line.trim());
  return text.includes(MARK) || lines.some((line) => line && text.includes(line)) ? undefined : bytes;
}
