/** What a login service runs. */
export interface Launch {
  command: string[];
  environment: Record<string, string>;
  /** For standard error, where the manager keeps no log of its own. Standard output holds a login link, and is dropped. */
  logFile: string;
}

/** Runs a program, and rejects with what it said if it fails. */
export type Run = (program: string, ...args: string[]) => Promise<string>;

export interface ServiceManager {
  file: string;
  render(launch: Launch): string;
  /** Starts it now and at each login, using the file's current contents. */
  start(): Promise<void>;
  /** Stops it now and at later logins. */
  stop(): Promise<void>;
  isRunning(): Promise<boolean>;
}
