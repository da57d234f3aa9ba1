import { type ReactNode, useState } from 'react';
import { IconButton } from './controls.tsx';
import { t } from './words.ts';

const COPIED_MS = 1500;

/** Absent on an insecure origin, which has no clipboard. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  if (!navigator.clipboard) return null;
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(setCopied, COPIED_MS, false);
  }
  return (
    <IconButton
      className="small"
      icon={copied ? 'check' : 'copy'}
      label={copied ? t('Copied') : label}
      onClick={copy}
    />
  );
}
