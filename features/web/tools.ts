import type { ExternalTool } from '#agent/tools/tool';
import type { Settings } from '#protocol/settings';
import type { GivenAddresses } from './given-addresses.ts';
import { pageTools } from './page.ts';
import { NO_SEARCH, searchTool } from './search.ts';
import { NO_WEATHER, weatherTool } from './weather.ts';

export interface WebTool {
  tool: ExternalTool;
  /** Whether its result may need paging. */
  long: boolean;
  /** Set while it is not set up: the sentence that it refuses with. */
  off?: string;
}

export function webTools(settings: Settings, given: GivenAddresses): WebTool[] {
  const canSearch = settings.searxngUrl ?? settings.braveKey;
  return [
    { tool: weatherTool(settings), long: false, off: settings.place ? undefined : NO_WEATHER },
    { tool: searchTool({ settings, given }), long: true, off: canSearch ? undefined : NO_SEARCH },
    ...pageTools({ listed: settings.privatePages, given }).map((tool) => ({ tool, long: true })),
  ];
}
