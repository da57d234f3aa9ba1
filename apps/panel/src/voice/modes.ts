import type { ListenMode } from '#protocol/index';

export const MODE_LABELS: Record<ListenMode, string> = {
  push: 'Push to talk',
  continuous: 'Continuous',
  wake: 'Wake word',
};
