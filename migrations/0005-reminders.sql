-- Reminders and routines belong to the whole home. A row lasts until its last occurrence is delivered.
create table reminders (
  id uuid primary key,
  position bigint generated always as identity,
  conversation_id uuid not null references conversations,
  -- What to be reminded of, or a routine's request.
  text text not null,
  time_zone text not null,
  repeat jsonb,
  due_at timestamptz not null,
  -- Names the next firing. It is replaced with due_at, so a job for an earlier one finds nothing to do.
  occurrence uuid not null unique,
  -- Whether pg-boss has a job for this occurrence.
  queued boolean not null,
  -- Set for a routine: its task, its tools, and whether the user had to approve them.
  plan jsonb
);

-- What fired. The id is the occurrence's, and also that of the turn which holds it in the conversation.
create table deliveries (
  id uuid primary key,
  kind text not null check (kind in ('reminder', 'routine', 'timer')),
  conversation_id uuid not null references conversations,
  text text not null,
  time_zone text not null,
  plan jsonb,
  due_at timestamptz not null,
  at timestamptz not null,
  -- Null while a routine is running.
  announcement text,
  seen boolean not null,
  -- Whether the webhook has yet to get it.
  to_post boolean not null
);
create index deliveries_by_time on deliveries (at);
