import {
  type AskingDevice,
  type Failure,
  Forbidden,
  type Handlers,
  type MethodName,
  toFailure,
  usageError,
} from '#protocol/index';
import { liveMethods } from '#protocol/live';
import { isTooDeep, MAX_NESTING } from '#protocol/nesting';
import { parseInput } from '#protocol/parse';
import type { MethodTable } from '#protocol/protocol';
import { log } from '#runtime/log';

export type SomeHandlers = Partial<Handlers<MethodName>>;

const FOR_TALKING = new Set(['turn.submit', 'turn.wait', 'turn.cancel', 'turn.isStop', ...Object.keys(liveMethods)]);

/** Throws if the device is talk-only and this is not a way to make a request. */
export function checkMethod(method: string, device?: AskingDevice): void {
  if (device?.talkOnly && !FOR_TALKING.has(method)) throw new Forbidden(`call ${method.slice(0, 100)}`);
}

export function parseJson(text: string): unknown {
  if (isTooDeep(text)) throw usageError(`The message is nested over ${MAX_NESTING} levels deep.`);
  try {
    return JSON.parse(text);
  } catch {
    throw usageError('The message is not JSON.');
  }
}

/** Validates a call, and runs it. `offered` holds the methods that this transport allows. */
export async function dispatch(
  { handlers, offered, device }: { handlers: SomeHandlers; offered: MethodTable; device?: AskingDevice },
  { method, params, signal }: { method: string; params: unknown; signal: AbortSignal },
): Promise<unknown> {
  checkMethod(method, device);
  const [schemas, handler] = Object.hasOwn(offered, method) ? [offered[method], handlers[method as MethodName]] : [];
  if (!schemas || !handler) throw usageError(`There is no method "${method.slice(0, 100)}".`);
  return handler(parseInput(schemas.params, params ?? {}) as never, signal);
}

/** A failure for the client. One that Sayso did not foresee goes to the log as well, without its message. */
export function reported(error: unknown): Failure {
  const failure = toFailure(error);
  if (failure.code === 'internal') log.error('a call failed', { error });
  return failure;
}
