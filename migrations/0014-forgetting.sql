-- What else holds something that was forgotten, and goes if the user agrees. It names rows, and has none of their text.
create table memory_offers (
  id uuid primary key,
  session_id uuid references sessions,
  -- The turn whose reply asked.
  turn_id uuid references turns,
  marks jsonb not null,
  at timestamptz not null default now()
);

-- Each act of forgetting, as ids and digests, so that it can be done again in a backup that was made before it.
create table memory_forgettings (id uuid primary key, record jsonb not null, at timestamptz not null default now());

-- Of what was forgotten before this table existed, the tombstones are all that is known.
insert into memory_forgettings (id, record)
select gen_random_uuid(), jsonb_build_object('sessionId', session_id, 'digests', jsonb_agg(digest))
from memory_tombstones group by session_id;

-- Its bytes may still be in a large table, or on a server in any.
insert into memory_erasures overriding user value select 0 where exists (select from memory_tombstones);
