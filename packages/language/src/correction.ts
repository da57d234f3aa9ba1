import { common } from './matcher/index.ts';

/** What the user says that they meant by their last request, if that is what these words are. */
export function meantBy(request: string): string | undefined {
  const leads = common.find('meaning', request).filter(({ start }) => !/[\p{L}\p{N}]/u.test(request.slice(0, start)));
  const end = Math.max(0, ...leads.map((lead) => lead.end));
  return (
    (end > 0 &&
      request
        .slice(end)
        .replace(/^[\s,'’]+/, '')
        .trim()) ||
    undefined
  );
}
