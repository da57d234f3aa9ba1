import { createContext } from 'react';
import type { Answer, News, StoreCall } from './messages.ts';

/** A panel's way to its Store: the frame's port in a browser, and a table of answers in the host's test. */
export interface Link {
  /** Never rejects. */
  call(call: StoreCall): Promise<Answer>;
  /** Returns the way to stop. */
  listen(listener: (news: News) => void): () => void;
  /** An answer that is there for the first render. */
  known?(call: StoreCall): Answer | undefined;
}

export const LinkContext = createContext<Link>(undefined as never);
