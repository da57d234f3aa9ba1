/** What a command may touch, besides reading the system's own folders. Every path is absolute. */
export interface Confinement {
  folder: string;
  /** For temporary files, which go when the command ends. */
  scratch: string;
  /** They may lie inside `folder`. */
  readOnly: string[];
}

const LINUX_SYSTEM = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib32',
  '/lib64',
  '/etc',
  '/nix/store',
  '/run/current-system/sw',
];
const MAC_SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/dev', '/System', '/Library', '/opt/homebrew', '/Applications/Xcode.app'],
  ...['/private/etc', '/private/var/db', '/private/var/select'],
];

/** The arguments of `bwrap`. A later mount covers an earlier one, so shorter paths go first. */
export function bubblewrapArguments({ folder, scratch, readOnly }: Confinement): string[] {
  const mounts = [
    ...[...LINUX_SYSTEM, ...readOnly].map((path) => ({ flag: '--ro-bind-try', path })),
    ...[folder, scratch].map((path) => ({ flag: '--bind', path })),
  ].sort((one, other) => one.path.length - other.path.length);
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...mounts.flatMap(({ flag, path }) => [flag, path, path]),
    ...['--remount-ro', '/', '--chdir', folder, '--'],
  ];
}

/** The arguments of macOS's `sandbox-exec`. Paths go in as parameters, so that none is read as part of the profile. */
export function seatbeltArguments({ folder, scratch, readOnly }: Confinement): string[] {
  const paths = [...new Set([...MAC_SYSTEM, ...readOnly, folder, scratch])];
  const under = (chosen: string[]): string =>
    chosen.map((path) => `(subpath (param "P${paths.indexOf(path)}"))`).join(' ');
  const inside = readOnly.filter((path) => path.startsWith(`${folder}/`));
  const profile = [
    '(version 1) (deny default)',
    '(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem)',
    '(allow signal process-info* (target same-sandbox))',
    '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
    `(allow file-read* file-map-executable (literal "/") ${under(paths)})`,
    `(allow file-write* (literal "/dev/null") ${under([folder, scratch])})`,
    inside.length > 0 ? `(deny file-write* ${under(inside)})` : '',
  ];
  return ['-p', profile.join('\n'), ...paths.map((path, index) => `-DP${index}=${path}`), '--'];
}
