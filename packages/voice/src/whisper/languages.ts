import { usageError } from '#protocol/index';

export const WHISPER_LANGUAGES =
  `af am ar as az ba be bg bn bo br bs ca cs cy da de el en es et eu fa fi fo fr gl gu ha haw he hi hr ht hu
  hy id is it ja jw ka kk km kn ko la lb ln lo lt lv mg mi mk ml mn mr ms mt my ne nl nn no oc pa pl ps pt ro ru sa sd
  si sk sl sn so sq sr su sv sw ta te tg th tk tl tr tt uk ur uz vi yi yo yue zh`.split(/\s+/);

export function checkLanguage(language: string): void {
  if (language === 'auto' || WHISPER_LANGUAGES.includes(language)) return;
  throw usageError(`"${language}" is not a language that Whisper knows. Give auto, or a code such as en or fr.`);
}
