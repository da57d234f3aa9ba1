import { type ReactNode, useEffect } from 'react';
import { Button, Icon, rich, t, usePanel, useStorePart } from '#ui/index.ts';
import { VoiceBar } from '../voice/voice-bar.tsx';
import { LastExchange } from './last-exchange.tsx';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

/** A real spoken request, so that it checks the permission, the hearing and the loudspeaker together. */
export function MicrophoneStep({ shown }: StepProps): ReactNode {
  const { voice } = usePanel();
  const isOff = useStorePart(voice.state, ({ status }) => status === 'off');
  useEffect(() => voice.stop, [voice]);
  return (
    <StepFrame
      step="microphone"
      title={t('Check the microphone')}
      about={t('The first time, Sayso downloads what it hears and speaks with. You can also just type.')}
    >
      <p>
        {rich('Turn it on and say <strong>“What time is it?”</strong> You should see your words, and hear the answer.')}
      </p>
      <div className="row">
        <Button className="on" onClick={isOff ? voice.start : voice.stop}>
          <Icon name="microphone" /> {isOff ? t('Turn the microphone on') : t('Turn the microphone off')}
        </Button>
      </div>
      <VoiceBar />
      <LastExchange />
      <StepForm step="microphone" shown={shown} />
    </StepFrame>
  );
}
