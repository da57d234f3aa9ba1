import { useEffect, useEffectEvent, useState } from 'react';
import type { Client } from '#client/client';
import { t, useAction, usePanel } from '#ui/index.ts';
import { MAX_DROPPED_BYTES, UPLOAD_PIECE_BYTES } from '../limits.ts';

export type FileDrop = ReturnType<typeof useFileDrop>;

export const DROP_LIMIT = `${MAX_DROPPED_BYTES / 1e6} MB`;

function base64Of(piece: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () =>
      reject(new Error(t('The browser could not read that. To search a folder, add it on the Folders page.')));
    reader.readAsDataURL(piece);
  });
}

async function upload(
  client: Client,
  conversationId: string,
  file: File,
  onStep: (doing: string) => void,
): Promise<void> {
  const { name, size: bytes } = file;
  if (bytes > MAX_DROPPED_BYTES)
    throw new Error(t('{name} is larger than {limit}, the most for a dropped file.', { name, limit: DROP_LIMIT }));
  if (bytes === 0) throw new Error(t('{name} is empty.', { name }));
  const uploadId = crypto.randomUUID();
  for (let offset = 0; offset < bytes; offset += UPLOAD_PIECE_BYTES) {
    const end = offset + UPLOAD_PIECE_BYTES;
    onStep(
      end < bytes
        ? t('Sending {name}: {percent}%', { name, percent: Math.round((100 * offset) / bytes) })
        : t('Reading {name}', { name }),
    );
    const data = await base64Of(file.slice(offset, end));
    await client.call('evidence.dropped.upload', { conversationId, uploadId, name, bytes, offset, data });
  }
}

/** Gives the conversation a file that is dropped anywhere on the page. */
export function useFileDrop(conversationId: string | undefined) {
  const { client } = usePanel();
  const [hovering, setHovering] = useState(false);
  const [doing, setDoing] = useState('');
  const action = useAction();

  function take([file, another]: File[]): void {
    if (!file || !conversationId) return;
    action.run(async () => {
      if (another)
        throw new Error(t('Drop one file at a time. To search several, add their folder on the Folders page.'));
      await upload(client, conversationId, file, setDoing);
      return undefined;
    });
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser would leave the panel to show the file.
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const leaving = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  return {
    /** A file is being dragged over the page. */
    hovering,
    /** While `action` is busy, what it is doing. */
    doing,
    action,
    take,
  };
}
