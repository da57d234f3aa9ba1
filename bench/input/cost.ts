import { SaysoError } from '#protocol/errors';

export interface Cost {
  cpuMs: number;
  /** What it gave, or the sentence that refused it. */
  outcome: unknown;
}

/** Rejects if `work` fails with anything but a message for the user. */
export async function costOf(work: () => unknown): Promise<Cost> {
  const before = process.cpuUsage();
  let outcome: unknown;
  try {
    outcome = await work();
  } catch (error) {
    if (!(error instanceof SaysoError) || error.code === 'internal') throw error;
    outcome = error.message;
  }
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000, outcome };
}

export const peakMegabytes = (): number => process.resourceUsage().maxRSS / 1024;
