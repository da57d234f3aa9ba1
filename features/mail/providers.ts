export interface Provider {
  name: string;
  domains: RegExp;
  imap: string;
  smtp: string;
  /** Where an app password is made, if the usual password is not taken. */
  appPasswords?: string;
  /** It takes no password of any kind. */
  onlyOAuth?: true;
  /** Its IMAP server may want only the part of the address before the @. */
  shortUser?: true;
}

const COUNTRY = String.raw`(?:com|(?:co\.|com\.)?[a-z]{2})`;

const PROVIDERS: Provider[] = [
  {
    name: 'Gmail',
    domains: /^(?:gmail|googlemail)\.com$/,
    imap: 'imap.gmail.com',
    smtp: 'smtp.gmail.com',
    appPasswords: 'myaccount.google.com/apppasswords',
  },
  {
    name: 'iCloud',
    domains: /^(?:icloud|me|mac)\.com$/,
    imap: 'imap.mail.me.com',
    smtp: 'smtp.mail.me.com:587',
    appPasswords: 'account.apple.com',
    shortUser: true,
  },
  {
    name: 'Fastmail',
    domains: /^fastmail\.(?:com|fm)$/,
    imap: 'imap.fastmail.com',
    smtp: 'smtp.fastmail.com',
    appPasswords: 'app.fastmail.com',
  },
  {
    name: 'Yahoo',
    domains: /^(?:yahoo\.(?:com|ca|de|es|fr|it|co\.uk|com\.au)|ymail\.com)$/,
    imap: 'imap.mail.yahoo.com',
    smtp: 'smtp.mail.yahoo.com',
    appPasswords: 'login.yahoo.com',
  },
  { name: 'GMX', domains: /^gmx\.(?:net|de|at|ch)$/, imap: 'imap.gmx.net', smtp: 'mail.gmx.net' },
  { name: 'Posteo', domains: /^posteo\.(?:de|net|org)$/, imap: 'posteo.de', smtp: 'posteo.de' },
  {
    name: 'Outlook',
    domains: new RegExp(String.raw`^(?:outlook|hotmail|live|msn)\.${COUNTRY}$`),
    imap: 'outlook.office365.com',
    smtp: 'smtp-mail.outlook.com:587',
    onlyOAuth: true,
  },
];

/** By its IMAP server if that is given, since a provider also hosts other domains. */
export function providerOf(address: string, imapHost?: string): Provider | undefined {
  const domain = address.slice(address.lastIndexOf('@') + 1).toLowerCase();
  return PROVIDERS.find(({ domains, imap }) => (imapHost ? imap === imapHost : domains.test(domain)));
}
