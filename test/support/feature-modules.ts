import { pathToFileURL } from 'node:url';
import { featurePaths } from '#runtime/package-path';

/** The default export of the module at this path, from each feature's folder that has one. */
export const featureModules = <Export>(path: string): Promise<Export[]> =>
  Promise.all(featurePaths(path).map(async (file) => (await import(pathToFileURL(file).href)).default));
