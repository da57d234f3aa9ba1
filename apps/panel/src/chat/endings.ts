import type { ShownTurn } from '#ui/index.ts';

export interface Ending {
  label: string;
  tone: 'plain' | 'warning' | 'bad';
  detail: string;
}

const ENDINGS: Partial<Record<ShownTurn['status'], Ending>> = {
  unsent: { label: 'Not sent', tone: 'bad', detail: 'The page closed before Sayso confirmed this request.' },
  failed: { label: 'Failed', tone: 'bad', detail: 'Nothing was done.' },
  incomplete: { label: 'Incomplete', tone: 'warning', detail: 'Part of this request is undone.' },
  'needs-approval': { label: 'Needs approval', tone: 'warning', detail: 'The action has not run.' },
  cancelled: { label: 'Stopped', tone: 'plain', detail: 'This request was cancelled before it finished.' },
};

/** What to say about a turn that did not simply succeed. */
export function endingOf({ status, error }: Pick<ShownTurn, 'status' | 'error'>): Ending | undefined {
  const ending = ENDINGS[status];
  return ending && { ...ending, detail: error?.message || ending.detail };
}
