import { useState } from 'react';
import { messageOf } from '#protocol/index';

export interface Action {
  busy: boolean;
  error?: string;
  /** What the work returned, to tell the user. */
  done?: string;
  /** Ignored while earlier work runs, so that a button can stay enabled and keep the focus. */
  run(work: () => Promise<string | undefined>): void;
  reset(): void;
}

/** The state of what a form's buttons do. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run' | 'reset'>>({ busy: false });
  return {
    ...state,
    run(work) {
      if (state.busy) return;
      setState({ busy: true });
      work().then(
        (done) => setState({ busy: false, done }),
        (error) => setState({ busy: false, error: messageOf(error) }),
      );
    },
    reset: () => setState(({ busy }) => ({ busy })),
  };
}
