import { type ReactNode, useState } from 'react';
import { capitalised, formatDate, t, translated } from '#ui/index.ts';
import { browserLanguage, chosenLanguage, PANEL_LANGUAGES } from '../language.ts';
import { textOf } from '../settings/model-choice.ts';
import { SettingField } from '../settings/setting-field.tsx';
import { TIME_ZONES, todaysName } from '../settings/time-zones.ts';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

const ownName = (code: string): string =>
  capitalised(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code);
const LANGUAGES = Object.fromEntries(PANEL_LANGUAGES.map((code) => [code, ownName(code)]));

export function LanguageStep({ shown }: StepProps): ReactNode {
  const setting = shown.language;
  const [language, setLanguage] = useState(
    setting.source === 'default' ? (browserLanguage() ?? 'auto') : textOf(setting),
  );
  function choose(chosen: string): void {
    setLanguage(chosen);
    chosenLanguage.set(chosen);
  }
  return (
    <StepFrame
      step="language"
      title={t('Set Sayso up')}
      about={t('It takes a few minutes, and Settings can change it all later.')}
    >
      <StepForm step="language" shown={shown} values={{ language }}>
        <SettingField
          setting={setting}
          label={t('Which language will you speak?')}
          choices={{ ...LANGUAGES, auto: t('Several, or another') }}
          value={language}
          onValue={choose}
        />
      </StepForm>
    </StepFrame>
  );
}

export function PlaceStep({ shown }: StepProps): ReactNode {
  // Until one is saved, the host gives this device's own zone.
  const [timeZone, setTimeZone] = useState(todaysName(textOf(shown.timeZone)));
  const [place, setPlace] = useState(textOf(shown.place));
  return (
    <StepFrame step="place" title={t('Where are you?')} about={t('For the time of day and the weather.')}>
      <StepForm step="place" shown={shown} values={{ timeZone, place: place.trim() }}>
        <div className="fields">
          <SettingField
            setting={shown.timeZone}
            label={t('Time zone')}
            hint={t('It is {time} there now.', {
              time: formatDate(new Date(), { timeZone: timeZone || undefined, timeStyle: 'short' }),
            })}
            choices={translated(TIME_ZONES)}
            value={timeZone}
            onValue={setTimeZone}
          />
          <SettingField
            setting={shown.place}
            label={t('Town')}
            hint={t('Such as “Leeds” or “Paris, Texas”. It is sent to a weather service, to find it.')}
            maxLength={100}
            value={place}
            onValue={setPlace}
          />
        </div>
      </StepForm>
    </StepFrame>
  );
}
