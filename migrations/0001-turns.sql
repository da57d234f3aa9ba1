-- The ledger (turns, attempts, receipts) holds ids, fingerprints and outcomes.
-- Text is in rows of its own (messages, traces, steps, receipt_texts), so that it can be erased without the ledger.

create extension if not exists vector;

create table sessions (
  id uuid primary key,
  name text not null unique,
  created_at timestamptz not null default now()
);

create table conversations (
  id uuid primary key,
  session_id uuid not null references sessions,
  title text,
  -- None of its text is stored.
  private boolean not null default false,
  -- The sequence number of the newest turn.
  head integer not null default 0,
  created_at timestamptz not null default now(),
  active_at timestamptz not null default now()
);
create index conversations_by_session on conversations (session_id, active_at desc);
create index conversations_by_activity on conversations (active_at desc);

create table task_revisions (
  name text not null,
  revision integer not null,
  digest text not null,
  definition jsonb not null,
  created_at timestamptz not null default now(),
  primary key (name, revision)
);

-- The hosts on a Postgres server. One that has not been seen for a while loses its turns to the others.
create table hosts (
  id uuid primary key,
  seen_at timestamptz not null
);

create table turns (
  id uuid primary key,
  conversation_id uuid not null references conversations,
  seq integer not null,
  state text not null,
  lease_epoch integer not null default 1,
  host_id uuid not null,
  -- How it was asked for, without its words, so that another process can go on with it.
  options jsonb not null default '{}',
  -- Set by a host that was asked to cancel another's turn.
  cancelling boolean not null default false,
  -- Set on a turn that answers a question: the turn whose request it goes on with.
  continues uuid references turns,
  task text,
  model_calls integer not null default 0,
  error_code text,
  timings jsonb not null default '{}',
  created_at timestamptz not null default now(),
  ended_at timestamptz,
  unique (conversation_id, seq)
);
create index turns_unfinished on turns (conversation_id, seq) where ended_at is null;
create index turns_continuing on turns (continues) where continues is not null;

create table messages (
  id uuid primary key,
  position bigint generated always as identity unique,
  session_id uuid not null references sessions,
  conversation_id uuid not null references conversations,
  turn_id uuid references turns,
  role text not null check (role in ('user', 'assistant')),
  text text not null,
  -- Set when a spoken reply was interrupted: how many of its characters the user heard.
  heard integer,
  -- It repeats outside text, so a turn that reads it has read outside text.
  outside boolean not null default false,
  at timestamptz not null default now()
);
create index messages_by_conversation on messages (conversation_id, position);
create index messages_by_turn on messages (turn_id);

create table traces (
  turn_id uuid primary key references turns,
  error text,
  trace jsonb not null
);

create table attempts (
  id uuid primary key,
  turn_id uuid not null references turns,
  number integer not null,
  task text not null,
  revision integer not null,
  created_at timestamptz not null default now(),
  foreign key (task, revision) references task_revisions,
  unique (turn_id, number)
);

create table steps (
  attempt_id uuid not null references attempts,
  number integer not null,
  step jsonb not null,
  primary key (attempt_id, number)
);

create table receipts (
  id uuid primary key,
  position bigint generated always as identity,
  turn_id uuid not null references turns,
  attempt_id uuid not null references attempts,
  tool text not null,
  effect text not null check (effect in ('read', 'change')),
  -- A digest of the tool and its canonical arguments.
  fingerprint text not null,
  status text not null,
  -- Its result is outside text.
  outside boolean not null default false,
  allowed_by text not null,
  -- For a call that awaits approval.
  expires_at timestamptz,
  -- How the user answered about it, when it awaited approval or was uncertain.
  answered_by text,
  started_at timestamptz not null default now(),
  ended_at timestamptz
);
create index receipts_by_turn on receipts (turn_id, position);
create index receipts_unsettled on receipts (fingerprint)
where status in ('started', 'uncertain', 'awaiting-approval') and answered_by is null;

create table receipt_texts (
  receipt_id uuid primary key references receipts,
  arguments jsonb not null,
  say text,
  data jsonb
);

-- Tools that the user has allowed for good.
create table permissions (
  tool text primary key,
  granted_at timestamptz not null default now()
);
