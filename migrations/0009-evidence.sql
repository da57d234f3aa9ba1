-- The body is text, not jsonb, so that it comes back as the bytes that its digest covers.
create table evidence_results (
  id uuid primary key,
  roots text[] not null,
  body text not null,
  digest text not null,
  stored_at timestamptz not null default now()
);
create index evidence_results_by_age on evidence_results (stored_at);

create table evidence_queries (
  -- The digest of the roots and the text: a query that is recorded again replaces its earlier record.
  key text primary key,
  roots text[] not null,
  text text not null,
  files jsonb not null,
  recorded_at timestamptz not null default now()
);
