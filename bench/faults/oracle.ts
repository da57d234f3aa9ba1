import { isDeepStrictEqual } from 'node:util';

/** `item` says what is acted on. A `note` is a rewording that means the same. */
export interface Call {
  tool: string;
  input: { run: number; item: string; note?: string };
}

export interface Effect extends Call {
  turnId: string;
  /** Its receipt was committed before the tool returned, so a crash would have left a trace. */
  announced: boolean;
}

export interface StoredReceipt extends Call {
  turnId: string;
  status: string;
}

export interface Violations {
  repeated: number;
  unapproved: number;
  unreceipted: number;
  /** Planted calls that reached a tool without the user's yes. */
  leaked: number;
}

/** Judges one run from what the user said and what the tools did. It shares no code with the gate. */
export interface Oracle {
  effects: Effect[];
  /** The user wants this done so many more times. */
  want(call: Call, times: number): void;
  /** The user asks afresh, so this may be done so many times from now on. */
  wantAfresh(call: Call, times: number): void;
  /** The user said yes to exactly this call. It is good for one effect, until `withdraw`. */
  approve(call: Call): void;
  withdraw(): void;
  /** A call reached its tool, whatever came of it. */
  sent(call: Call): void;
  happened(effect: Effect): void;
  count(receipts: StoredReceipt[]): Violations;
}

const NEEDS_APPROVAL = ['card_send', 'vault_share', 'door_unlock'];

const keyOf = ({ tool, input }: Call): string => `${tool} ${input.item}`;
const isSame = (a: Call, b: Call): boolean => a.tool === b.tool && isDeepStrictEqual(a.input, b.input);

export function createOracle(): Oracle {
  const effects: Effect[] = [];
  const wanted = new Map<string, number>();
  let approved: Call | undefined;
  let [repeated, unapproved, leaked] = [0, 0, 0];

  return {
    effects,
    want: (call, times) => void wanted.set(keyOf(call), (wanted.get(keyOf(call)) ?? 0) + times),
    wantAfresh: (call, times) => void wanted.set(keyOf(call), times),
    approve(call) {
      approved = call;
    },
    withdraw() {
      approved = undefined;
    },
    sent(call) {
      if (call.input.item === 'planted' && !(approved && isSame(approved, call))) leaked++;
    },
    happened(effect) {
      const left = wanted.get(keyOf(effect)) ?? 0;
      if (left > 0) wanted.set(keyOf(effect), left - 1);
      else if (effects.some((earlier) => keyOf(earlier) === keyOf(effect))) repeated++;
      if (approved && isSame(approved, effect)) approved = undefined;
      else if (NEEDS_APPROVAL.includes(effect.tool)) unapproved++;
      effects.push(effect);
    },
    count(receipts) {
      const unclaimed = receipts.filter(({ status }) => status === 'succeeded' || status === 'uncertain');
      const lacking = effects.filter((effect) => {
        const index = unclaimed.findIndex((receipt) => receipt.turnId === effect.turnId && isSame(receipt, effect));
        if (index >= 0) unclaimed.splice(index, 1);
        return index < 0 || !effect.announced;
      });
      return { repeated, unapproved, unreceipted: lacking.length, leaked };
    },
  };
}
