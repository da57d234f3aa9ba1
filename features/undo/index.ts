import { locate } from '#agent/conversations/conversations';
import { type CommandContext, defineFeature, type ToolCall } from '#agent/index';
import { expireRecords } from '#agent/undo/record';
import type { Reversed } from '#agent/undo/reverse';
import { logFailure } from '#runtime/log';
import { callFor, changesHere, UNDO_TOOL } from './changes.ts';
import { madeBy } from './choose.ts';
import { askerOf, undoSentences } from './commands.ts';
import { data } from './data-hooks.ts';
import { listUndoable } from './list.ts';
import { protocol } from './protocol.ts';
import { undoTool } from './tool.ts';

declare module '#agent/services' {
  interface Services {
    undoing: {
      /** The calls that take back what these turns changed, newest first. Their own undoing stays. */
      callsFor(turnIds: string[], context: CommandContext): Promise<ToolCall[]>;
    };
  }
}

const EXPIRE_EVERY_MS = 600_000;

export const feature = defineFeature({
  needs: ['db', 'embedder', 'events', 'features', 'privateTexts'],
  protocol,
  data,
  create(host) {
    const { db, events, features } = host;
    const unannounced = new Map<string, Reversed[]>();
    const tools = [
      undoTool(host, (turnId, more) => unannounced.set(turnId, [...(unannounced.get(turnId) ?? []), ...more])),
    ];
    let expiring = Promise.resolve();
    function expire(): Promise<void> {
      expiring = expiring.then(() => expireRecords(db, new Date())).catch(logFailure('expiring undo records failed'));
      return expiring;
    }
    const timer = setInterval(expire, EXPIRE_EVERY_MS).unref();

    function announce({ hooks, made }: Reversed): void {
      if (hooks.announce) hooks.announce(made);
      else features.find(({ undo }) => undo === hooks)?.refresh?.();
    }

    return {
      access: 'anyone',
      handlers: () => ({
        async 'undo.list'(target) {
          const { conversationId } = await locate(db, target);
          return listUndoable(host, { db, conversationId, now: new Date() });
        },
      }),
      provides: {
        undoing: {
          callsFor: async (turnIds, context) => madeBy(await changesHere(host, askerOf(context)), turnIds).map(callFor),
        },
      },
      tools: () => tools,
      commands: [undoSentences(host)],
      undo: { tables: { undo_marks: {} } },
      refresh: () => events.changed('undo'),
      async afterTurn({ result: { turnId, receipts } }) {
        unannounced.get(turnId)?.forEach(announce);
        unannounced.delete(turnId);
        const changes = receipts.filter(({ effect, status }) => effect === 'change' && status === 'succeeded');
        if (changes.length === 0) return;
        if (changes.some(({ tool }) => tool === UNDO_TOOL)) events.changed('conversations');
        events.changed('undo');
        await expire();
      },
      start: expire,
      async close() {
        clearInterval(timer);
        await expiring;
      },
    };
  },
});
