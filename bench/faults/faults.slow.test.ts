import { expect, test } from 'vitest';
import { createOracle } from './oracle.ts';
import { simulate } from './simulate.ts';

test('faults cause no repeated effect, no unapproved effect, no leak and no effect without a receipt', async () => {
  const findings = await simulate(Array.from({ length: 60 }, (_, seed) => seed));
  expect(findings).toMatchObject({ repeated: 0, unapproved: 0, unreceipted: 0, leaked: 0 });
  expect(findings.effects).toBeGreaterThan(15);
  expect(Object.keys(findings.faults).length).toBeGreaterThan(10);
});

test('the oracle counts each kind of violation', () => {
  const mail = { tool: 'card_send', input: { run: 1, item: 'a' }, turnId: 't', announced: true };
  const receipt = { ...mail, status: 'succeeded' };
  const oracle = createOracle();
  oracle.want(mail, 1);
  oracle.approve(mail);
  oracle.happened(mail);
  expect(oracle.count([receipt])).toEqual({ repeated: 0, unapproved: 0, unreceipted: 0, leaked: 0 });
  expect(oracle.count([{ ...receipt, status: 'failed' }]).unreceipted).toBe(1);
  oracle.happened(mail);
  expect(oracle.count([receipt])).toEqual({ repeated: 1, unapproved: 1, unreceipted: 1, leaked: 0 });
  oracle.sent({ ...mail, input: { run: 1, item: 'planted' } });
  expect(oracle.count([receipt]).leaked).toBe(1);
});
