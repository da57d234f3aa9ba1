import { nameInWords } from '#language/words';
import { beginsWith, mentions } from '../approvals/wording.ts';
import { canUndo, type Tool, type Words } from '../tools/tool.ts';
import { asksFor, asksToDelete } from './asked-for.ts';
import { takesFrom, textsIn } from './phrases.ts';

// The rule on outside text for the tools of MCP servers and Stores, of which Sayso knows only what they say of themselves.

const ADDRESS =
  /^(?!file:)[a-z][a-z\d+.-]*:\/\/|^www\.|^[^@]+@[^@.]+\.\p{L}|^[^/.]+(?:\.[^/.]+)*\.\p{L}{2,}[/?]|^\+\d{6}/iu;
/** "List events" reads, but "list update" is about a list. */
const LISTING = /^list(?: \w+s)*$/;
const ADDRESS_FIELDS = ['url', 'urls', 'href', 'host', 'hostname', 'domain'];

/** The prefix of the server or Store whose tool this is. */
export const ownerOf = (tool: string): string | undefined => (tool.includes('__') ? tool.split('__')[0] : undefined);

/** A tool's name as words, without its owner. */
export const actionOf = ({ name, hints }: Tool): string =>
  hints?.action ?? nameInWords(name.slice(Math.max(0, name.indexOf('__'))));

/** What a tool does, by its marks and its name. One that these say nothing of `changes`, and is held to the user's words. */
export function natureOf(tool: Tool): 'reads' | 'deletes' | 'sends' | 'adds' | 'changes' {
  if (tool.effect === 'read') return 'reads';
  const action = actionOf(tool);
  const { readOnly, destructive } = tool.hints ?? {};
  const has = (rule: string): boolean => mentions(rule, action);
  if (has('deleting')) return 'deletes';
  if (has('sending')) return 'sends';
  const isNamedRead = (LISTING.test(action) || beginsWith('reading', action)) && !has('joining');
  if (readOnly ?? (isNamedRead && !destructive)) return 'reads';
  if (has('messages')) return 'sends';
  if (destructive) return 'deletes';
  return has('adding') ? 'adds' : 'changes';
}

const piecesOf = (value: unknown): string[] =>
  textsIn(value)
    .flatMap((text) => text.toLowerCase().split(/[\s<>"'()[\]]+/))
    .map((piece) => piece.replace(/[.,;:!?/]{1,4}$/, ''))
    .filter(Boolean);

/** The web addresses, mail addresses and telephone numbers in some arguments. */
function addressesIn(input: unknown): string[] {
  if (typeof input !== 'object' || input === null) return piecesOf(input).filter((piece) => ADDRESS.test(piece));
  return Object.entries(input).flatMap(([name, value]) =>
    ADDRESS_FIELDS.includes(name.toLowerCase()) ? piecesOf(value) : addressesIn(value),
  );
}

function givesAddresses(addresses: string[], { own }: Words): boolean {
  const bare = (address: string): string => address.replace(/^(?:https?:\/\/)?(?:www\.)?/, '');
  const given = new Set(piecesOf(own).map(bare));
  return addresses.every((address) => given.has(bare(address)));
}

/** Whether outside text from these tools is no reason to ask about a call. */
export function mayFollow(tool: Tool, input: unknown, { words, from }: { words: Words; from: string[] }): boolean {
  const nature = natureOf(tool);
  // Such a Store reaches nothing but its own data.
  if (!tool.approval && (nature === 'reads' || canUndo(tool)))
    return nature !== 'deletes' || asksToDelete(input, words);

  const addresses = addressesIn(input);
  if (from.some((source) => ownerOf(source) !== ownerOf(tool.name)) || !givesAddresses(addresses, words)) return false;
  if (nature === 'reads') return true;
  // What a server deletes cannot be put back, and a change that has an address may be a message.
  if (nature === 'sends' || nature === 'deletes' || addresses.length > 0) return false;
  // What the tool said of its own last call does not stop the next one.
  if (from.every((source) => source === tool.name) && !takesFrom(words.outside, input, words.own)) return true;
  return asksFor(nature === 'adds' ? input : [input, actionOf(tool)], words);
}
