export interface Answer {
  id: string;
  chunks: string[];
  calls: { id: string; name: string; arguments: string }[];
  inputTokens: number;
}

/** How one of OpenAI's APIs spells a request's messages and an answer. */
interface Wire {
  messages(body: Record<string, unknown>): { role: string; text: string }[];
  whole(answer: Answer): object;
  events(answer: Answer): { before: object[]; tokens: object[]; after: object[] };
}

type Content = string | { text?: string }[] | null | undefined;

function textOf(content: Content): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');
}

function chatParts({ id, chunks, calls, inputTokens }: Answer) {
  return {
    head: { id: `chatcmpl-${id}`, created: 1, model: 'scripted' },
    toolCalls: calls.map(({ id, ...call }, index) => ({ index, id, type: 'function', function: call })),
    finish_reason: calls.length > 0 ? 'tool_calls' : 'stop',
    usage: { prompt_tokens: inputTokens, completion_tokens: chunks.length, total_tokens: inputTokens + chunks.length },
  };
}

export const chatWire: Wire = {
  messages: (body) =>
    (body.messages as { role: string; content: Content }[]).map(({ role, content }) => ({
      role,
      text: textOf(content),
    })),
  whole(answer) {
    const { head, toolCalls, finish_reason, usage } = chatParts(answer);
    const message = { role: 'assistant', content: answer.chunks.join(''), tool_calls: toolCalls };
    return { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage };
  },
  events(answer) {
    const { head, toolCalls, finish_reason, usage } = chatParts(answer);
    const chunk = (choice: object): object => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, ...choice }],
    });
    return {
      before: [chunk({ delta: { role: 'assistant' } })],
      tokens: answer.chunks.map((content) => chunk({ delta: { content } })),
      after: [
        ...toolCalls.map((call) => chunk({ delta: { tool_calls: [call] } })),
        { ...chunk({ delta: {}, finish_reason }), usage },
      ],
    };
  },
};

function responseOf({ id, chunks, calls, inputTokens }: Answer) {
  const content = [{ type: 'output_text', text: chunks.join(''), annotations: [] }];
  const output = [
    ...(chunks.length > 0 ? [{ type: 'message', id: `msg_${id}`, role: 'assistant', content }] : []),
    ...calls.map((call, index) => ({ ...call, type: 'function_call', id: `fc_${id}_${index}`, call_id: call.id })),
  ];
  return {
    id: `resp_${id}`,
    object: 'response',
    created_at: 1,
    model: 'scripted',
    status: 'completed',
    output: output.map((item) => ({ ...item, status: 'completed' })),
    usage: { input_tokens: inputTokens, output_tokens: chunks.length, total_tokens: inputTokens + chunks.length },
  };
}

export const responsesWire: Wire = {
  messages(body) {
    const input = body.input as string | { role?: string; type?: string; content?: Content; output?: Content }[];
    const items = typeof input === 'string' ? [{ role: 'user', content: input }] : input;
    return [
      ...(typeof body.instructions === 'string' ? [{ role: 'system', text: body.instructions }] : []),
      ...items.map((item) => ({
        role: item.role ?? (item.type === 'function_call_output' ? 'tool' : 'assistant'),
        text: textOf(item.content ?? item.output),
      })),
    ];
  },
  whole: responseOf,
  events(answer) {
    const response = responseOf(answer);
    const items = response.output.flatMap((item, output_index) => [
      { type: 'response.output_item.added', output_index, item },
      { type: 'response.output_item.done', output_index, item },
    ]);
    const opened = answer.chunks.length > 0 ? 1 : 0;
    const position = { item_id: `msg_${answer.id}`, output_index: 0, content_index: 0 };
    return {
      before: [{ type: 'response.created', response: { ...response, output: [] } }, ...items.slice(0, opened)],
      tokens: answer.chunks.map((delta) => ({ type: 'response.output_text.delta', ...position, delta })),
      after: [...items.slice(opened), { type: 'response.completed', response }],
    };
  },
};
