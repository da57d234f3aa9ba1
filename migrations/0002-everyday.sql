-- Timers and lists belong to the whole home, not to a session.

-- A timer rings from its deadline until its row is deleted.
create table timers (
  id uuid primary key,
  position bigint generated always as identity,
  conversation_id uuid not null references conversations,
  name text,
  -- The length that it was set to, which names it when it has no name.
  seconds integer not null,
  ends_at timestamptz,
  -- What was left when it was paused.
  paused_ms integer,
  check ((ends_at is null) <> (paused_ms is null))
);

create table lists (
  id uuid primary key,
  name text not null unique
);

create table list_items (
  id uuid primary key,
  position bigint generated always as identity,
  list_id uuid not null references lists on delete cascade,
  text text not null
);
create index list_items_by_list on list_items (list_id, position);
