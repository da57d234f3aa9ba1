import { z } from 'zod';
import { method } from '#protocol/method';

export const MAX_OPEN_PANELS = 4;

const store = z.string().min(1).max(100);

const panelSizeSchema = z.enum(['normal', 'large']);
export type PanelSize = z.infer<typeof panelSizeSchema>;

export const panelPlaceSchema = z.object({
  position: z.number().int().min(1).max(MAX_OPEN_PANELS).optional().describe('1 is the first.'),
  size: panelSizeSchema.optional(),
});
export type PanelPlace = z.infer<typeof panelPlaceSchema>;

const openPanelSchema = z.object({ store: z.string(), title: z.string(), revision: z.number(), size: panelSizeSchema });
export type OpenPanel = z.infer<typeof openPanelSchema>;

const call = z.object({
  store,
  revision: z.number().int().describe('The revision whose panel is calling. Any but the live one is refused.'),
  name: z.string().max(100),
  input: z.unknown().default({}),
  conversationId: z.guid().optional().describe('The conversation beside the panel.'),
});
const answer = z.object({ data: z.unknown().optional() });

export const panelMethods = {
  'panel.list': method("The Stores' panels that are open, in order.", {}, { panels: z.array(openPanelSchema) }),
  'panel.open': method("Open a Store's panel, or move or resize it.", panelPlaceSchema.extend({ store }), {}),
  'panel.close': method("Close a Store's panel.", { store }, {}),
  'panel.read': method("The script of a Store's live panel.", { store }, { revision: z.number(), script: z.string() }),
  'panel.query': method(
    "Call a Store's function that only reads, for its panel.",
    call,
    answer.extend({ dayEndsInMs: z.number().describe('What depends on the date is out of date after this.') }),
  ),
  'panel.act': method(
    "Call a Store's function for a click in its panel. What it says is noted in the conversation.",
    call,
    answer,
  ),
};

export const panelEvents = [
  z.object({ type: z.literal('panels') }).describe('A panel opened, moved or closed.'),
  z
    .object({ type: z.literal('panel.noted'), turnId: z.string(), conversationId: z.string() })
    .describe('What a click changed is stored in this turn, which has a reply and no request.'),
] as const;
