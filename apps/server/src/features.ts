import type { Manifest } from '#agent/define-feature';
import { manifest as backup } from '#features/backup/manifest';
import { manifest as calculate } from '#features/calculate/manifest';
import { manifest as codex } from '#features/codex/manifest';
import { manifest as conversations } from '#features/conversations/manifest';
import { manifest as devices } from '#features/devices/manifest';
import { manifest as embedded } from '#features/embedded/manifest';
import { manifest as evidence } from '#features/evidence/manifest';
import { manifest as guidance } from '#features/guidance/manifest';
import { manifest as lists } from '#features/lists/manifest';
import { manifest as mcp } from '#features/mcp/manifest';
import { manifest as memory } from '#features/memory/manifest';
import { manifest as observe } from '#features/observe/manifest';
import { manifest as reminders } from '#features/reminders/manifest';
import { manifest as stores } from '#features/stores/manifest';
import { manifest as time } from '#features/time/manifest';
import { manifest as timers } from '#features/timers/manifest';
import { manifest as web } from '#features/web/manifest';
import { manifest as work } from '#features/work/manifest';
import { manifest as workspaces } from '#features/workspaces/manifest';

/** A feature comes after those that it needs. Their direct commands are tried in this order. */
export const FEATURES: Manifest[] = [
  work,
  timers,
  time,
  calculate,
  lists,
  conversations,
  mcp,
  reminders,
  web,
  workspaces,
  memory,
  guidance,
  evidence,
  codex,
  stores,
  backup,
  devices,
  observe,
  embedded,
];
