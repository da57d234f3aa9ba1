import { cli as backup } from '#features/backup/cli/index';
import { cli as calendar } from '#features/calendar/cli/index';
import { cli as codex } from '#features/codex/cli/index';
import { cli as devices } from '#features/devices/cli/index';
import { cli as evidence } from '#features/evidence/cli/index';
import { cli as guidance } from '#features/guidance/cli/index';
import { cli as home } from '#features/home/cli/index';
import { cli as mail } from '#features/mail/cli/index';
import { cli as mcp } from '#features/mcp/cli/index';
import { cli as memory } from '#features/memory/cli/index';
import { cli as news } from '#features/news/cli/index';
import { cli as reminders } from '#features/reminders/cli/index';
import { cli as stores } from '#features/stores/cli/index';
import { cli as timers } from '#features/timers/cli/index';
import { cli as undo } from '#features/undo/cli/index';
import { cli as workspaces } from '#features/workspaces/cli/index';
import type { CliFeature } from '#terminal/feature';
import { cli as service } from './service/index.ts';

/** `sayso --help` lists their commands in this order, and `sayso doctor` their checks. */
export const FEATURES: CliFeature[] = [
  undo,
  timers,
  reminders,
  calendar,
  service,
  home,
  mail,
  news,
  mcp,
  memory,
  guidance,
  codex,
  workspaces,
  evidence,
  stores,
  devices,
  backup,
];
