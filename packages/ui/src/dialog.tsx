import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { IconButton } from './controls.tsx';
import { t } from './words.ts';

interface DialogProps {
  title: string;
  className: 'prompt' | 'drawer' | 'sheet';
  /** When false, the rest of the page stays in use. */
  modal?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is mounted. It focuses its first field, and closing gives the focus back. */
export function Dialog({ title, className, modal = true, onClose, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (modal) dialog?.showModal();
    else dialog?.show();
    dialog?.querySelector('input')?.focus();
    return () => dialog?.close();
  }, [modal]);

  return (
    <dialog
      ref={ref}
      className={className}
      aria-label={title}
      onCancel={(event) => event.target === ref.current && onClose()}
      onKeyDown={(event) => event.key === 'Escape' && !modal && onClose()}
      onMouseDown={(event) => event.target === ref.current && modal && onClose()}
    >
      <div className="dialog-body">
        <div className="dialog-title">
          <h2>{title}</h2>
          <IconButton icon="close" label={t('Close')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
