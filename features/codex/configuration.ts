import { delimiter, isAbsolute } from 'node:path';
import type { Reasoning } from '#protocol/index';
import type { Account } from './account.ts';

type Toml = string | number | boolean | undefined | string[] | { [key: string]: Toml };

export const PROFILE = 'task';
export const KEY_VARIABLE = 'SAYSO_CODEX_KEY';
export const TOKEN_VARIABLE = 'SAYSO_BRIDGE_TOKEN';

/** Each of these reaches another server, runs something outside the sandbox, or outlives the run. */
const FEATURES_OFF = `api_key_model_discovery apps browser_use computer_use daemon_auto_start daemon_updates goals hooks
  image_generation in_app_updates model_catalog_lookup multi_agent plugins remote_plugin shell_snapshot
  skill_mcp_dependency_install tool_suggest unbounded_connection_retries workspace_dependencies`.split(/\s+/);
/** What Codex itself needs to find a keyring, a proxy and certificates. Its commands get none of them. */
const OWN_VARIABLES =
  /^(HOME|USER|LOGNAME|LANG|XDG_RUNTIME_DIR|DBUS_SESSION_BUS_ADDRESS|SSL_CERT_(FILE|DIR)|CODEX_CA_CERTIFICATE|(HTTPS?|ALL)_PROXY)$/i;
/** The default would cut off the end of AGENTS.md, where the task's instructions are. */
const AGENTS_FILE_BYTES = 4_000_000;
/** Long enough never to fire, because the gate enforces each tool's own timeout. */
const TOOL_TIMEOUT_SECONDS = 86_400;

function toml(value: Toml): string {
  if (Array.isArray(value)) return `[${value.map(toml).join(',')}]`;
  // TOML's strings are JSON's, except that DEL must be escaped too.
  if (typeof value !== 'object') return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${toml(key)}=${toml(field)}`).join(',')}}`;
}

export function overrides(settings: Record<string, Toml>): string[] {
  return Object.entries(settings).flatMap(([key, value]) =>
    value === undefined ? [] : ['-c', `${key}=${toml(value)}`],
  );
}

export const ANY_LOGIN_STORE = { cli_auth_credentials_store: 'auto' };

/** No network, and of the disk only the system's folders and these. */
export function sandboxArguments({ readOnly, scratch }: { readOnly: string[]; scratch: string }): string[] {
  const filesystem = {
    ':minimal': 'read',
    ...Object.fromEntries(readOnly.map((path) => [path, 'read'])),
    ':workspace_roots': { '.': 'write' },
    [scratch]: 'write',
  };
  return overrides({
    default_permissions: PROFILE,
    [`permissions.${PROFILE}`]: { filesystem, network: { enabled: false } },
  });
}

interface Invocation {
  account: Account;
  reasoning?: Reasoning;
  dir: string;
  readOnly: string[];
  scratch: string;
  /** The whole environment of its commands. */
  env: Record<string, string>;
  schemaFile: string;
  bridgeUrl?: string;
  /** The feature flags that this version of Codex has. It refuses to start if given any other. */
  features: string[];
}

/** The arguments of `codex`. They hold no secret, since any user can list them. The prompt goes on standard input. */
export function execArguments(invocation: Invocation): string[] {
  const { account, reasoning, dir, env, schemaFile, bridgeUrl, features } = invocation;
  const { endpoint } = account;
  return [
    ...['exec', '--json', '--ephemeral', '--ignore-user-config', '--ignore-rules', '--skip-git-repo-check'],
    ...['--strict-config', '--cd', dir, '--output-schema', schemaFile],
    ...FEATURES_OFF.filter((name) => features.includes(name)).flatMap((name) => ['--disable', name]),
    ...sandboxArguments(invocation),
    ...overrides({
      model: account.model,
      model_reasoning_effort: reasoning,
      ...(endpoint ? { model_provider: 'sayso' } : ANY_LOGIN_STORE),
      'model_providers.sayso': endpoint && {
        name: 'sayso',
        base_url: endpoint.url,
        wire_api: 'responses',
        env_key: endpoint.key ? KEY_VARIABLE : undefined,
        request_max_retries: 2,
        stream_max_retries: 1,
      },
      'mcp_servers.sayso': bridgeUrl && {
        url: bridgeUrl,
        bearer_token_env_var: TOKEN_VARIABLE,
        required: true,
        // Sayso's gate asks for approvals, so Codex must not.
        default_tools_approval_mode: 'approve',
        tool_timeout_sec: TOOL_TIMEOUT_SECONDS,
      },
      approval_policy: 'never',
      shell_environment_policy: { inherit: 'none', set: env },
      // A login shell would replace the PATH.
      allow_login_shell: false,
      project_root_markers: [],
      project_doc_max_bytes: AGENTS_FILE_BYTES,
      skills: { include_instructions: false, bundled: { enabled: false } },
      // A sub-agent's commands would leave no receipts.
      'agents.enabled': false,
      web_search: 'disabled',
      check_for_update_on_startup: false,
      'analytics.enabled': false,
      'feedback.enabled': false,
      otel: { exporter: 'none', metrics_exporter: 'none' },
    }),
    '-',
  ];
}

/** The environment of Codex's own process, which is outside the sandbox, so no folder of a task is on its PATH. */
export function ownEnvironment({ home, scratch }: { home: string; scratch: string }): NodeJS.ProcessEnv {
  const { PATH = '', NO_PROXY, no_proxy } = process.env;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => OWN_VARIABLES.test(name))),
    PATH: PATH.split(delimiter).filter(isAbsolute).join(delimiter),
    NO_PROXY: [NO_PROXY ?? no_proxy, '127.0.0.1', 'localhost'].filter(Boolean).join(','),
    CODEX_HOME: home,
    // Codex disables `apply_patch` when its home is under its temporary folder.
    TMPDIR: scratch,
  };
}
