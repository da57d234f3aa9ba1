import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, expect, it, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { startHub } from '#test/model-hub';
import { fetchModelFile, modelPath } from './files.ts';

const file = { repo: 'owner/name', path: 'onnx/model.onnx' };
const bytes = randomBytes(200_000);
let hub;
let modelsDir;
beforeEach(async () => {
  hub = await startHub({ 'owner/name/onnx/model.onnx': bytes });
  modelsDir = tempFolder();
});

const fetched = async (options = {}) => readFileSync(await fetchModelFile(file, { modelsDir, ...options }));

function partialBytes() {
  const folder = dirname(modelPath(file, modelsDir));
  const part = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.part'));
  return part ? statSync(join(folder, part)).size : 0;
}

/** Leaves half of the file on disk, then ends the download with `stop`. */
async function interrupt(stop = (response) => response.destroy(), signal = undefined) {
  hub.send = async (body, response) => {
    response.write(body.subarray(0, 100_000));
    await vi.waitUntil(() => partialBytes() === 100_000, 60_000);
    stop(response);
  };
  const error = await fetched({ signal }).catch((error) => error);
  hub.send = undefined;
  expect(existsSync(modelPath(file, modelsDir))).toBe(false);
  return error;
}

it('downloads a file with progress, and then needs no network', async () => {
  const onProgress = vi.fn();
  expect((await fetched({ onProgress })).equals(bytes)).toBe(true);
  expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ done: 200_000, total: 200_000 }));
  await hub.close();
  expect((await fetched()).equals(bytes)).toBe(true);
});

it.each([false, true])('finishes an interrupted download (the hub ignores Range: %s)', async (ignoreRange) => {
  expect((await interrupt()).message).toMatch(/Could not download owner\/name.*resume/);
  hub.ignoreRange = ignoreRange;
  expect((await fetched()).equals(bytes)).toBe(true);
  expect(hub.downloads).toEqual([undefined, 'bytes=99999-']);
});

it('resumes a cancelled download', async () => {
  const abort = new AbortController();
  expect((await interrupt(() => abort.abort(), abort.signal)).name).toBe('AbortError');
  expect((await fetched()).equals(bytes)).toBe(true);
  expect(hub.downloads[1]).toBe('bytes=99999-');
});

it('never joins parts of two versions', async () => {
  await interrupt();
  const newer = randomBytes(150_000);
  hub.files['owner/name/onnx/model.onnx'] = newer;
  expect((await fetched()).equals(newer)).toBe(true);
});

it('discards a damaged download, so that the next starts afresh', async () => {
  hub.send = (body, response) => response.end(Buffer.alloc(body.length));
  await expect(fetched()).rejects.toThrow(/arrived damaged/);
  hub.send = undefined;
  expect((await fetched()).equals(bytes)).toBe(true);
  expect(hub.downloads).toEqual([undefined, undefined]);
});

it('downloads once for two processes', async () => {
  const script = `import { fetchModelFile } from '#models/files';
    const path = fetchModelFile(${JSON.stringify(file)}, { modelsDir: process.argv[1] });
    console.log('asked');
    await path;`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, modelsDir];
  const runs = [0, 1].map(() => promisify(execFile)(process.execPath, args));
  const bothAsked = Promise.all(runs.map(({ child }) => new Promise((resolve) => child.stdout.once('data', resolve))));
  hub.send = (body, response) => bothAsked.then(() => response.end(body));
  await Promise.all(runs);
  expect(hub.downloads).toHaveLength(1);
  expect(readFileSync(modelPath(file, modelsDir)).equals(bytes)).toBe(true);
});

it('says why a file cannot be had', async () => {
  await expect(fetchModelFile({ ...file, path: 'other' }, { modelsDir })).rejects.toThrow(/would not give.*403/);
  await expect(fetchModelFile({ ...file, repo: tempFolder() }, { modelsDir })).rejects.toThrow(/has no onnx/);
  await expect(fetchModelFile({ ...file, path: '../../x' }, { modelsDir })).rejects.toThrow(/is not a model/);
  await hub.close();
  await expect(fetched()).rejects.toThrow(/Could not download owner\/name/);
});
