import { execFileSync } from 'node:child_process';

/** Workers and the `sayso` command run from the bundle, so it has to be current. */
export default function build(): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
