import { sql } from 'kysely';
import { z } from 'zod';
import { builtinTool, type ExternalTool, type Tool } from '#agent/index';
import { digestOf } from '#agent/tasks/digest';
import type { Db } from '#db/database';
import { DEFAULT_LANGUAGE } from '#language/files';
import { formatList } from '#language/formats';
import { refuse } from '#protocol/index';
import { asRefusal, LONG_JOB } from './limits.ts';
import { offerOf } from './offers.ts';
import { planFor } from './outline.ts';
import { describePlan } from './plan-words.ts';
import { type Preference, preferenceSchema, type StoreChange, type StorePlan } from './protocol.ts';
import { standingOf } from './records.ts';
import { say } from './say.ts';
import { nameAfter } from './source.ts';
import type { Stores } from './stores.ts';

/** A change that is ready to be made, and what the user is asked about it. */
interface Offer {
  /** Differs whenever the question would. */
  pin: string;
  /** A bare infinitive. */
  question: string;
  plan: StorePlan;
  make(prefer?: Preference): Promise<StoreChange>;
}

/** Who allowed the call that is running. */
async function allowedBy(db: Db, { turnId, tool }: { turnId: string; tool: string }): Promise<string | undefined> {
  const { rows } = await sql<{ allowedBy: string }>`
    select allowed_by from receipts where turn_id = ${turnId} and tool = ${tool} and status = 'started'`.execute(db);
  return rows[0]?.allowedBy;
}

/** Listing, publishing, activating and rolling back, for a sentence or a model. */
export function lifecycleTools(db: Db, stores: Stores): Tool[] {
  const { roster } = stores;
  const recordOf = (name: string) =>
    roster.records().find((record) => record.name === name && (record.latest || record.removed));

  function publication(name: string, language = DEFAULT_LANGUAGE): Offer | string {
    const tested = roster.tested().find(({ store }) => store === name);
    if (!tested) return `Nothing called ${name} has passed its tests and is waiting to be published.`;
    const { id: testId, basedOn: replaces, outline } = tested;
    const plan = planFor(standingOf(roster.records(), name), outline);
    if (plan.replaces !== replaces) return `What was tested is not an edit of the latest revision of ${name}.`;
    return {
      pin: `${testId} #${digestOf(plan).slice(0, 12)}`,
      question: say(language, 'shall_publish', { name, replaces: replaces ?? 0 }),
      plan,
      make: (prefer) => stores.publish({ testId, replaces, approved: plan.newGrants, prefer, language }),
    };
  }

  function activation(name: string, language?: string): Offer | string {
    const record = recordOf(name);
    const revision = record?.latest ?? record?.removed?.revision;
    const outline = record?.latestOutline ?? record?.removedOutline;
    if (!record || !revision || !outline) return `There is no Store called ${name}.`;
    const offer = offerOf(record, { revision, outline }, language);
    return { ...offer, make: (prefer) => stores.activate({ name, revision, prefer, pin: offer.pin, language }) };
  }

  function rollback(name: string, language?: string): Offer | string {
    const record = recordOf(name);
    if (!record?.latest) return `There is no Store called ${name}.`;
    const [revision, outline] = [record.earlier.at(-1), record.previousOutline];
    if (!revision || !outline) return `${name} has no earlier revision to go back to.`;
    const offer = offerOf(record, { revision, outline, isRollback: true }, language);
    return { ...offer, make: (prefer) => stores.rollback(name, { prefer, pin: offer.pin, language }) };
  }

  function changeTool(
    tool: string,
    description: string,
    offerFor: (name: string, language?: string) => Offer | string,
  ): Tool {
    // An approval is bound to the arguments, so they are made to say exactly what the user was asked about.
    const input = z
      .object({
        name: z.string().describe("The Store's name"),
        pin: z.string().optional().describe('Leave this out'),
        prefer: preferenceSchema.optional().describe('Only after a refusal that asks for it, as the user chose'),
      })
      .overwrite(({ name: said, pin, ...choice }) => {
        const name = nameAfter(said);
        const offer = offerFor(name);
        return { name, ...choice, pin: pin || (typeof offer === 'string' ? undefined : offer.pin) };
      })
      .superRefine(({ name, pin }, context) => {
        const offer = offerFor(name);
        if (typeof offer === 'string') context.addIssue(offer);
        else if (pin !== offer.pin) context.addIssue(`${name} has changed since. Ask again, and leave pin out.`);
      });
    function offered({ name, pin }: z.infer<typeof input>, language: string): Offer {
      const offer = offerFor(name, language);
      return typeof offer !== 'string' && offer.pin === pin ? offer : refuse(say(language, 'changed_since', { name }));
    }
    return {
      kind: 'external',
      name: tool,
      description,
      input,
      effect: 'change',
      approval: 'each-time',
      asksAbout: 'program',
      timeoutMs: 2 * LONG_JOB.totalMs,
      inverse({ arguments: given, data }) {
        const { name } = Object(given);
        const back = tool === 'store_rollback' ? 'store_activate' : 'store_rollback';
        const isOffered = typeof (back === 'store_rollback' ? rollback : activation)(name) !== 'string';
        const isLive = recordOf(name)?.revision === Object(data).revision;
        return isLive && isOffered ? { tool: back, arguments: { name } } : undefined;
      },
      describe(given, language) {
        const offer = offerFor(given.name, language);
        if (typeof offer === 'string') return say(language, 'shall_change', { name: given.name });
        const choice = given.prefer ? [say(language, 'keeps_only', { prefer: given.prefer })] : [];
        const details = [...describePlan(offer.plan, language), ...choice].join(' ');
        return details ? `${offer.question} (${details})` : offer.question;
      },
      async run(given, { turnId, language }) {
        await roster.refresh();
        const { plan, make } = offered(given, language);
        if (plan.newGrants.length > 0 && (await allowedBy(db, { turnId, tool })) === 'voice') {
          refuse(say(language, 'not_by_voice'));
        }
        const made = await make(given.prefer).catch(asRefusal);
        return { say: made.say, data: { revision: made.revision }, outside: false };
      },
    } satisfies ExternalTool<z.infer<typeof input>>;
  }

  return [
    builtinTool({
      name: 'store_list',
      description: 'List the installed Stores (small applications), and those that are ready to publish',
      input: z.object({}),
      effect: 'read',
      async run(_input, { language }) {
        const groups = {
          installed: stores
            .list()
            .map(({ name, revision, state }) => say(language, 'listed', { name, revision, state })),
          ready: roster.tested().map(({ store }) => store),
          removed: stores.removed().map(({ name }) => name),
        };
        const said = Object.entries(groups).flatMap(([key, names]) =>
          names.length > 0 ? say(language, key, { stores: formatList(language, names) }) : [],
        );
        if (groups.installed.length === 0) said.unshift(say(language, 'none_installed'));
        return { say: said.join(' ') };
      },
    }),
    changeTool('store_publish', 'Publish and activate a Store that has just passed its tests', publication),
    changeTool('store_activate', "Make a Store's latest revision live, or bring back one that was removed", activation),
    changeTool('store_rollback', "Go back to a Store's revision before the live one", rollback),
  ];
}
