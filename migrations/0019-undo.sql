-- What one call changed. The row is ledger, and stays. `changes` and `say` are its text, and are erased.
create table undo_records (
  -- Its receipt's, if it has one.
  id uuid primary key,
  position bigint generated always as identity,
  turn_id uuid not null references turns on delete cascade,
  -- Those that are `held` are in `changes`, and `private` ones in the memory of one process.
  state text not null check (state in ('held', 'private', 'unchanged', 'too-large', 'expired', 'erased')),
  changes jsonb check ((changes is null) = (state <> 'held')),
  -- What happened, for a change that has no receipt to say it.
  say text,
  -- The call also did something that no row holds.
  is_partial boolean not null,
  -- The conversation that it took the user to.
  moved_to uuid,
  -- How many migrations had been applied. Images of rows do not outlive a later one.
  migrations integer not null,
  at timestamptz not null
);
create index undo_records_by_turn on undo_records (turn_id);
create index undo_records_kept on undo_records (position) where state in ('held', 'private');
create index undo_records_by_destination on undo_records (moved_to) where moved_to is not null;

-- The records that are undone. Its rows are noted like any others, so undoing an undo takes its marks away.
create table undo_marks (id uuid primary key references undo_records on delete cascade);

create index receipts_changing on receipts (started_at) where effect = 'change';

-- The trigger of every table that a feature declares. The images gather in settings of the transaction, which reach no
-- file, so that a private turn's leave no trace. They are in pages, because adding to a setting copies it.
create function undo_note() returns trigger language plpgsql set timezone = 'UTC' as $$
declare
  used bigint := current_setting('sayso.undo_used');
  page text := 'sayso.undo_page_' || used / 8192;
  note text;
begin
  if used > current_setting('sayso.undo_room')::bigint then return null; end if;
  note := ',' || jsonb_build_object('table', tg_table_name, 'before', to_jsonb(old), 'after', to_jsonb(new))::text;
  perform set_config(page, concat(current_setting(page, true), note), true);
  perform set_config('sayso.undo_used', (used + octet_length(note))::text, true);
  return null;
end $$;

-- Ends the noting. The notes are null if there was no room for them.
create function undo_take_notes() returns jsonb language plpgsql as $$
declare
  used bigint := current_setting('sayso.undo_used');
  room bigint := current_setting('sayso.undo_room');
  pages text[] := array(select 'sayso.undo_page_' || n from generate_series(0, least(used, room) / 8192) n);
  notes text := (select string_agg(current_setting(page, true), '' order by n) from unnest(pages) with ordinality p (page, n));
begin
  perform set_config(name, '', true) from unnest(pages || 'sayso.undo_used'::text) name;
  return case when used <= room then concat('[', substr(notes, 2), ']')::jsonb end;
end $$;

create function undo_watch(tables text[]) returns void language plpgsql as $$
declare
  name text;
begin
  perform pg_advisory_xact_lock(hashtext('undo_watch'));
  foreach name in array tables loop
    if undo_key(name) = '{}' then raise 'The table % needs a primary key to take part in undo.', name; end if;
    continue when exists (select from pg_trigger where tgrelid = quote_ident(name)::regclass and tgname = 'undo_notes');
    execute format($sql$
      create trigger undo_notes after insert or update or delete on %I for each row
      when (current_setting('sayso.undo_used', true) <> '') execute function undo_note()$sql$, name);
  end loop;
end $$;

create function undo_key(name text) returns text[] language sql stable as $$
  select array(
    select attname::text from pg_index join pg_attribute on attrelid = indrelid and attnum = any (indkey)
    where indrelid = quote_ident(name)::regclass and indisprimary order by attnum)
$$;

-- A row as the trigger would note it.
create function undo_image(anyelement) returns jsonb language sql stable set timezone = 'UTC' as 'select to_jsonb($1)';

-- Runs a write of images that returns the place of each one that it wrote. If a constraint refuses it, it wrote none.
create function undo_attempt(statement text, images jsonb) returns jsonb language plpgsql as $$
declare
  places jsonb;
begin
  execute format('with written as (%s) select coalesce(jsonb_agg(place), ''[]'') from written', statement)
  into places using images;
  return places;
exception when integrity_constraint_violation then
  return '[]';
end $$;
