import { type CommandParser, call } from '#agent/index';
import { bareRequest, forms } from '#language/request';
import { storeNamed, type Titled } from './names.ts';

const CUE = /^(?:open|show|bring|pull|close|hide|make|enlarge|expand|shrink|move|put)\b/i;
const STORE = '(?<store>.+)';

/** The first that matches and names a Store wins. */
const ACTIONS = [
  { tool: 'panel_close', match: forms(CUE, '(?:close|hide) (?:all (?:of )?)?(?:the |my )?panels') },
  { tool: 'panel_close', match: forms(CUE, `(?:close|hide) ${STORE}`) },
  { tool: 'panel_open', match: forms(CUE, `(?:open(?: up)?|show(?: me)?|(?:bring|pull) up) ${STORE}`) },
  {
    tool: 'panel_open',
    size: 'large',
    match: forms(CUE, `make ${STORE} (?:bigger|larger|wider)`, `(?:enlarge|expand) ${STORE}`),
  },
  { tool: 'panel_open', size: 'normal', match: forms(CUE, `make ${STORE} (?:smaller|narrower)`, `shrink ${STORE}`) },
  { tool: 'panel_open', position: 1, match: forms(CUE, `(?:move|put) ${STORE} (?:first|on top|(?:to|at) the top)`) },
];

/** It understands only the names of Stores that have a panel, so "open the garage" is left to others. */
export function panelCommand(available: () => Titled[]): CommandParser {
  return async (request) => {
    const stores = available();
    const text = stores.length > 0 ? bareRequest(request) : '';
    for (const { tool, match, ...place } of ACTIONS) {
      const slots = match(text);
      const store = slots?.store && storeNamed(stores, slots.store)?.name;
      if (store) return call(tool, { store, ...place });
      if (slots && !slots.store) return call(tool);
    }
    return undefined;
  };
}
