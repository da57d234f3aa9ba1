import { z } from 'zod';
import { method } from '#protocol/method';

/** Secrets, such as the values of `env` and `headers`, are never in it. */
const mcpServerSchema = z.object({
  name: z.string(),
  transport: z.enum(['stdio', 'http', 'sse']).nullable().describe('Null when its entry cannot be read.'),
  target: z.string().describe('The program or the origin, without anything that could hold a key.'),
  state: z.enum(['connecting', 'connected', 'needs-login', 'logging-in', 'failed', 'disabled']),
  error: z.string().nullable(),
  trustReadOnly: z.boolean(),
  task: z.string().nullable().describe('The task that uses its tools.'),
  tools: z
    .array(z.object({ name: z.string(), description: z.string(), readOnly: z.boolean() }))
    .describe('As last seen. `readOnly` is what the server claims.'),
});
export type McpServer = z.infer<typeof mcpServerSchema>;

const texts = z.record(z.string(), z.string());
const name = z.string().trim().min(1).max(64);

const editedEntrySchema = z.object({
  command: z.string().optional().describe('A program, or a whole command line.'),
  args: z.array(z.string()).optional(),
  env: texts.optional(),
  url: z.string().optional(),
  headers: texts.optional(),
  trustReadOnly: z.boolean().optional().describe('Run the tools that it marks read-only without asking.'),
});
export type EditedEntry = z.infer<typeof editedEntrySchema>;

const methods = {
  'mcp.list': method(
    'MCP servers. `error` says why `mcp.json` cannot be read. `wait` lets servers that are starting finish.',
    { wait: z.boolean().default(false) },
    { servers: z.array(mcpServerSchema), error: z.string().nullable() },
  ),
  'mcp.add': method(
    'Add a server to `mcp.json`, by `command` or by `url`. Returns once it has had time to connect.',
    { name, ...editedEntrySchema.shape, cwd: z.string().optional(), timeoutSeconds: z.number().optional() },
    { server: mcpServerSchema },
  ),
  'mcp.read': method(
    "A server's entry, for editing. A mark such as `[saved-1]` stands for each value that could be a key.",
    { name },
    { entry: editedEntrySchema, revision: z.string() },
  ),
  'mcp.edit': method(
    'Replace what `mcp.read` gave. A mark keeps its value, unless the site changes. Another program or address loses its grants.',
    { name, entry: editedEntrySchema, replaces: z.string() },
    { server: mcpServerSchema },
  ),
  'mcp.remove': method('Remove a server, its login, and its task unless that was edited.', { name }, {}),
  'mcp.login': method(
    "Begin an OAuth login. Open `url` in a browser on the host's machine. It is null if none is needed.",
    { name },
    { url: z.string().nullable() },
  ),
};

export const protocol = { methods, topics: ['mcp'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    mcp: typeof protocol;
  }
}
