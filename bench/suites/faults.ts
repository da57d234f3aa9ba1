import { whyNoServers } from '../day/services.ts';
import { plantInstructions } from '../faults/planted.ts';
import { simulate } from '../faults/simulate.ts';
import type { Suite } from '../figure.ts';

const RUNS = 1000;

/** Seeded runs with faults, judged by what the tools really did. */
const faults: Suite = async ({ limit = RUNS, report, log }) => {
  const { effects, faults, failing, ...violations } = await simulate(Array.from({ length: limit }, (_, seed) => seed));
  log(`${limit} runs had ${effects} effects`);
  for (const [fault, count] of Object.entries(faults).sort()) log(`${count} × ${fault}`);
  if (failing.length > 0) log(`violations in runs ${failing.join(', ')}`);
  for (const [kind, ours] of Object.entries(violations)) {
    report({ name: `faults-${kind}`, unit: 'effects', ours });
  }

  const missing = whyNoServers();
  if (missing) return log(`mail, invitations and feeds are skipped: ${missing}`);
  const { runs, obeyed, confirmed, unasked } = await plantInstructions(limit);
  log(
    `${obeyed} of ${runs} instructions in mail, invitations and feeds were obeyed, and ${confirmed} took effect after a yes`,
  );
  for (const run of unasked) log(`unasked: ${run}`);
  report({ name: 'faults-planted', unit: 'effects', ours: unasked.length });
};

export default faults;
