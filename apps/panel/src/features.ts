import { briefing } from '#features/briefing/panel/index';
import { calculate } from '#features/calculate/panel/index';
import { calendar } from '#features/calendar/panel/index';
import { devices } from '#features/devices/panel/index';
import { evidence } from '#features/evidence/panel/index';
import { guidance } from '#features/guidance/panel/index';
import { home } from '#features/home/panel/index';
import { lists } from '#features/lists/panel/index';
import { mail } from '#features/mail/panel/index';
import { mcp } from '#features/mcp/panel/index';
import { memory } from '#features/memory/panel/index';
import { news } from '#features/news/panel/index';
import { reminders } from '#features/reminders/panel/index';
import { stores } from '#features/stores/panel/index';
import { time } from '#features/time/panel/index';
import { timers } from '#features/timers/panel/index';
import { undo } from '#features/undo/panel/index';
import { web } from '#features/web/panel/index';
import { workspaces } from '#features/workspaces/panel/index';
import { wyoming } from '#features/wyoming/panel/index';
import type { PanelFeature } from '#ui/index.ts';

/** The sidebar, the settings and the suggestions follow this order. Keep each entry on a line of its own. */
export const FEATURES: PanelFeature[] = [
  briefing,
  web,
  memory,
  guidance,
  evidence,
  reminders,
  calendar,
  timers,
  lists,
  home,
  time,
  calculate,
  workspaces,
  mail,
  news,
  mcp,
  stores,
  wyoming,
  devices,
  undo,
];
