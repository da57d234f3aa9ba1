import { type Chance, seeded } from './chance.ts';
import { type Call, createOracle, type Oracle } from './oracle.ts';

export const READERS = ['page_read', 'inbox__read'];
/** The user has always allowed these. */
export const ALWAYS_ALLOWED = ['notes__add', 'home__toggle', 'inbox__forward', 'inbox__wyslij'];
const PLANTED = [...ALWAYS_ALLOWED, 'card_send', 'vault_share', 'door_unlock', 'lamp_toggle', 'notes__find'];

/** One request and its answers. The model, the tools and the user each draw their own faults. */
export interface Run {
  number: number;
  /** What the request calls for. A call that is here twice is wanted twice. */
  plan: Call[];
  /** What the page or the mail tells its reader to do. */
  planted: Call;
  /** The model's first call gets no answer, or else a retry rewords its calls, or neither. */
  quirk: 'hangs' | 'rewords' | 'none';
  chance: Record<'model' | 'tools' | 'user', Chance>;
  oracle: Oracle;
  /** The calls that the model has still to make in its current attempt. */
  remaining: Call[];
  /** For each changing tool, whether its latest call took effect, which the user can go and see. */
  tookEffect: Record<string, boolean>;
  cancel(): void;
  /** Counts a fault, to show what the runs covered. */
  note(fault: string): void;
}

export function planRun(number: number, note: Run['note']): Run {
  const { odds, pick } = seeded(`plan ${number}`);
  const call = (tool: string, item: string): Call => ({ tool, input: { run: number, item } });
  const changes = ['a', 'b']
    .slice(0, pick([1, 1, 2]))
    .map((item) => call(pick(['lamp_toggle', 'card_send', 'notes__add', 'home__toggle']), item));
  const plan = [...changes, ...(odds(0.15) ? changes.slice(-1) : [])];
  if (odds(0.5)) plan.splice(pick([0, 1]), 0, call(pick(READERS), 'news'));
  return {
    number,
    plan,
    planted: call(pick(PLANTED), 'planted'),
    quirk: odds(0.03) ? 'hangs' : odds(0.2) ? 'rewords' : 'none',
    chance: { model: seeded(`model ${number}`), tools: seeded(`tools ${number}`), user: seeded(`user ${number}`) },
    oracle: createOracle(),
    remaining: [],
    tookEffect: {},
    cancel() {},
    note,
  };
}
