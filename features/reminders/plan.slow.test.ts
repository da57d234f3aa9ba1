import { expect, test } from 'vitest';
import { testHost } from '#test/host';
import { ADD_NOTE, mcpTool, stdioServer, writeMcpJson } from '#test/mcp';
import { createPlanner } from './plan.ts';

const { host } = await testHost('embedded');
const widgets = Array.from({ length: 30 }, (_, i) => mcpTool(`widget_${i}`, `Returns the state of widget ${i}.`));
writeMcpJson(host.home, {
  notes: stdioServer([ADD_NOTE, mcpTool('list', 'Lists the notes.', { annotations: { readOnlyHint: true } })]).entry,
  harbour: stdioServer([...widgets, mcpTool('tides', 'Returns the tide times for a harbour.')]).entry,
});
await Promise.all(host.mcp.current().servers.map(({ connection }) => connection?.settled()));
await host.mcp.ready();

const plan = (request: string, parts = host) =>
  createPlanner(parts, async () => undefined)(request, { db: host.db, sessionId: crypto.randomUUID() });

test.each([
  ['tell me when the tide is high', 'harbour', 'harbour__tides'],
  ['tell me whether to take a coat', 'weather', 'weather_forecast'],
  ['put the boiler down as fine', 'notes', 'notes__add'],
])('an unsure route for "%s" is offered for approval, with its tools', async (request, task, tool) => {
  const route = async () => ({ task, confident: false, shortlist: [task], scores: [0.3] });
  const catalogs = { ...host.catalogs, current: () => ({ ...host.catalogs.current(), route }) };
  expect(await plan(request, { ...host, catalogs })).toEqual({
    task,
    tools: expect.arrayContaining([tool]),
    needsApproval: true,
  });
});

test('a request for talk gets no tools and needs no approval', async () => {
  expect(await plan('tell me a joke')).toEqual({ task: 'converse', tools: [], needsApproval: false });
});

test('a request that only asks gets the tools that are marked read-only', async () => {
  expect(await plan('list the notes')).toEqual({ task: 'notes', tools: ['notes__list'], needsApproval: true });
});

test('a large server grants only the few tools that are near the request', async () => {
  const { tools } = await plan('tell me the tide times for the harbour');
  expect(tools).toContain('harbour__tides');
  expect(tools.length).toBeLessThanOrEqual(12);
});
