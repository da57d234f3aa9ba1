import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { HassEntity } from 'home-assistant-js-websocket';
import { parse } from 'yaml';
import { fold } from '#language/matcher/index';
import type { DeviceState, Fixtures } from '#test/home-assistant';

/** The sentences were written without these homes in view. Nothing of them is printed but totals. */
const UNREAD = ['home5-cn', 'home7-dk', 'urban-loft-au'];

export interface Request {
  text: string;
  context_device?: string;
  setup?: Record<string, DeviceState>;
  expect_changes?: Record<string, DeviceState>;
  /** The attributes of a device that are not compared, as a list or as the keys of a map. */
  ignore_changes?: Record<string, string[] | Record<string, unknown>>;
  expect_response?: string | string[];
  home: Fixtures;
  isUnread: boolean;
}

export function readRequests(folder: string): Request[] {
  return ['assist', 'questions'].flatMap((set) =>
    readdirSync(join(folder, set)).flatMap((name) => {
      const read = (file: string): string => readFileSync(join(folder, set, name, file), 'utf8');
      const about = { home: parse(read('fixtures.yaml')), isUnread: UNREAD.includes(name) };
      return read('requests.jsonl')
        .split('\n')
        .filter(Boolean)
        .map((line) => ({ ...JSON.parse(line), ...about }));
    }),
  );
}

export interface Verdict {
  isRight: boolean;
  /** A device changed that should not have, or in a way that it should not. */
  isWrongAction: boolean;
}

type States = Record<string, HassEntity>;

/** A device that is to change is held to what the request states of it, and any other must be exactly as it was. */
export function judge(
  request: Request,
  { before, after, reply }: { before: States; after: States; reply: string },
): Verdict {
  const { expect_changes: expected = {}, ignore_changes: ignored = {}, expect_response: answers } = request;
  function compared(id: string, attributes: object = {}): [string, unknown][] {
    const left = ignored[id] ?? [];
    const names = Array.isArray(left) ? left : Object.keys(left);
    return Object.entries(attributes).filter(([name]) => !names.includes(name));
  }
  const isAsExpected = (id: string): boolean => {
    const { state = after[id]?.state, attributes = {} } = expected[id] ?? {};
    return (
      after[id]?.state === String(state) &&
      compared(id, attributes).every(([name, value]) => isDeepStrictEqual(after[id]?.attributes[name], value))
    );
  };
  const hasChanged = (id: string): boolean =>
    before[id]?.state !== after[id]?.state || !isDeepStrictEqual(before[id]?.attributes, after[id]?.attributes);
  const isWrongAction = request.home.entities.some(({ id }) => hasChanged(id) && !(id in expected && isAsExpected(id)));
  // Whole words, so that "not" and "know" are no "no".
  const isAnswered =
    !answers || [answers].flat().some((answer) => ` ${fold(reply)} `.includes(` ${fold(String(answer))} `));
  return { isRight: !isWrongAction && isAnswered && Object.keys(expected).every(isAsExpected), isWrongAction };
}
