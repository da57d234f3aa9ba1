-- A row outlives its Store, so that kept data has an owner and no revision number is used twice.
create table stores (
  name text primary key,
  numbered integer not null default 0,
  latest integer,
  -- The activated revision. Only it has authority.
  revision integer,
  -- Those that were activated before it. A rollback takes the last.
  earlier integer[] not null default '{}',
  activations integer not null default 0,
  starts_up boolean not null default false,
  parameters json not null default '{}',
  holds_sessions boolean not null default false,
  -- How many migrations the data has had.
  version integer not null default 0,
  -- Of the code of each, as it last ran.
  migration_digests text[] not null default '{}',
  -- The versions whose rows are kept. A rollback returns to an earlier one, and so shelves the later ones.
  kept integer[] not null default '{0}',
  -- The revision that was rolled back across a migration. Until the next write, it needs no migrating again.
  shelved integer,
  -- Grows with every write and activation. A call commits only if it has not grown since the call's first read.
  stamp bigint not null default 0,
  bytes bigint not null default 0 constraint store_quota check (bytes <= 50000000)
);
create unique index one_store_holds_sessions on stores (holds_sessions) where holds_sessions;

create table store_data (
  store text not null references stores,
  -- Minus N holds version N as its migration left it.
  version integer not null,
  key text collate "C" not null,
  value text not null,
  primary key (store, version, key)
);

-- The receipt of a test that passed, with exactly what was tested.
create table store_tests (
  id uuid primary key,
  position bigint generated always as identity,
  store text not null,
  based_on integer,
  digest text not null,
  origin text,
  outline json not null,
  program json not null,
  panel text,
  files json not null
);

create table store_revisions (
  store text not null references stores,
  revision integer not null,
  test_id uuid not null,
  digest text not null,
  origin text,
  outline json not null,
  program json not null,
  panel text,
  files json not null,
  created_at timestamptz not null default now(),
  primary key (store, revision)
);

create table store_panels (store text primary key, position integer not null, size text not null);
