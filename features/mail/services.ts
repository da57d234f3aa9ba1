export interface UnreadMail {
  count: number;
  /** Five at most. They are outside text. */
  newest: { from: string; subject: string; at: string }[];
  /** The names of the accounts that did not answer. */
  down: string[];
}

export interface Mail {
  /**
   * What is unread in the inboxes, or undefined if no account is connected. It marks nothing as read. When `signal` fires,
   * it answers with what it has. `maxAgeMs` accepts a whole answer that recent.
   */
  unread(options?: { signal?: AbortSignal; maxAgeMs?: number }): Promise<UnreadMail | undefined>;
  /** A sentence or two, which are outside text. */
  sayUnread(unread: UnreadMail, language: string): string;
}

declare module '#agent/services' {
  interface Services {
    mail: Mail;
  }
}
