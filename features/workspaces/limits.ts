import { refuse } from '#protocol/index';

const MEGABYTE = 1024 * 1024;

/** A larger file is left out of a workspace, and out of its changes. */
export const MAX_FILE_BYTES = 32 * MEGABYTE;

export const LIMITS = {
  workspace: { files: 100_000, megabytes: 2048 },
  checkpoint: { files: 100_000, megabytes: 128 },
  change: { files: 5000, megabytes: 128 },
};

export function requireWithinLimit(what: keyof typeof LIMITS, sizes: { size: number }[]): void {
  const { files, megabytes } = LIMITS[what];
  if (sizes.length <= files && sizes.reduce((sum, { size }) => sum + size, 0) <= megabytes * MEGABYTE) return;
  const limit = `${files.toLocaleString('en')} files and ${megabytes.toLocaleString('en')} MB`;
  refuse(`A ${what} holds at most ${limit}. List what it does not need in a .saysoignore file.`);
}
