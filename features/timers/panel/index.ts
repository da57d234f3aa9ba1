import { type PanelFeature, phrase } from '#ui/index.ts';
import { RingingTimers, RunningTimers } from './timers.tsx';
import { watchTimers } from './watch-timers.ts';

export const timers: PanelFeature = {
  start: watchTimers,
  Banner: RingingTimers,
  HeaderActions: RunningTimers,
  suggestions: [{ topic: phrase('Timers'), text: phrase('Set a pasta timer for 9 minutes') }],
  tools: {
    timer_start: phrase('Start a timer'),
    timer_status: phrase('Check the timers'),
    timer_extend: phrase('Extend a timer'),
    timer_shorten: phrase('Shorten a timer'),
    timer_pause: phrase('Pause a timer'),
    timer_resume: phrase('Resume a timer'),
    timer_cancel: phrase('Cancel a timer'),
    timer_dismiss: phrase('Silence a timer'),
  },
};
