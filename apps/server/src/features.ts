import type { Manifest } from '#agent/define-feature';
import { manifest as backup } from '#features/backup/manifest';
import { manifest as calendar } from '#features/calendar/manifest';
import { manifest as codex } from '#features/codex/manifest';
import { manifest as home } from '#features/home/manifest';
import { manifest as memory } from '#features/memory/manifest';
import { manifest as observe } from '#features/observe/manifest';
import { manifest as reminders } from '#features/reminders/manifest';
import { manifest as web } from '#features/web/manifest';
import { manifest as wyoming } from '#features/wyoming/manifest';

/** A feature comes after those that it needs. Their direct commands are tried in this order. */
export const FEATURES: Manifest[] = [
  { load: () => import('#features/work/index') },
  { load: () => import('#features/timers/index') },
  { load: () => import('#features/time/index') },
  { load: () => import('#features/calculate/index') },
  { load: () => import('#features/lists/index') },
  { load: () => import('#features/conversations/index') },
  { load: () => import('#features/mcp/index') },
  web,
  calendar,
  reminders,
  home,
  { load: () => import('#features/workspaces/index') },
  memory,
  { load: () => import('#features/guidance/index') },
  { load: () => import('#features/evidence/index') },
  { load: () => import('#features/mail/index') },
  { load: () => import('#features/news/index') },
  { load: () => import('#features/briefing/index') },
  codex,
  { load: () => import('#features/stores/index') },
  { load: () => import('#features/undo/index') },
  { load: () => import('#features/hearing/index') },
  backup,
  { load: () => import('#features/devices/index') },
  wyoming,
  { load: () => import('#features/openai/index') },
  observe,
  { load: () => import('#features/embedded/index') },
];
