import { type ReactNode, useState } from 'react';
import { Button, Field, Form, Logo, Problem, pastedToken, rich, t } from '#ui/index.ts';

export function LoginPage({ problem, onToken }: { problem?: string; onToken(token: string): void }): ReactNode {
  const [pasted, setPasted] = useState('');
  return (
    <main className="login">
      <Form className="card stack" onSubmit={() => onToken(pastedToken(pasted))}>
        <Logo size={44} />
        <h1>{t('Log in to Sayso')}</h1>
        <p>{rich('Open the link that <code>sayso serve</code> printed, or paste the token.')}</p>
        <Problem>{problem}</Problem>
        <Field
          label={t('Token')}
          type="password"
          hint={t("It is in the file “token” in Sayso's home, unless you set SAYSO_TOKEN.")}
          required
          pattern=".*\S.*"
          value={pasted}
          onValue={setPasted}
        />
        <Button type="submit" className="primary">
          {t('Log in')}
        </Button>
      </Form>
    </main>
  );
}
