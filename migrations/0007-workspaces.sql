create table folders (
  id uuid primary key,
  name text not null,
  path text not null unique,
  validator text,
  created_at timestamptz not null default now()
);
create unique index folders_by_name on folders (lower(name));

-- File contents by SHA-256. They are here, not in a home, so that every host of this database has them.
create table blobs (
  digest text primary key,
  bytes bytea not null,
  -- One that nothing names is kept for a while after this, because a row may be about to name it.
  needed_at timestamptz not null default now()
);

-- A row is enough to make its workspace again: the folder, then the seed, then the work.
create table workspaces (
  id uuid primary key,
  conversation_id uuid references conversations on delete set null,
  task text not null,
  configuration text not null,
  folder_id uuid references folders on delete cascade,
  -- The host whose copy is the current one.
  host_id uuid not null,
  seed jsonb not null,
  work jsonb not null default '[]',
  work_digest text,
  -- The `work_digest` that was last applied, kept or given up.
  released_digest text,
  -- False while its host's disk may hold something that this row does not.
  saved boolean not null default false,
  -- No later request continues in it.
  retired boolean not null default false,
  used_at timestamptz not null default now()
);
create index workspaces_by_conversation on workspaces (conversation_id, used_at desc);

create table checkpoints (
  digest text primary key,
  name text not null,
  files jsonb not null,
  file_count integer not null,
  bytes integer not null,
  created_at timestamptz not null default now()
);

create table checkpoint_links (
  task text primary key,
  digest text not null references checkpoints on delete cascade
);

create table proposals (
  digest text primary key,
  folder_id uuid not null references folders on delete cascade,
  workspace_id uuid references workspaces on delete set null,
  work_digest text,
  conversation_id uuid references conversations on delete set null,
  summary text not null,
  changes jsonb not null,
  state text not null,
  problem text,
  -- The write to the folder that is under way, or that has still to be rolled back or tidied up.
  operation jsonb,
  -- What undoing it needs besides the contents.
  footprint jsonb,
  updated_at timestamptz not null default now()
);
create unique index proposals_one_write_a_folder on proposals (folder_id) where operation is not null;
create index proposals_by_time on proposals (updated_at desc);
create index proposals_by_workspace on proposals (workspace_id);
