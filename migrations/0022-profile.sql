alter table facts
  -- What it is about, which decides its place in the profile. It is in no profile until that is known.
  add column topic text check (topic in ('secret', 'health', 'family', 'constraint', 'other')),
  add column pinned boolean not null default false,
  -- Nobody said which kind it is, so its meaning may make it a preference.
  add column may_be_wish boolean not null default false,
  -- A model has yet to compare it with the earlier facts.
  add column unsettled boolean not null default false,
  -- An earlier fact that it may have made untrue. That one may since have gone.
  add column newer_than uuid,
  -- For a fact of every session, the one that it came from.
  add column shared_from uuid references sessions;
create index facts_unsorted on facts (at) where topic is null and ended_at is null;
create index facts_unsettled on facts (at) where unsettled and ended_at is null;
create index facts_by_rival on facts (newer_than) where newer_than is not null;

update facts set shared_from = (select session_id from messages where id = source_id) where session_id is null;

-- The messages that give a fact which was replaced afterwards. A row counts only while its fact is ended.
create table memory_stale (
  message_id uuid not null references messages on delete cascade,
  fact_id uuid not null references facts on delete cascade,
  primary key (message_id, fact_id)
);
create index memory_stale_by_fact on memory_stale (fact_id);

insert into memory_stale
select m.id, f.id from facts f join messages source on source.id = f.source_id
join messages m on m.conversation_id = source.conversation_id and (m.id = source.id or m.turn_id = source.turn_id)
where f.ended_at is not null;

-- The turns that told of a fact's replacing others, until the user has seen or heard them.
create table memory_notices (
  turn_id uuid primary key references turns on delete cascade,
  fact_id uuid not null
);
