-- Messages that may hold a fact which only a language model can read.
create table memory_unread (message_id uuid primary key references messages on delete cascade);

-- All that stays of a forgotten statement. One with no session holds in them all.
create table memory_tombstones (
  session_id uuid references sessions,
  digest text not null,
  unique nulls not distinct (digest, session_id)
);

-- Erasures whose old bytes may still be in the database's files.
create table memory_erasures (id bigint generated always as identity primary key);

-- A turn that asks to forget something has yet to store its receipt, its trace and its reply, and any of them may
-- repeat the thing. They are blanked as they arrive, so that no crash can leave them behind. `reply` is made by code.
create table memory_erased_turns (turn_id uuid primary key references turns, reply text not null);

create function memory_blank_message() returns trigger language plpgsql as $$
begin
  new.text := coalesce((select reply from memory_erased_turns where turn_id = new.turn_id), new.text);
  return new;
end $$;
create trigger memory_blanks before insert on messages
for each row when (new.turn_id is not null and new.role = 'assistant') execute function memory_blank_message();

create function memory_blank_trace() returns trigger language plpgsql as $$
begin
  if exists (select from memory_erased_turns where turn_id = new.turn_id) then
    new.trace := 'null';
    new.error := null;
  end if;
  return new;
end $$;
create trigger memory_blanks before insert on traces for each row execute function memory_blank_trace();

create function memory_blank_step() returns trigger language plpgsql as $$
begin
  if exists (select from memory_erased_turns where turn_id = (select turn_id from attempts where id = new.attempt_id)) then
    new.step := new.step || '{"text": ""}';
  end if;
  return new;
end $$;
create trigger memory_blanks before insert on steps for each row execute function memory_blank_step();

-- After the statement, because the same one writes the receipt that names the turn.
create function memory_blank_receipt() returns trigger language plpgsql as $$
declare
  kept text := (
    select reply from memory_erased_turns where turn_id = (select turn_id from receipts where id = new.receipt_id));
begin
  if kept is not null then
    update receipt_texts set arguments = '{}', data = null, say = case when say = kept then say end
    where receipt_id = new.receipt_id;
  end if;
  return null;
end $$;
create trigger memory_blanks after insert or update on receipt_texts
for each row when (pg_trigger_depth() = 0) execute function memory_blank_receipt();

-- The graph is a view of rows where they already are, so it holds no copy of any text.
-- Task revisions, instructions and checkpoints have no uuid of their own, and get one from what names them.
create view graph_instructions as
  select md5('instruction/' || i.name || '/' || body)::uuid as id, md5(r.name || '/' || revision)::uuid as task_id,
    i.name || ': ' || body as text, created_at
  from task_revisions r,
    jsonb_array_elements_text(definition -> 'instructions') with ordinality i (name, number),
    lateral (select coalesce(definition -> 'instructionTexts' ->> (number::integer - 1), '') as body) b;

create view graph_nodes (id, kind, session_id, text, at) as
  select id, kind, session_id, text, at from facts
  union all select id, kind, session_id, name, at from entities
  union all select id, 'message', session_id, text, at from messages
  union all select id, 'conversation', session_id, coalesce(title, ''), created_at from conversations
  union all select md5(name || '/' || revision)::uuid, 'task', null, name || ', revision ' || revision, created_at
    from task_revisions
  union all select id, 'instruction', null, text, min(created_at) from graph_instructions group by id, text
  union all select md5(digest)::uuid, 'checkpoint', null, name, created_at from checkpoints
  union all select r.id, 'receipt', c.session_id, r.tool || ': ' || coalesce(x.say, r.status), r.started_at
    from receipts r join turns t on t.id = r.turn_id join conversations c on c.id = t.conversation_id
    left join receipt_texts x on x.receipt_id = r.id;

-- A request's message has the id of its turn.
create view graph_links (from_id, type, to_id) as
  select from_id, type, to_id from memory_links
  union all select id, 'source', source_id from facts where source_id is not null
  union all select replaced_by, 'replaces', id from facts where replaced_by is not null
  union all select id, 'in', conversation_id from messages
  union all select id, 'answers', turn_id from messages where role = 'assistant' and turn_id is not null
  union all select turn_id, 'ran', md5(task || '/' || revision)::uuid from attempts
  union all select task_id, 'follows', id from graph_instructions
  union all select md5(name || '/' || max(revision))::uuid, 'starts-from', md5(l.digest)::uuid
    from checkpoint_links l join task_revisions on name = task group by name, l.digest
  union all select id, 'for', turn_id from receipts;
