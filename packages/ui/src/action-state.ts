/** How a form's latest work went, and what the thing that it was about looked like. */
export interface ActionState {
  busy: boolean;
  error?: string;
  /** What the work returned, to tell the user. */
  done?: string;
  /** The subject as last seen. */
  seen?: string;
  /** The subject has not changed since the work began, so the next change is the work's own. */
  awaitsChange?: boolean;
}

/** An outcome is true of the subject as the work left it. It goes with the next change, wherever that is made. */
export function withSubject(state: ActionState, seen: string | undefined): ActionState {
  if (seen === state.seen) return state;
  const stands = state.busy || (state.awaitsChange && state.error === undefined);
  return stands ? { ...state, seen, awaitsChange: false } : { busy: false, seen };
}
