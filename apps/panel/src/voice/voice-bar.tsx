import './voice.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button, Choice, IconButton, Problem, t, translated, usePanel, useStore } from '#ui/index.ts';
import { TalkButton } from './talk-button.tsx';
import { describeVoice, MODE_LABELS } from './voice-state.ts';

/** Drawn outside React, because it changes thirty times a second. */
function Level({ phase }: { phase?: string }): ReactNode {
  const { level } = usePanel().voice;
  const meter = useRef<HTMLSpanElement>(null);
  useEffect(() => level.subscribe(() => meter.current?.style.setProperty('--level', level.get().toFixed(1))), [level]);
  return (
    <span ref={meter} className="level" data-phase={phase} aria-hidden="true">
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}

export function VoiceBar(): ReactNode {
  const { voice } = usePanel();
  const state = useStore(voice.state);
  const muted = useStore(voice.muted);
  const { status, mode, words } = state;
  const actions = (
    <>
      {(status === 'off' || state.micLost) && isSecureContext && (
        <Button onClick={voice.start}>{t('Try again')}</Button>
      )}
      <IconButton icon="close" label={t('Hide this message')} className="small" onClick={voice.dismissProblem} />
    </>
  );
  return (
    <>
      <Problem actions={actions}>{state.problem}</Problem>
      {status !== 'off' && (
        <section className="card row voice" aria-label={t('Voice')}>
          <div className="voice-now">
            <Level phase={status === 'on' ? state.phase : 'asleep'} />
            <p className={words ? 'words' : ''} dir="auto">
              {words || describeVoice(state)}
            </p>
            <IconButton
              icon={muted ? 'muted' : 'speaker'}
              label={t('Mute replies')}
              aria-pressed={muted}
              onClick={() => voice.muted.set(!muted)}
            />
          </div>
          {status === 'on' && mode && (
            <div className="voice-controls">
              <Choice
                label={t('Listening mode')}
                value={mode}
                choices={translated(MODE_LABELS)}
                onValue={voice.setMode}
              />
              {mode === 'push' && <TalkButton pressed={state.pressed} />}
            </div>
          )}
        </section>
      )}
    </>
  );
}
