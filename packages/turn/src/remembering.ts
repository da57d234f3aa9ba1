export interface Recalled {
  id: string;
  kind: string;
  role?: 'user' | 'assistant';
  text: string;
  at: Date;
  outside: boolean;
}

/** What a turn asks of memory. */
export interface Remembering {
  recall(query: { text: string; budgetTokens: number; since?: Date; excludeMessageIds: string[] }): Promise<Recalled[]>;
}
