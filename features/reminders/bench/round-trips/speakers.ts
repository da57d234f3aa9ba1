import type { Days, MonthDay, Time } from './plans.ts';

// How each language puts a schedule and a subject. It shares nothing with the sentence files, so that it can check them.

/** Chooses one of several ways to say a thing. */
export type Pick = <Option>(...options: Option[]) => Option;

export interface Speaker {
  delay(minutes: number): string;
  times(times: Time[]): string;
  days(days: Days): string;
  until(day: MonthDay): string;
  /** Its own words hold numbers, times and dates. */
  subject(number: number, weekday: number, day: MonthDay): string;
  request(subject: string, when: string): string;
}

const pad = (number: number): string => String(number).padStart(2, '0');
const split = (time: Time): [number, number] => [Math.floor(time / 60), time % 60];

function namesIn(locale: string) {
  const [weekdays, months] = (['weekday', 'month'] as const).map(
    (field) => new Intl.DateTimeFormat(locale, { [field]: 'long', timeZone: 'UTC' }),
  ) as [Intl.DateTimeFormat, Intl.DateTimeFormat];
  const list = new Intl.ListFormat(locale);
  return {
    weekday: (day: number): string => weekdays.format(Date.UTC(2023, 0, 1 + day)),
    month: (month: number): string => months.format(Date.UTC(2023, month - 1)),
    and: (parts: string[]): string => list.format(parts),
  };
}

const NAMES = { en: namesIn('en-GB'), de: namesIn('de'), es: namesIn('es'), fr: namesIn('fr') };

function english(pick: Pick): Speaker {
  const { weekday, month, and } = NAMES.en;
  const th = (n: number): string => `${n}${(n < 10 || n > 20) && n % 10 < 4 ? ['th', 'st', 'nd', 'rd'][n % 10] : 'th'}`;
  const date = (d: MonthDay): string =>
    pick(`${month(d.month)} ${d.date}`, `${month(d.month)} ${th(d.date)}`, `the ${th(d.date)} of ${month(d.month)}`);
  const time = (at: Time): string => {
    const [h, m] = split(at);
    const twelve = `${h % 12 || 12}${m ? `:${pad(m)}` : ''}`;
    return pick(
      `${twelve} ${h < 12 ? 'am' : 'pm'}`,
      `${twelve}${h < 12 ? 'am' : 'pm'}`,
      `${twelve} ${h < 12 ? 'a.m.' : 'p.m.'}`,
    );
  };
  return {
    delay: (n) => (n % 60 || n === 60 ? pick(`in ${n} minutes`, `${n} minutes from now`) : `in ${n / 60} hours`),
    times: (times) => `at ${and(times.map(time))}`,
    until: (day) => `${pick('until', 'through')} ${date(day)}`,
    days(d) {
      const month = pick('every month', 'each month');
      if (d.kind === 'ahead') return d.days === 1 ? 'tomorrow' : 'the day after tomorrow';
      if (d.kind === 'weekday') return `on ${weekday(d.weekday)}`;
      if (d.kind === 'date') return `on ${date(d)}`;
      if (d.kind === 'yearly') return `every year on ${date(d)}`;
      if (d.kind === 'workdays') return pick('every weekday', 'on weekdays');
      if (d.kind === 'lastDay') return `on the last day of ${month}`;
      if (d.kind === 'dailyBut') return `every day ${pick('except', 'but')} ${weekday(d.weekday)}`;
      if (d.kind === 'nextDays') return `every day for the next ${d.count} days`;
      if (d.kind === 'weekly')
        return pick(`every ${and(d.weekdays.map(weekday))}`, `on ${and(d.weekdays.map((one) => `${weekday(one)}s`))}`);
      if (d.kind === 'monthly')
        return pick(`on the ${and(d.dates.map(th))} of ${month}`, `${month} on the ${and(d.dates.map(th))}`);
      if (d.kind !== 'nth') return pick('every day', 'daily', 'each day');
      return `on the ${['first', 'second', 'third', 'fourth'][d.nth - 1] ?? 'last'} ${weekday(d.weekday)} of ${month}`;
    },
    subject: (n, w, d) =>
      pick(
        ...[`buy ${n} eggs`, `bake the bread at ${n * 25}`, `take bus ${n}`, `pay the ${month(d.month)} rent`],
        ...[`print ${weekday(w)}'s slides`, `book a table for ${weekday(w)}`, `cancel the ${time(n * 30)} meeting`],
        ...[`file the receipt from ${date(d)}`, `boil the eggs for ${n} minutes`, `buy The ${weekday(w)} Times`],
        ...[`move the lesson to ${weekday(w)}`, `keep the car until ${date(d)}`, `ask May about room ${n}`],
        ...[`tell Sam that I land at ${time(n * 30)}`, 'renew the monthly pass', `buy tickets for the ${th(n)} row`],
      ),
    request: (subject, when) =>
      pick(
        `remind me ${when} to ${subject}`,
        `remind me to ${subject} ${when}`,
        `${when}, remind me to ${subject}`,
        `set a reminder ${when} to ${subject}`,
      ),
  };
}

function german(pick: Pick): Speaker {
  const { weekday, month, and } = NAMES.de;
  const date = (d: MonthDay): string => `${d.date}. ${month(d.month)}`;
  const time = (at: Time): string => {
    const [h, m] = split(at);
    return pick(
      `${pad(h)}:${pad(m)} Uhr`,
      `${h}${m ? `:${pad(m)}` : ''} Uhr${h < 12 ? ' morgens' : h > 12 ? '' : ' mittags'}`,
    );
  };
  const isSure = (words: string): string =>
    words.replace(/\b(1[0-2]:\d\d Uhr)(?! m)/g, (at) => `${at} ${at < '12' ? 'vormittags' : 'mittags'}`);
  return {
    delay: (n) => (n % 60 || n === 60 ? `in ${n} Minuten` : `in ${n / 60} Stunden`),
    times: (times) => `um ${isSure(and(times.map(time)))}`,
    until: (day) => `bis zum ${date(day)}`,
    days(d) {
      if (d.kind === 'ahead') return d.days === 1 ? 'morgen' : 'übermorgen';
      if (d.kind === 'weekday') return `am ${weekday(d.weekday)}`;
      if (d.kind === 'date') return `am ${date(d)}`;
      if (d.kind === 'yearly') return `${pick('jedes Jahr', 'jährlich')} am ${date(d)}`;
      if (d.kind === 'workdays') return pick('werktags', 'an jedem Wochentag', 'von Montag bis Freitag');
      if (d.kind === 'lastDay') return 'am letzten Tag jedes Monats';
      if (d.kind === 'dailyBut') return `jeden Tag außer ${weekday(d.weekday)}`;
      if (d.kind === 'nextDays') return `die nächsten ${d.count} Tage täglich`;
      if (d.kind === 'weekly')
        return pick(
          `jeden ${and(d.weekdays.map(weekday))}`,
          and(d.weekdays.map((one) => `${weekday(one).toLowerCase()}s`)),
        );
      if (d.kind === 'monthly') return `${pick('jeden Monat', 'monatlich')} am ${and(d.dates.map((one) => `${one}.`))}`;
      if (d.kind !== 'nth') return pick('jeden Tag', 'täglich');
      return `jeden ${['ersten', 'zweiten', 'dritten', 'vierten'][d.nth - 1] ?? 'letzten'} ${weekday(d.weekday)} im Monat`;
    },
    subject: (n, w, d) =>
      pick(
        ...[`${n} Eier zu kaufen`, `das Brot bei ${n * 25} Grad zu backen`, `den Bus ${n} zu nehmen`],
        ...[`die Miete für ${month(d.month)} zu zahlen`, `einen Tisch für ${weekday(w)} zu buchen`],
        ...[`den Termin um ${time(n * 30)} abzusagen`, `die Rechnung vom ${date(d)} abzuheften`],
        ...[
          `die Eier ${n} Minuten zu kochen`,
          `das Auto bis zum ${date(d)} zu mieten`,
          'die Monatskarte zu verlängern',
        ],
      ),
    request: (subject, when) =>
      pick(
        `erinnere mich ${when} daran, ${subject}`,
        `erinnere mich ${when}, ${subject}`,
        `erinnere mich daran, ${when} ${subject}`,
        `erinner mich ${when} daran ${subject}`,
      ),
  };
}

function spanish(pick: Pick): Speaker {
  const { weekday, month, and } = NAMES.es;
  const date = (d: MonthDay): string => `${d.date} de ${month(d.month)}`;
  const plural = (day: number): string => weekday(day).replace(/o$/, 'os');
  const time = (at: Time): string => {
    const [h, m] = split(at);
    const part = h < 12 ? 'de la mañana' : h === 12 ? 'del mediodía' : h < 21 ? 'de la tarde' : 'de la noche';
    const twelve = `a ${h % 12 === 1 ? 'la' : 'las'} ${h % 12 || 12}${m ? `:${pad(m)}` : ''} ${part}`;
    return h >= 10 && h <= 12 ? twelve : pick(twelve, `a las ${pad(h)}:${pad(m)}`);
  };
  return {
    delay: (n) => `${pick('en', 'dentro de')} ${n % 60 || n === 60 ? `${n} minutos` : `${n / 60} horas`}`,
    times: (times) => and(times.map(time)),
    until: (day) => `hasta el ${date(day)}`,
    days(d) {
      if (d.kind === 'ahead') return d.days === 1 ? 'mañana' : 'pasado mañana';
      if (d.kind === 'weekday') return `el ${weekday(d.weekday)}`;
      if (d.kind === 'date') return `el ${date(d)}`;
      if (d.kind === 'yearly') return `${pick('cada año', 'todos los años')} el ${date(d)}`;
      if (d.kind === 'workdays') return pick('de lunes a viernes', 'los días laborables', 'entre semana');
      if (d.kind === 'lastDay') return 'el último día de cada mes';
      if (d.kind === 'dailyBut') return `todos los días ${pick('menos', 'excepto')} los ${plural(d.weekday)}`;
      if (d.kind === 'nextDays') return `cada día durante los próximos ${d.count} días`;
      if (d.kind === 'weekly') return `${pick('todos los', 'los')} ${and(d.weekdays.map(plural))}`;
      if (d.kind === 'monthly') return `${and(d.dates.map((one) => `el ${one}`))} de cada mes`;
      if (d.kind !== 'nth') return pick('todos los días', 'cada día', 'a diario');
      return `el ${['primer', 'segundo', 'tercer', 'cuarto'][d.nth - 1] ?? 'último'} ${weekday(d.weekday)} de cada mes`;
    },
    subject: (n, w, d) =>
      pick(
        ...[`comprar ${n} huevos`, `hornear el pan a ${n * 25} grados`, `coger el autobús ${n}`],
        ...[`pagar el alquiler de ${month(d.month)}`, `reservar mesa para el ${weekday(w)}`, 'llamar a Domingo'],
        ...[`anular la cita de ${time(n * 30).slice(2)}`, `archivar la factura del ${date(d)}`],
        ...[`cocer los huevos ${n} minutos`, `alquilar el coche hasta el ${date(d)}`, 'renovar el abono mensual'],
      ),
    request: (subject, when) =>
      pick(
        `recuérdame ${when} ${subject}`,
        `recuérdame ${subject} ${when}`,
        `${when}, recuérdame ${subject}`,
        `pon un recordatorio ${when} para ${subject}`,
      ),
  };
}

function french(pick: Pick): Speaker {
  const { weekday, month, and } = NAMES.fr;
  const nth = (date: number): string => (date === 1 ? '1er' : String(date));
  const date = (d: MonthDay): string => `${nth(d.date)} ${month(d.month)}`;
  const time = (at: Time): string => {
    const [h, m] = split(at);
    const minutes = m ? pad(m) : '';
    if (h === 12) return `à midi ${m || ''}`.trim();
    return `à ${pick(`${h}h${minutes}`, `${h} h ${minutes}`, `${h} heures ${m || ''}`).trim()}${h < 12 ? ' du matin' : ''}`;
  };
  return {
    delay: (n) => (n % 60 || n === 60 ? `dans ${n} minutes` : `dans ${n / 60} heures`),
    times: (times) => and(times.map(time)),
    until: (day) => `jusqu'au ${date(day)}`,
    days(d) {
      if (d.kind === 'ahead') return d.days === 1 ? 'demain' : 'après-demain';
      if (d.kind === 'weekday') return weekday(d.weekday);
      if (d.kind === 'date') return `le ${date(d)}`;
      if (d.kind === 'yearly') return `${pick('chaque année', 'tous les ans')} le ${date(d)}`;
      if (d.kind === 'workdays') return pick('du lundi au vendredi', 'en semaine');
      if (d.kind === 'lastDay') return 'le dernier jour de chaque mois';
      if (d.kind === 'dailyBut') return `tous les jours sauf le ${weekday(d.weekday)}`;
      if (d.kind === 'nextDays') return `chaque jour pendant les ${d.count} prochains jours`;
      if (d.kind === 'weekly')
        return pick(
          `chaque ${and(d.weekdays.map(weekday))}`,
          `tous les ${and(d.weekdays.map((one) => `${weekday(one)}s`))}`,
        );
      if (d.kind === 'monthly') return `${and(d.dates.map((one) => `le ${nth(one)}`))} de chaque mois`;
      if (d.kind !== 'nth') return pick('tous les jours', 'chaque jour');
      return `le ${['premier', 'deuxième', 'troisième', 'quatrième'][d.nth - 1] ?? 'dernier'} ${weekday(d.weekday)} de chaque mois`;
    },
    subject: (n, w, d) =>
      pick(
        ...[
          `prendre ${n} œufs`,
          `cuire le pain à ${n * 25} degrés`,
          `prendre le bus ${n}`,
          `payer le loyer de ${month(d.month)}`,
        ],
        ...[`réserver une table pour ${weekday(w)}`, `décaler la réunion de ${time(n * 30).slice(2)}`],
        ...[`classer la facture du ${date(d)}`, `cuire les œufs ${n} minutes`, `louer la voiture jusqu'au ${date(d)}`],
        ...['renouveler le forfait mensuel', `repasser la chemise du ${weekday(w)}`],
      ),
    request: (subject, when) =>
      pick(
        `rappelle-moi ${when} de ${subject}`,
        `rappelle-moi de ${subject} ${when}`,
        `${when}, rappelle-moi de ${subject}`,
        `crée un rappel ${when} pour ${subject}`,
      ),
  };
}

export const SPEAKERS = { en: english, de: german, es: spanish, fr: french };
