import { promptsOf } from '#runtime/prompt';

const prompt = promptsOf('memory');

/** What a model is told about something that does not simply hold. */
export const caveat = (
  kind: 'newer' | 'older' | 'replaced' | 'derived' | 'quoted' | 'outdated' | 'quotation',
): string => prompt('caveat', { [kind]: true });
