import { tryOr } from '#protocol/index';
import { createStore } from './store.ts';

/** `#/tasks/timer` is the page `tasks` and the item `timer`. */
export interface Route {
  page: string;
  item?: string;
}

function read(): Route {
  const [, page = '', item] = location.hash.split('/');
  return tryOr(() => ({ page, item: item ? decodeURIComponent(item) : undefined }), { page });
}

export const route = createStore(read());
addEventListener('hashchange', () => route.set(read()));

export function navigate(path: string): void {
  location.hash = `/${path}`;
}
