import type { JsonObject } from '../json-text.ts';

/** Ollama takes 1 when none is sent, which is too loose for a small model's tool calls. A low one makes a thinking model loop. */
const TEMPERATURE = { answering: 0.2, thinking: 0.6 };

/** How a server's refusal names each field. */
const REFUSALS: Record<string, RegExp> = {
  temperature: /temperature/i,
  reasoning_effort: /reasoning|\bthink/i,
  chat_template_kwargs: /chat_template_kwargs|enable_thinking/i,
};

/** Ollama reads `reasoning_effort`. llama.cpp and vLLM hand `enable_thinking` to the chat template. */
function defaultsFor(body: JsonObject): JsonObject {
  const thinks = (body.reasoning_effort ?? 'none') !== 'none' || body.reasoning !== undefined;
  const temperature = thinks ? TEMPERATURE.thinking : TEMPERATURE.answering;
  if (!body.messages) return { temperature };
  return { temperature, reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: thinks } };
}

/**
 * Adds a temperature to each request, and turns thinking off unless it was asked for. A field that the server refuses
 * by name is left out from then on. It wraps `fetch`, because the SDK sends no field that OpenAI lacks.
 */
export function withSamplingDefaults(send: typeof fetch): typeof fetch {
  const refused = new Set<string>();
  return async function sendWithDefaults(url, init): Promise<Response> {
    const body = JSON.parse(String(init?.body)) as JsonObject;
    const added = Object.entries(defaultsFor(body)).filter(([field]) => !(field in body) && !refused.has(field));
    const response = await send(url, { ...init, body: JSON.stringify({ ...body, ...Object.fromEntries(added) }) });
    if (response.status !== 400 && response.status !== 422) return response;
    const said = await response.text();
    // A refusal may quote the model's name, which may itself hold a word such as "thinking".
    const name = String(body.model);
    const reason = Object.values(REFUSALS).some((refusal) => refusal.test(name)) ? said.replaceAll(name, '') : said;
    const named = added.filter(([field]) => REFUSALS[field]?.test(reason));
    if (named.length === 0) return new Response(said, { status: response.status, headers: [...response.headers] });
    for (const [field] of named) refused.add(field);
    return sendWithDefaults(url, init);
  };
}
