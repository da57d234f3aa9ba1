import { type ReactNode, useState } from 'react';
import { TIME_ZONES } from '../settings/choices.ts';
import { textOf } from '../settings/model-choice.ts';
import { SettingField } from '../settings/setting-field.tsx';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', auto: 'Several, or another' };

const browserLanguage = (): string => {
  const [code = ''] = navigator.language.split('-');
  return code in LANGUAGES ? code : 'auto';
};

export function LanguageStep({ shown }: StepProps): ReactNode {
  const setting = shown.language;
  const [language, setLanguage] = useState(setting.source === 'default' ? browserLanguage() : textOf(setting));
  return (
    <StepFrame
      step="language"
      title="Set Sayso up"
      about="It takes a few minutes, and Settings can change it all later."
    >
      <StepForm step="language" shown={shown} values={{ language }}>
        <SettingField
          setting={setting}
          label="Which language will you speak?"
          choices={language in LANGUAGES ? LANGUAGES : { ...LANGUAGES, [language]: language }}
          value={language}
          onValue={setLanguage}
        />
      </StepForm>
    </StepFrame>
  );
}

export function PlaceStep({ shown }: StepProps): ReactNode {
  // Until one is saved, the host gives this device's own zone.
  const [timeZone, setTimeZone] = useState(textOf(shown.timeZone));
  const [place, setPlace] = useState(textOf(shown.place));
  const zones = timeZone in TIME_ZONES ? TIME_ZONES : { ...TIME_ZONES, [timeZone]: timeZone };
  return (
    <StepFrame step="place" title="Where are you?" about="For reminders and the weather.">
      <StepForm step="place" shown={shown} values={{ timeZone, place: place.trim() }}>
        <div className="fields">
          <SettingField
            setting={shown.timeZone}
            label="Time zone"
            hint={`It is ${new Date().toLocaleTimeString([], { timeZone: timeZone || undefined, timeStyle: 'short' })} there now.`}
            choices={zones}
            value={timeZone}
            onValue={setTimeZone}
          />
          <SettingField
            setting={shown.place}
            label="Town"
            hint="Such as “Leeds” or “Paris, Texas”. A weather service is told it when you ask for the weather."
            maxLength={100}
            value={place}
            onValue={setPlace}
          />
        </div>
      </StepForm>
    </StepFrame>
  );
}
