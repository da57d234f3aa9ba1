import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function nearestPackage(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : nearestPackage(dirname(folder));
}

const root = nearestPackage(dirname(fileURLToPath(import.meta.url)));

/** A path inside the installed package, the same from source and from the bundle. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

/** The path inside each feature's folder that has it. */
export const featurePaths = (path: string): string[] =>
  readdirSync(packagePath('features'))
    .map((feature) => packagePath('features', feature, path))
    .filter((found) => existsSync(found));
