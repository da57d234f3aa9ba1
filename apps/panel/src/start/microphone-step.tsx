import { type ReactNode, useEffect } from 'react';
import { Button, Icon, usePanel, useStorePart } from '#ui/index.ts';
import { VoiceBar } from '../voice/voice-bar.tsx';
import { LastExchange } from './last-exchange.tsx';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

const TO_SAY: Record<string, string> = {
  en: 'What time is it?',
  de: 'Wie spät ist es?',
  es: '¿Qué hora es?',
  fr: 'Quelle heure est-il ?',
};

/** A real spoken request, so that it checks the permission, the hearing and the loudspeaker together. */
export function MicrophoneStep({ shown }: StepProps): ReactNode {
  const { voice } = usePanel();
  const isOff = useStorePart(voice.state, ({ status }) => status === 'off');
  useEffect(() => voice.stop, [voice]);
  return (
    <StepFrame
      step="microphone"
      title="Check the microphone"
      about="The first time, Sayso downloads what it hears and speaks with. You can also just type."
    >
      <p>
        Turn it on and say <strong>“{TO_SAY[String(shown.language.value)] ?? TO_SAY.en}”</strong> You should see your
        words, and hear the answer.
      </p>
      <div className="row">
        <Button className="on" onClick={isOff ? voice.start : voice.stop}>
          <Icon name="microphone" /> Turn the microphone {isOff ? 'on' : 'off'}
        </Button>
      </div>
      <VoiceBar />
      <LastExchange />
      <StepForm step="microphone" shown={shown} />
    </StepFrame>
  );
}
