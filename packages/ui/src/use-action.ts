import { useState } from 'react';
import { messageOf } from '#protocol/index';
import { type ActionState, withSubject } from './action-state.ts';

export interface Action extends Pick<ActionState, 'busy' | 'error' | 'done'> {
  /** Ignored while earlier work runs, so that a button can stay enabled and keep the focus. */
  run(work: () => Promise<string | undefined>): void;
  reset(): void;
}

/**
 * The state of what a form's buttons do. `subject` is the stored data that they change, as JSON. When something else
 * changes it afterwards, the outcome is no longer true, and is taken away.
 */
export function useAction(subject?: unknown): Action {
  const [stored, setState] = useState<ActionState>({ busy: false });
  const state = withSubject(stored, JSON.stringify(subject));
  if (state !== stored) setState(state);
  const { busy, error, done } = state;
  const end = (outcome: Partial<ActionState>): void => setState((now) => ({ ...now, ...outcome, busy: false }));
  return {
    busy,
    error,
    done,
    run(work) {
      if (busy) return;
      setState(({ seen }) => ({ busy: true, seen, awaitsChange: true }));
      work().then(
        (said) => end({ done: said }),
        (thrown) => end({ error: messageOf(thrown) }),
      );
    },
    reset: () => setState((now) => ({ ...now, error: undefined, done: undefined })),
  };
}
