/** The sandbox's only way out. It takes and returns JSON, and blocks until the host has answered. */
declare function askHost(method: string, input: string): string;

export function ask<T>(method: string, input: object = {}): T {
  const { value, error } = JSON.parse(askHost(method, JSON.stringify(input)));
  if (error !== undefined) throw new Error(error);
  return value;
}
