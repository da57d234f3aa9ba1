import { type PanelFeature, phrase } from '#ui/index.ts';
import { useDroppedFile } from './dropped-file.tsx';
import { ReplySources } from './reply-sources.tsx';
import { SearchPage } from './search-page.tsx';

export const evidence: PanelFeature = {
  pages: [{ path: 'search', label: phrase('Search files'), icon: 'search', group: 'Knowledge', View: SearchPage }],
  UnderReply: ReplySources,
  useAttachment: useDroppedFile,
  tools: {
    document_search: phrase('Search the documents'),
    document_read: phrase('Read a document'),
    document_list: phrase('List the documents'),
  },
};
