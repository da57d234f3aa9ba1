import { start } from '../codex/start.ts';
import { voice } from '../codex/voice.ts';
import type { Suite } from '../figure.ts';

/** The real Codex, against a stand-in for its model. */
const codex: Suite = async (context) => {
  for (const part of [start, voice]) await part(context);
};

export default codex;
