import { messageOf } from '#protocol/index';
import { checkSandbox } from '#runtime/sandbox/sandbox';
import type { Finding } from '#terminal/index';

export function checkValidatorSandbox(): Promise<Finding> {
  return checkSandbox().then(
    () => ({ status: 'ok', detail: "for folders' validators" }),
    (error: unknown) => ({ status: 'missing', detail: `${messageOf(error)} Only folders' validators need it.` }),
  );
}
