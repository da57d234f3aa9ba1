import { z } from 'zod';
import { call, type ToolCall } from '#agent/index';
import { formatList, formatNumber } from '#language/formats';
import type { Device } from './devices/layout.ts';
import { labelsOf, nameAll } from './devices/report.ts';
import { domainOf } from './devices/state.ts';
import type { Home } from './link/link.ts';
import { quantityOf } from './orders/levels.ts';
import { opens, waysInBehind } from './orders/opens.ts';
import { MAX_DEVICES, type Order, orderSchema } from './orders/order.ts';
import { type Change, ordersBack } from './orders/restore.ts';
import { say } from './replies.ts';

export const CONTROL = 'home_control';
/** The only tool that may let somebody in. */
export const OPEN = 'home_open';
export const STATE = 'home_state';
export const LIST = 'home_list';
export const CANCEL = 'home_cancel';

export const entityId = z
  .string()
  .max(255)
  .regex(/^\w+\.\w+$/);
const snapshot = z.object({ state: z.string().max(255), attributes: z.record(z.string(), z.json()) });

/** The arguments of both tools that change devices, in the form that code gives them. */
export const exactSchema = z.union([
  orderSchema.extend({
    entities: z.array(entityId).min(1).max(MAX_DEVICES),
    when: z.string().max(100).optional(),
  }),
  z.object({
    back: z
      .array(z.object({ id: entityId, before: snapshot, after: snapshot }))
      .min(1)
      .max(MAX_DEVICES),
  }),
]);
export type Exact = (Order & { entities: string[]; when?: string }) | { back: Change[] };

export const idsIn = (exact: Exact): string[] => ('back' in exact ? exact.back.map(({ id }) => id) : exact.entities);

export const devicesIn = (ids: string[], home?: Home): Device[] => ids.flatMap((id) => home?.layout.byId.get(id) ?? []);

function ordersIn(exact: Exact, home: Home): [id: string, order: Order][] {
  if (!('back' in exact)) return exact.entities.map((id) => [id, exact]);
  return exact.back.flatMap(({ id, before, after }) =>
    devicesIn([id], home).flatMap((device) =>
      ordersBack(device, home.states.get(id) ?? after, before).map((order): [string, Order] => [id, order]),
    ),
  );
}

export const isOpening = (exact: Exact, home: Home): boolean =>
  ordersIn(exact, home).some(([id, order]) => home.layout.byId.has(id) && opens(id, order, home));

/** The call of whichever tool may make this change. */
export function callOf(exact: Exact, home: Home): ToolCall {
  const command = call(isOpening(exact, home) ? OPEN : CONTROL, exact);
  return (command as { calls: [ToolCall] }).calls[0];
}

function describeOrder({ action, amount, color, mode, query }: Order, ids: string[], names: string, language: string) {
  const domain = domainOf(ids[0] ?? '');
  const unit = quantityOf(domain) === 'temperature' ? '°' : '%';
  const level = amount === undefined ? undefined : formatNumber(language, amount) + unit;
  const shade = typeof color === 'number' ? `${color} K` : color;
  const value = shade ?? level ?? (mode && say(language, 'state', { word: mode, raw: mode })) ?? query;
  const verb =
    domain === 'lock' && action === 'open'
      ? 'unlock'
      : /^(scene|script)$/.test(domain) && action === 'on'
        ? 'start'
        : action;
  return say(language, 'to_do', { action: verb, names, value });
}

/** A bare infinitive. It names every device that would be opened, however many there are. */
export function describeExact(exact: Exact, home: Home | undefined, language: string): string {
  const nameOf = (ids: string[]): string => {
    const devices = devicesIn(ids, home);
    if (!home || devices.length < ids.length) return formatList(language, ids);
    if (!isOpening(exact, home)) return nameAll(devices, language);
    const behind = [...new Set(ids.flatMap((id) => waysInBehind(id, home)))];
    const [names, ways] = [devices, behind].map((some) => formatList(language, labelsOf(some)));
    return behind.length > 0 ? `${names} (${ways})` : `${names}`;
  };
  if (!('back' in exact)) {
    return [describeOrder(exact, exact.entities, nameOf(exact.entities), language), exact.when]
      .filter(Boolean)
      .join(' ');
  }
  const opening = home ? ordersIn(exact, home).filter(([id, order]) => opens(id, order, home)) : [];
  const rest = idsIn(exact).filter((id) => !opening.some(([opened]) => opened === id));
  return formatList(language, [
    ...opening.map(([id, order]) => describeOrder(order, [id], nameOf([id]), language)),
    ...(rest.length > 0 ? [say(language, 'to_put_back', { names: nameOf(rest) })] : []),
  ]);
}
