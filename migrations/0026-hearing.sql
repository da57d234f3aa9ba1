-- Names that the user spelled out after Sayso had misheard them.
create table corrected_names (
  -- The name, without regard to case.
  key text primary key,
  name text not null,
  -- The words that it replaced in the transcript.
  heard_as text not null,
  turn_id uuid not null references turns on delete cascade,
  at timestamptz not null default now()
);
create index corrected_names_by_turn on corrected_names (turn_id);

-- The languages of the latest turns are read whenever someone begins to speak.
create index turns_by_time on turns (created_at);
