import type { PanelFeature } from '#ui/index.ts';
import { renderAnswer } from './answer-view.tsx';
import { useDroppedFile } from './dropped-file.tsx';
import { SearchPage } from './search-page.tsx';

export const evidence: PanelFeature = {
  pages: [{ path: 'search', label: 'Search files', icon: 'search', group: 'Knowledge', View: SearchPage }],
  renderReply: renderAnswer,
  useAttachment: useDroppedFile,
};
