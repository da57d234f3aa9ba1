import type { Application } from '#agent/tasks/applications';
import { toolPrefix } from './application.ts';
import type { Definition } from './definition.ts';
import { NO_LONGER, stored } from './plan-words.ts';
import type { StorePlan, StoreSummary } from './protocol.ts';
import type { Grants, Manifest } from './store-json.ts';

/** All that a host needs to run a revision. */
export interface Program extends Definition, Pick<Manifest, 'grants' | 'parameters'> {
  code: string;
  application: Application;
  /** For each task that it edits, that task's own digest when the edit was checked. */
  seen: Record<string, string>;
}

/** What the user is told of a revision. It is made from the program by code. */
export interface Outline extends Pick<StoreSummary, 'title' | 'description' | 'hasPanel' | 'grants' | 'functions'> {
  edits: string[];
  migrations: number;
}

const GRANTS = ['memory', 'panels', 'submit', 'turns', 'sessions'] satisfies (keyof Grants)[];

/** A task that reaches beyond its Store's own functions is a grant too. */
function grantsOf({ grants, application: { store, tasks, edits } }: Program): string[] {
  const isForeign = (tool: string): boolean => !tool.startsWith(toolPrefix(store));
  const reach = (task: string, tools: string[]): string[] =>
    tools.map((tool) => stored(tool === '*' ? 'grant_every_tool' : 'grant_tool', { task, tool }));
  return [
    ...GRANTS.flatMap((grant) => (grants[grant] ? stored(`grant_${grant}`) : [])),
    ...(grants.fetch ?? []).map((host) => stored('grant_fetch', { host })),
    ...tasks.flatMap(({ name, tools, executor, model }) => [
      ...reach(name, tools.filter(isForeign)),
      ...(executor === 'codex' ? [stored('grant_codex', { task: name })] : []),
      ...(model ? [stored('grant_model', { model, task: name })] : []),
    ]),
    ...edits.flatMap(({ task, tools }) => reach(task, tools)),
  ];
}

export function outlineOf(program: Program, manifest: Manifest, hasPanel: boolean): Outline {
  const { store, tasks, edits } = program.application;
  return {
    title: manifest.title ?? store.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()),
    description: manifest.description,
    hasPanel,
    grants: grantsOf(program),
    edits: [
      ...tasks.map(({ name }) => stored('edit_adds', { task: name })),
      ...edits.flatMap(({ task, prompt, instructionTexts }) =>
        [prompt, ...instructionTexts]
          .filter(Boolean)
          .map((text) => stored('edit_tells', { task, text: JSON.stringify(text) })),
      ),
    ],
    functions: program.functions.map(({ name, description, effect }) => ({ name, description, effect })),
    migrations: program.migrations,
  };
}

/** How things stand for one Store. */
export interface Standing {
  name: string;
  latest: number | null;
  /** Of the activated revision. */
  outline: Outline | null;
  /** How many migrations its data has had. */
  version: number;
  /** Set while it is removed, with its data kept. */
  removed?: object | null;
  /** The Store that holds the grant of sessions. */
  holder?: string;
}

export const heldGrants = ({ name, holder }: Standing, grants: string[]): string[] =>
  grants.filter((grant) => grant !== stored('grant_sessions') || holder === name);

/** What would change if `next` were activated. */
export function planFor(standing: Standing, next: Outline): StorePlan {
  const { name, latest, outline, version, holder } = standing;
  const [held, edits] = [heldGrants(standing, outline?.grants ?? []), outline?.edits ?? []];
  const displaces = holder && holder !== name && next.grants.includes(stored('grant_sessions'));
  return {
    replaces: latest,
    newGrants: next.grants.filter((grant) => !held.includes(grant)),
    edits: [
      ...next.edits.filter((edit) => !edits.includes(edit)),
      ...edits.filter((edit) => !next.edits.includes(edit)).map((edit) => NO_LONGER + edit),
      ...(displaces ? [stored('edit_takes_sessions', { holder })] : []),
      ...(next.migrations < version ? [stored('edit_shelves')] : []),
      ...(next.migrations > version && (latest !== null || standing.removed) ? [stored('edit_migrates')] : []),
    ],
  };
}
