import type { ReactNode } from 'react';
import { IconButton, Problem } from './controls.tsx';
import { Icon } from './icon.tsx';
import { t } from './words.ts';

interface AnnouncementProps {
  text: string;
  actions?: ReactNode;
  error?: string;
  onClose(): void;
}

/** Something that Sayso said unprompted. It stays until it is closed. */
export function AnnouncementBanner({ text, actions, error, onClose }: AnnouncementProps): ReactNode {
  return (
    <div className="banner">
      <Icon name="bell" />
      <p dir="auto">{text}</p>
      {actions}
      <IconButton icon="close" label={t('Hide this announcement')} className="small" onClick={onClose} />
      <Problem>{error}</Problem>
    </div>
  );
}
