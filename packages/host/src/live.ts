import { readAnswer } from '#agent/approvals/read-answer';
import { recordHeard } from '#agent/conversations/turns';
import { locateFor } from '#agent/devices/asking';
import type { DeviceView } from '#agent/devices/view';
import { previousExchange } from '#agent/loop/history';
import { taskNamed } from '#agent/loop/select';
import type { CoreServices } from '#agent/services';
import { standingOf } from '#agent/tools/early';
import { readHistory } from '#agent/turns/records';
import type { AskingDevice, EffectiveSettings } from '#protocol/index';
import type { LiveAgent } from '#voice/live/agent';
import type { Expect } from './expecting.ts';

/** Who is connected. A talk-only device has a `view`. */
export interface Caller {
  device?: AskingDevice;
  view?: DeviceView;
}

/** The agent as a live session sees it, for the client whose settings these are. */
export function liveAgent(
  core: CoreServices & { expect: Expect },
  settings: () => EffectiveSettings,
  { device, view }: Caller = {},
): LiveAgent {
  const { db, events, catalogs, toolbox, turns, features } = core;
  const alarms = features.flatMap((feature) => feature.alarms ?? []);
  return {
    settings,
    async findConversation(request) {
      const { toCreate, conversationId } = await locateFor(core, request, device);
      if (request.task) taskNamed(catalogs.current(), request.task);
      return toCreate ? undefined : conversationId;
    },
    async standingOf(request) {
      const place = await locateFor(core, request, device);
      const history = place.head > 0 ? await readHistory(core, { conversationId: place.conversationId, limit: 2 }) : [];
      const previous = previousExchange({ history, now: new Date() });
      const understood = await catalogs.current({ ...place, device }, settings()).understand(request.text, previous);
      return standingOf(request.text, { command: understood?.command, previous }, toolbox.rulesOf);
    },
    expect: (target) => core.expect(settings(), { target, device }),
    prepare: (request, options) => turns.prepare(request, settings(), { ...options, device }),
    submit: (request, options) => turns.submit(request, settings(), { ...options, device }),
    wait: (turnId) => turns.wait(turnId, undefined, { untilBackground: true }),
    cancel: turns.cancel,
    approves(text, call) {
      const asked = { transcript: '', reply: '', task: null, at: call.at, seq: 0, messageIds: [], outside: false };
      const words = { text, spoken: true, at: new Date() };
      const given = readAnswer(words, [{ ...asked, status: 'needs-approval', receipts: [call] }]);
      return given?.answer === 'yes' || given?.answer === 'try-again';
    },
    async recordHeard(turn) {
      await recordHeard(db, turn.turnId, turn.heard);
      events.emit({ type: 'turn.interrupted', ...turn });
    },
    announcementHeard: (announcement) => Promise.all(features.map(({ heard }) => heard?.(announcement))),
    alarms: {
      ringing: () => alarms.flatMap((one) => one.ringing(view?.owns)),
      dismiss: () => Promise.all(alarms.map((one) => one.dismiss(view?.owns))),
      onChange(listener) {
        const subscriptions = alarms.map((one) => one.onChange(listener));
        return () => {
          for (const unsubscribe of subscriptions) unsubscribe();
        };
      },
    },
    listen: (view?.events ?? events).onEvent,
  };
}
