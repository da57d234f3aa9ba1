import type { ListenMode } from '#protocol/live';

export const MODE_LABELS: Record<ListenMode, string> = {
  push: 'Push to talk',
  continuous: 'Continuous',
  wake: 'Wake word',
};
