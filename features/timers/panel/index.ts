import { type PanelFeature, phrase } from '#ui/index.ts';
import { RingingTimers, RunningTimers } from './timers.tsx';
import { watchTimers } from './watch-timers.ts';

export const timers: PanelFeature = {
  start: watchTimers,
  Banner: RingingTimers,
  HeaderActions: RunningTimers,
  suggestions: [{ topic: phrase('Timers'), text: phrase('Set a pasta timer for 9 minutes') }],
};
