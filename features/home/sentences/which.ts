import { type Command, type Option, type Pending, question } from '#agent/index';
import { formatList } from '#language/formats';
import { CONTROL, callOf } from '../calls.ts';
import type { Device } from '../devices/layout.ts';
import { labelsOf, nameAll } from '../devices/report.ts';
import type { Selection } from '../devices/select.ts';
import type { Home } from '../link/link.ts';
import { MAX_DEVICES, type Order } from '../orders/order.ts';
import { say } from '../replies.ts';

const MAX_OPTIONS = 4;

export type Timed = Order & { when?: string };

/** What a question about which device is meant keeps for its answer. */
export interface Undecided {
  order: Timed;
  among: string[];
}

/** The question to ask before an order is carried out, if there is one. */
export function questionBefore(
  order: Timed,
  { devices, isAmbiguous }: Selection,
  { home, language }: { home: Home; language: string },
): [text: string, pending: Pending] | undefined {
  const among = devices.map(({ id }) => id);
  const callsFor = (some: Device[]) => [callOf({ ...order, entities: some.map(({ id }) => id) }, home)];
  const asked = { tool: CONTROL, arguments: {}, expects: 'home_which', state: { order, among } satisfies Undecided };
  if (devices.length > MAX_DEVICES)
    return [say(language, 'too_many', { count: devices.length, most: MAX_DEVICES }), asked];
  const labels = labelsOf(devices);
  const isFew = devices.length <= MAX_OPTIONS && new Set(labels).size === labels.length;
  const options = isFew ? devices.map((one, at): Option => ({ label: labels[at] ?? '', calls: callsFor([one]) })) : [];
  const pending = { ...asked, options, all: callsFor(devices) };
  if (isAmbiguous) {
    const text = isFew
      ? say(language, 'which', { options: formatList(language, labels, 'or') })
      : say(language, 'which_room');
    return [text, pending];
  }
  // Locking every door at once can shut out somebody who is in the garden.
  const isLockingUp =
    order.action === 'lock' && devices.length > 1 && new Set(devices.map(({ area }) => area)).size > 1;
  return isLockingUp
    ? [say(language, 'lock_all', { names: nameAll(devices, language) }), { ...pending, together: true }]
    : undefined;
}

export function commandFor(order: Timed, selection: Selection, context: { home: Home; language: string }): Command {
  const asked = questionBefore(order, selection, context);
  return asked
    ? question(...asked)
    : { calls: [callOf({ ...order, entities: selection.devices.map(({ id }) => id) }, context.home)] };
}
