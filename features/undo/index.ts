import { locate } from '#agent/conversations/conversations';
import { defineFeature } from '#agent/index';
import { expireRecords } from '#agent/undo/record';
import type { Reversed } from '#agent/undo/reverse';
import { logFailure } from '#runtime/log';
import { UNDO_TOOL } from './changes.ts';
import { undoSentences } from './commands.ts';
import { data } from './data-hooks.ts';
import { listUndoable } from './list.ts';
import { protocol } from './protocol.ts';
import { undoTool } from './tool.ts';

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
