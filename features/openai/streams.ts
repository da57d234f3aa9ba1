/** A response that streams these parts. It waits for the first, so that an early failure gets an error's status. */
export async function streamed(parts: AsyncGenerator<Uint8Array>, type: string): Promise<Response> {
  let first: IteratorResult<Uint8Array> | undefined = await parts.next();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = first ?? (await parts.next());
      first = undefined;
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await parts.return(undefined)),
  });
  return new Response(body, { headers: { 'content-type': type } });
}

export const EVENT_STREAM = 'text/event-stream';

export const serverEvent = (data: object | string): Uint8Array =>
  Buffer.from(`data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`);
