import { randomUUID } from 'node:crypto';
import { fingerprint } from '#agent/gate/fingerprint';
import { mayUse, type Needs, type Sentences, type Tool, type Wanted } from '#agent/index';
import { clausesOf, withoutJoint } from '#agent/loop/request-parts';
import { readRequest } from '#agent/sentences/read';
import { allowsTool } from '#agent/tasks/catalog';
import type { Completed } from '#agent/tools/tool';
import { CONTROL, callOf, type Exact, OPEN, STATE } from './calls.ts';
import { isSecuring } from './devices/kinds.ts';
import { exactOrder, exactQuestion } from './in-words.ts';
import type { House } from './link/house.ts';
import { noteFor } from './relevant.ts';
import { type Change, type HomeTools, readerOf } from './tools.ts';

interface Parts extends Needs<'db'> {
  house: House;
  sentences: Sentences;
  tools: HomeTools;
}

/** The tools of one attempt, which know its request and its room. A model is shown three, and none until a home is set up. */
export async function toolsFor({ db, house, sentences, tools }: Parts, wanted: Wanted): Promise<Tool[]> {
  const { task, needed, request, language, device, settings } = wanted;
  const isShown = (name: string): boolean => house.isConfigured() && [CONTROL, OPEN, STATE].includes(name);
  const isOffered = ({ name }: Tool): boolean => allowsTool(task, name) && (isShown(name) || needed.includes(name));
  if (!(Object.values(tools) as Tool[]).some(isOffered)) return [];
  if (!house.known()) await (needed.length > 0 ? house.live(language).catch(() => {}) : house.refresh());
  const home = house.known();
  if (!home) return (Object.values(tools) as Tool[]).filter(isOffered);
  const hasLocks = mayUse(device, 'locks');
  const reader = readerOf(home, sentences.grammar, wanted);

  /** The changes that the user's own words ask for, by the sentences that need no model. */
  const asked = new Set<string>();
  async function readAsked(): Promise<void> {
    const context = { db, sessionId: randomUUID(), language, device, now: new Date(), timeZone: settings.timeZone };
    for (const clause of clausesOf({ request, language })) {
      const read = await readRequest(
        { sentences: [sentences], allows: () => true },
        withoutJoint({ request: clause, language }),
        context,
      );
      for (const one of read?.command && 'calls' in read.command ? read.command.calls : [])
        asked.add(identityOf(one.arguments));
    }
  }
  const identityOf = (input: object): string =>
    fingerprint('', JSON.parse(JSON.stringify({ ...input, of: undefined })));

  /** A device with no grant for locks is not given the tool that opens, so the other one tells it why not. */
  const routed = (exact: Exact): Completed<Change> => {
    const { tool, arguments: input } = callOf(exact, home);
    return { tool: hasLocks ? tool : CONTROL, input: input as Exact };
  };
  async function completeWords(input: Exclude<Change, Exact>): Promise<Completed<Change>> {
    await readAsked();
    // Words that fit no device, or several, need no approval: the tool only says so.
    return exactOrder(input, reader).then(routed, () => ({ tool: CONTROL, input }));
  }
  const own: Partial<HomeTools> = {
    control: {
      ...tools.control,
      complete: async (input) => ('device' in input ? completeWords(input) : routed(input)),
      askedFor: (input, words) => words.request !== '' && asked.has(identityOf(input)),
      note: () => noteFor(request, reader, (one) => hasLocks || !isSecuring(one)),
    },
    open: { ...tools.open, complete: async (input) => ('device' in input ? completeWords(input) : { input }) },
    state: {
      ...tools.state,
      complete: async (input) => ({
        input: 'device' in input ? await exactQuestion(input, reader).catch(() => input) : input,
      }),
    },
  };
  return (Object.values({ ...tools, ...own }) as Tool[]).filter(isOffered);
}
