import type { Receipt } from '#protocol/index';
import type { Tool } from '../tools/tool.ts';
import { ownerOf } from './owned-tools.ts';
import { textsIn } from './phrases.ts';
import type { Authority } from './policy.ts';

/** What is kept of a call that waits for the answer about another. Its question is made while the reason for it is known. */
export interface PutOff {
  what: string;
  question: string;
  /** Unset if it needs no approval, and waits only to keep its place. */
  needs?: Authority;
}

export const putOffOf = ({ status, data }: Receipt): PutOff | undefined =>
  status === 'refused' ? Object(data).putOff : undefined;

/** Whether a change is to the same thing as the call that is asked about, so that their order matters. */
export function mustFollow(tool: Tool, input: unknown, asked: Receipt): boolean {
  if (tool.effect === 'read' || ownerOf(tool.name) !== ownerOf(asked.tool)) return false;
  if (!ownerOf(tool.name)) return tool.name.split('_')[0] === asked.tool.split('_')[0];
  const named = new Set(textsIn(asked.arguments));
  return textsIn(input).some((text) => named.has(text));
}
