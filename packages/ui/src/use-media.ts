import { useMemo } from 'react';
import { useStore } from './store.ts';

export function useMedia(query: string): boolean {
  const store = useMemo(() => {
    const media = matchMedia(query);
    return {
      get: () => media.matches,
      subscribe(listener: () => void) {
        media.addEventListener('change', listener);
        return () => media.removeEventListener('change', listener);
      },
    };
  }, [query]);
  return useStore(store);
}
