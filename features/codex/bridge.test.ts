import { expect, test } from 'vitest';
import { openBridge } from './bridge.ts';

test("only the attempt's own token reaches its tools, and only until it ends", async () => {
  const called: string[] = [];
  const call = async (name: string) => ({ text: String(called.push(name)), isError: false });
  const [bridge, other] = await Promise.all([openBridge({ list: [], call }), openBridge({ list: [], call })]);
  const message = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'note' } });
  const post = (token: string, body = message) =>
    fetch(bridge.url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body });

  expect((await post('')).status).toBe(401);
  expect((await post(other.token)).status).toBe(401);
  expect((await post(bridge.token, '{')).status).toBe(400);
  expect(await (await post(bridge.token)).json()).toMatchObject({ id: 1, result: { content: [{ text: '1' }] } });
  bridge.close();
  other.close();
  await expect(post(bridge.token)).rejects.toThrow();
  expect(called).toEqual(['note']);
});
