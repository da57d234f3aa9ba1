-- A lesson is about one kind of decision. One of the layer `example` is a request that should select `task`.
create table lessons (
  id uuid primary key,
  layer text not null,
  task text,
  text text not null,
  -- What it said before each edit, oldest first.
  earlier jsonb not null default '[]',
  state text not null default 'active' check (state in ('active', 'disabled', 'retired')),
  origin text not null check (origin in ('review', 'correction', 'user')),
  -- The request that taught it. It is forgotten with that request.
  message_id uuid references messages on delete cascade,
  -- Of an example, so that a start embeds nothing.
  vector bytea,
  vector_model text,
  created_at timestamptz not null default now(),
  -- Only the uses after this can retire it.
  changed_at timestamptz not null default now()
);
create index lessons_by_message on lessons (message_id);

create table lesson_uses (
  lesson_id uuid not null references lessons on delete cascade,
  turn_id uuid not null references turns on delete cascade,
  failed boolean not null,
  at timestamptz not null default clock_timestamp(),
  primary key (lesson_id, turn_id)
);
create index lesson_uses_by_turn on lesson_uses (turn_id);
