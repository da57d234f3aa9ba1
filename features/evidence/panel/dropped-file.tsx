import './evidence.css';
import { type ReactNode, useRef } from 'react';
import { type Attachment, Button, Icon, IconButton, Problem, rich, t, usePanel, useQuery } from '#ui/index.ts';
import { DROP_LIMIT, type FileDrop, useFileDrop } from './use-file-drop.ts';

/** For a keyboard or a phone, where nothing can be dragged. */
function FilePicker({ onFiles }: { onFiles(files: File[]): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        icon="plus"
        label={t('Ask about a file, up to {limit}', { limit: DROP_LIMIT })}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </>
  );
}

function DroppedFile({ conversationId, drop }: { conversationId: string; drop: FileDrop }): ReactNode {
  const { client } = usePanel();
  const file = useQuery('evidence.dropped.get', { conversationId }, 'evidence').data?.file;
  const { hovering, doing, action } = drop;
  function remove(): void {
    client
      .call('evidence.dropped.remove', { conversationId })
      .catch((error) => action.run(() => Promise.reject(error)));
    document.getElementById('composer')?.focus();
  }
  return (
    <>
      <Problem actions={<Button onClick={action.reset}>{t('Dismiss')}</Button>}>{action.error}</Problem>
      {hovering && (
        <p className="dropped target">{t('Drop a file of up to {limit} to ask about it', { limit: DROP_LIMIT })}</p>
      )}
      {action.busy && <p className="dropped hint working">{doing}</p>}
      {file && !action.busy && (
        <div className="dropped">
          <Icon name="book" />
          <p role="status">{rich('Questions go to <strong>{name}</strong>', { name: file.name })}</p>
          <IconButton icon="close" className="small" label={t('Remove {name}', { name: file.name })} onClick={remove} />
        </div>
      )}
    </>
  );
}

export function useDroppedFile(conversationId: string | undefined): Attachment {
  const drop = useFileDrop(conversationId);
  return {
    button: <FilePicker onFiles={drop.take} />,
    status: conversationId && <DroppedFile key={conversationId} conversationId={conversationId} drop={drop} />,
    busy: drop.action.busy,
  };
}
