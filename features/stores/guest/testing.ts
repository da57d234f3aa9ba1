// `sayso/test`. Each test has a freshly migrated and started Store with empty data, and reaches nothing real.
import { ask } from './ask.ts';
import { type Data, data } from './context.ts';

export { expect } from './expect.ts';

export interface TestContext {
  /** Calls a function as the agent or the panel would. It returns the result directly, or throws. */
  call<T = Record<string, unknown>>(name: string, input?: object): T;
  data: Data;
  /** Forgets the Store's variables, keeps its data, and runs `start`. */
  restart(): void;
  /** Moves the Store's clock, as with "2030-01-31T09:00Z". Tests run in UTC. */
  setNow(time: string): void;
  /** Sets the answer of a granted method, such as `fetch` or `sessions.list`. */
  stub(method: string, answer: unknown): void;
  /** The granted methods that the Store has called. */
  asked(): { method: string; input: Record<string, unknown> }[];
}

export const tests: { name: string; run(context: TestContext): unknown }[] = [];

export function test(name: string, run: (context: TestContext) => unknown): void {
  tests.push({ name, run });
}

export const testContext: TestContext = {
  call: (name, input = {}) => ask('test.call', { name, input }),
  data,
  restart: () => ask('test.restart'),
  setNow: (time) => ask('test.setNow', { ms: Date.parse(time) }),
  stub: (method, answer) => ask('test.stub', { method, answer }),
  asked: () => ask('test.asked'),
};
