import { messageOf } from '#protocol/index';

/** The request could not be read, or named no such tool or arguments. */
const REJECTING_RPC_CODES: unknown[] = [-32700, -32600, -32601, -32602];
const REJECTING_STATUSES: unknown[] = [400, 401, 403, 404, 405, 413, 429];
const UNCONNECTED_CODES: unknown[] = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

interface Fault {
  name?: string;
  code?: unknown;
  statusCode?: number;
  cause?: { code?: unknown; message?: string };
}

export function wantsLogin(error: unknown): boolean {
  const { name = '', statusCode }: Fault = Object(error);
  return statusCode === 401 || /Unauthorized|OAuth/.test(name);
}

/** Whether a call that failed so is known not to have run. */
export function neverRan(error: unknown): boolean {
  const { code, statusCode, cause }: Fault = Object(error);
  if (typeof code === 'number' && !statusCode) return REJECTING_RPC_CODES.includes(code);
  return wantsLogin(error) || REJECTING_STATUSES.includes(statusCode) || UNCONNECTED_CODES.includes(cause?.code);
}

/** A sentence about the server. It may quote the server, so its secrets must still be hidden. */
export function causeOf(error: unknown): string {
  const { code, statusCode, cause }: Fault = Object(error);
  if (statusCode && code === undefined) return `It answered HTTP ${statusCode}.`;
  if (cause?.message === 'unexpected redirect') return 'It redirects to another address. Put that one in "url".';
  if (error instanceof TypeError && cause) return `It cannot be reached (${cause.code ?? cause.message}).`;
  return messageOf(error);
}
