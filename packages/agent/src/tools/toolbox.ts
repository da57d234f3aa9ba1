import { USUAL_CONTEXT_TOKENS } from '#models/context-tokens';
import { isEmbedded } from '#models/language/models';
import { type Access, type EffectiveSettings, refuse } from '#protocol/index';
import { mayUse, requireAccess } from '../devices/access.ts';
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

/** A feature's tools for a talk-only device, each with its access. The gate refuses a withheld one that code calls. */
const marked = ({ device }: Wanted, { access }: Feature, tools: Tool[]): Tool[] =>
  device?.talkOnly ? tools.map((tool) => ({ ...tool, access: tool.access ?? access })) : tools;

/** A model is shown no withheld tool, and a task that has only those says why. */
function offeredTo(wanted: Wanted, tools: Tool[]): Tool[] {
  const offered = tools.filter(({ name, access }) => mayUse(wanted.device, access) || wanted.needed.includes(name));
  if (tools[0] && offered.length === 0) requireAccess(wanted, tools[0].access);
  return offered;
}

/** Every tool that the host has. */
export function createToolbox(features: readonly Feature[]) {
  const pager = createPager();
  const all = (): Tool[] => [...features.flatMap(({ tools }) => tools?.() ?? []), pager.tool];

  return {
    all,
    accessOf(name: string): Access | undefined {
      for (const { tools, access } of features) {
        const found = tools?.().find((tool) => tool.name === name);
        if (found) return found.access ?? access;
      }
      return undefined;
    },
    rulesOf(name: string): SentenceRules {
      for (const { tools } of features) {
        const found = tools?.().find((tool) => tool.name === name);
        if (found) return found.sentence ?? {};
      }
      return {};
    },
    /** An attempt's allowlist, which is also what its prompt holds. */
    async forAttempt(wanted: Wanted): Promise<Tool[]> {
      const { task, settings, device } = wanted;
      const found = features.flatMap((feature) => {
        const own = feature.toolsFor ? [] : (feature.tools?.(settings, device) ?? []);
        return marked(
          wanted,
          feature,
          own.filter(({ name, forButtons }) => allowsTool(task, name) && (!forButtons || wanted.needed.includes(name))),
        );
      });
      requireSetUp(wanted, found);
      for (const feature of features)
        if (feature.toolsFor) found.push(...marked(wanted, feature, await feature.toolsFor(wanted)));
      const tools = offeredTo(wanted, found);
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
