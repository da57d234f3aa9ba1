import { type ReactNode, useEffect, useRef } from 'react';
import { Button, t, usePanel } from '#ui/index.ts';

const USES_SPACE = 'input:not([type=radio]), textarea, select, summary, button:not(.talk), dialog *';

/** Held with a pointer, or with Space wherever that key has no other use. Enter and a screen reader's click toggle it. */
export function TalkButton({ pressed }: { pressed: boolean }): ReactNode {
  const { voice } = usePanel();
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onSpace(event: KeyboardEvent): void {
      if (event.code !== 'Space') return;
      if (event.type === 'keyup') voice.press(false);
      if ((event.target as Element).matches(USES_SPACE)) return;
      event.preventDefault();
      if (event.type === 'keydown') voice.press(true);
    }
    addEventListener('keydown', onSpace, { signal });
    addEventListener('keyup', onSpace, { signal });
    addEventListener('blur', () => voice.press(false), { signal });
    if (document.activeElement?.matches('.composer button')) button.current?.focus();
    return () => {
      listening.abort();
      voice.press(false);
    };
  }, [voice]);

  return (
    <Button
      ref={button}
      className="primary talk"
      aria-pressed={pressed}
      aria-keyshortcuts="Space"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        voice.press(true);
      }}
      onLostPointerCapture={() => voice.press(false)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => event.detail === 0 && voice.press(!pressed)}
    >
      {t('Hold to talk')}
    </Button>
  );
}
