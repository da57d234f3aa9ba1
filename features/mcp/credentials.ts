import type {
  OAuthAuthorizationServerInformation,
  OAuthClientInformation,
  OAuthClientProvider,
  OAuthTokens,
} from '@ai-sdk/mcp';
import type { Remote } from './entry.ts';

/** What a login leaves. It is for the server at `url`, and goes to no other. */
export interface Credentials {
  url: string;
  redirectUrl: string;
  client?: OAuthClientInformation;
  authorizationServer?: OAuthAuthorizationServerInformation;
  tokens?: OAuthTokens;
}

export function secretsIn(credentials?: Credentials): string[] {
  const { tokens, client } = credentials ?? {};
  return [tokens?.access_token, tokens?.refresh_token, tokens?.id_token, client?.client_secret].filter(
    (secret): secret is string => Boolean(secret),
  );
}

/** Keeps `credentials` up to date, and calls `onTokens` whenever their tokens change. */
export function oauthProvider(options: {
  link: Remote;
  credentials: Credentials;
  onTokens(): void;
  onAuthorize?(url: URL): void;
  state?: string;
}): OAuthClientProvider {
  const { link, credentials, onTokens, state } = options;
  const { clientId, clientSecret, issuer, scope } = link.oauth;
  let verifier = '';
  function setTokens(tokens?: OAuthTokens): void {
    credentials.tokens = tokens;
    onTokens();
  }
  return {
    redirectUrl: credentials.redirectUrl,
    clientMetadata: {
      client_name: 'Sayso',
      redirect_uris: [credentials.redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
      scope,
    },
    clientInformation: () =>
      clientId ? { client_id: clientId, client_secret: clientSecret, issuer } : credentials.client,
    saveClientInformation(client) {
      credentials.client = client;
    },
    authorizationServerInformation: () => credentials.authorizationServer,
    saveAuthorizationServerInformation(information) {
      credentials.authorizationServer = information;
    },
    tokens: () => credentials.tokens,
    saveTokens: setTokens,
    invalidateCredentials(what) {
      if (what === 'tokens' || what === 'all') setTokens(undefined);
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(made) {
      verifier = made;
    },
    state: () => state ?? '',
    redirectToAuthorization: (url) => options.onAuthorize?.(url),
  };
}
