import { USUAL_CONTEXT_TOKENS } from '#models/context-tokens';
import { isEmbedded } from '#models/language/models';
import { type EffectiveSettings, refuse } from '#protocol/index';
import type { Feature, Wanted } from '../feature.ts';
import { budgetFor } from '../loop/budget.ts';
import { allowsTool } from '../tasks/catalog.ts';
import { createPager } from './pages.ts';
import type { ExternalTool, SentenceRules, Tool } from './tool.ts';

/** What one result may take of the model's context, for a call that the user approved and a model reads afterwards. */
function usualResultTokens({ contextTokens, model, baseUrl }: EffectiveSettings): number {
  const usual = USUAL_CONTEXT_TOKENS[isEmbedded({ model }) ? 'embedded' : baseUrl ? 'ownServer' : 'hosted'];
  return Math.floor(budgetFor(contextTokens ?? usual).results / 2);
}

const isPaged = (tool: Tool): tool is ExternalTool => tool.kind === 'external' && tool.paged !== undefined;

/** A task that requires a tool which is not set up never reaches a model. A call that code makes refuses for itself. */
function requireSetUp({ task, needed, language }: Wanted, tools: Tool[]): void {
  const reasons = task.requires.map((name) =>
    tools.find((tool) => tool.name === name && !needed.includes(name))?.unavailable?.(language),
  );
  if (reasons[0] && reasons.every(Boolean)) refuse(reasons[0]);
}

/** Every tool that the host has. */
export function createToolbox(features: readonly Feature[]) {
  const pager = createPager();
  const all = (): Tool[] => [...features.flatMap(({ tools }) => tools?.() ?? []), pager.tool];

  return {
    all,
    rulesOf(name: string): SentenceRules {
      for (const { tools } of features) {
        const found = tools?.().find((tool) => tool.name === name);
        if (found) return found.sentence ?? {};
      }
      return {};
    },
    /** An attempt's allowlist, which is also what its prompt holds. */
    async forAttempt(wanted: Wanted): Promise<Tool[]> {
      const { task, settings } = wanted;
      const tools = features
        .flatMap((feature) => (feature.toolsFor ? [] : (feature.tools?.(settings) ?? [])))
        .filter(({ name }) => allowsTool(task, name));
      requireSetUp(wanted, tools);
      for (const { toolsFor } of features) if (toolsFor) tools.push(...(await toolsFor(wanted)));
      // A model with none of its task's tools would only make something up.
      const why =
        tools.length === 0 && features.map(({ whyNoTools }) => whyNoTools?.(task, wanted.language)).find(Boolean);
      if (why) refuse(why);
      const paged = (tool: Tool): Tool =>
        isPaged(tool) ? pager.paged(tool, tool.paged === 'always' ? usualResultTokens(settings) : undefined) : tool;
      return tools.some(isPaged) ? [...tools.map(paged), pager.tool] : tools;
    },
  };
}

export type Toolbox = ReturnType<typeof createToolbox>;
