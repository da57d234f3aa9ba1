export interface Recalled {
  id: string;
  kind: string;
  role?: 'user' | 'assistant';
  text: string;
  at: Date;
  outside: boolean;
  /** Words for the model, unless it simply holds: that it is replaced, say, or the newer of two. */
  caveat?: string;
}

/** What every prompt holds, whatever the request. */
export interface Situation {
  /** In the user's own words, oldest first. */
  preferences: string[];
  /** What matters most about the user, in their words, oldest first. It holds no secret. */
  profile?: string[];
  /** Sentences about the servers and folders that there are, for a model that can take up any task. */
  connected?: string[];
  place?: string;
  /** Sentences about what is going on at this moment. */
  notes: string[];
  backgroundTurns: number;
}

/** What a turn asks of memory. */
export interface Remembering {
  /** `asked` has the readings of the user's own request, which `text` need not be. */
  recall(query: {
    text: string;
    asked: string[];
    budgetTokens: number;
    since?: Date;
    excludeMessageIds: string[];
  }): Promise<Recalled[]>;
  situation(): Promise<Situation>;
}
