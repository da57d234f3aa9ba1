-- A fact's text is erasable. What stays of a forgotten one is its digest, as a tombstone.
create table facts (
  id uuid primary key,
  session_id uuid not null references sessions,
  turn_id uuid not null references turns,
  text text,
  digest text not null,
  at timestamptz not null,
  -- When it was replaced or forgotten.
  ended_at timestamptz,
  replaced_by uuid references facts
);
create unique index facts_current on facts (session_id, digest) where ended_at is null;

-- What an imported message or conversation was called where it came from.
alter table messages add column external_id text;
alter table conversations add column external_id text;

-- Whatever can be recalled, under the id of its message or fact. Deleting a node makes that thing unrecallable.
create table memory_nodes (
  id uuid primary key,
  -- A text that is changed gets a new one.
  position integer generated always as identity unique,
  scope text not null,
  source text not null check (source in ('fact', 'user', 'assistant')),
  turn_id uuid,
  at timestamptz not null,
  words tsvector not null
);
create index memory_nodes_by_time on memory_nodes (scope, at);
-- New words gather in a list that is merged in bulk, which makes imports quick. Learning empties the list.
create index memory_nodes_by_word on memory_nodes using gin (words);

-- The nodes that wait for their vectors.
create table memory_pending (position integer primary key);

-- Apart from the node, so that storing vectors does not index its words again.
create table memory_vectors (
  id uuid primary key references memory_nodes on delete cascade,
  -- Rises in the order of commits, so that a host can read just the sketches that are new to it.
  serial bigint generated always as identity,
  scope text not null,
  model text not null,
  -- One vector and one sketch for each passage of the text, as recall/passage-vectors.ts packs them.
  sketches bytea not null,
  vectors bytea not null
);
alter table memory_vectors alter sketches set storage plain, alter vectors set storage external;
create index memory_vectors_by_model on memory_vectors (model, scope, serial);

-- One session's nodes of one kind. It is also a word of each node, so the word index alone confines a search.
create function memory_scope(session_id uuid, kind text) returns text language sql immutable as $$
  select kind || '/' || session_id::text
$$;

-- Accents are dropped. Scripts without spaces (Thai, Lao, kana, Han) and Hangul become overlapping pairs of letters.
-- Cyrillic and Greek are lower-cased here because a database in the C locale would not do it.
-- Postgres's Russian configuration stems Cyrillic words as Russian, and ASCII ones as English.
create function memory_words(body text) returns tsvector language plpgsql immutable as $$
begin
  body := left(body, 20000);
  if octet_length(body) > length(body) then
    -- Punctuation and emoji, which that locale takes for letters.
    body := regexp_replace(replace(body, '’', $q$'$q$),
      '[\u00a0-\u00bf\u060c\u061f\u0964\u2000-\u2bff\u3000-\u303f\ufe0f\U0001f000-\U0001faff]', ' ', 'g');
  end if;
  if octet_length(body) > length(body) then
    body := normalize(regexp_replace(normalize(body, nfkd), '[\u0300-\u0305\u0307-\u036f]|(?<![иИ])\u0306', '', 'g'), nfc);
    if body ~ '[ÆØŁ\u0370-\u04ff]' then
      body := translate(body, 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩςÆØŁ',
                              'абвгдежзийклмнопрстуфхцчшщъыьэюяієαβγδεζηθικλμνξοπρστυφχψωσæøł');
    end if;
    body := regexp_replace(body, '([\u0e01-\u0edf\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]+)', ' \1 ', 'g');
    body := regexp_replace(body, '([\u0e01-\u0edf\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3])', '\1 \1', 'g');
  end if;
  return strip(to_tsvector('russian', body));
end $$;

create function memory_term(word text) returns tsquery language sql stable as $$
  select array_to_tsvector(array[word])::text::tsquery
$$;

create function memory_add(node uuid, scope text, turn uuid, said_at timestamptz, body text, source text = 'fact')
returns void language sql as $$
  with added as (
    insert into memory_nodes (id, scope, source, turn_id, at, words)
    values (node, scope, source, turn, said_at, memory_words(body) || array_to_tsvector(array[scope]))
    returning position)
  insert into memory_pending select position from added
$$;

-- A message can be found by its words as soon as it is committed. This runs once a statement, for imports.
create function memory_follow_inserts() returns trigger language plpgsql as $$
begin
  with added as (
    insert into memory_nodes (id, scope, source, turn_id, at, words)
    select id, scope, role, turn_id, at, memory_words(text) || array_to_tsvector(array[scope])
    from inserted, memory_scope(session_id, 'message') scope where text <> ''
    returning position)
  insert into memory_pending select position from added;
  return null;
end $$;
create trigger memory_follows_inserts after insert on messages referencing new table as inserted
for each statement execute function memory_follow_inserts();

create function memory_follow_change() returns trigger language plpgsql as $$
begin
  delete from memory_nodes where id = old.id;
  if found and tg_op = 'UPDATE' and new.text <> '' then
    perform memory_add(new.id, memory_scope(new.session_id, 'message'), new.turn_id, new.at, new.text, new.role);
  end if;
  return null;
end $$;
create trigger memory_follows_changes after delete or update of text, session_id on messages
for each row execute function memory_follow_change();

perform memory_add(id, memory_scope(session_id, 'message'), turn_id, at, text, role) from messages where text <> '';

-- The embedded database gathers no statistics, so the functions below leave the planner one way to run each query.

-- The newest nodes that wait, but for those in hand. A node that is gone has no text.
create function memory_waiting(in_hand integer[], most integer)
returns table ("position" integer, source text, at timestamptz, text text) language plpgsql stable
set enable_seqscan = off set enable_sort = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  return query
    select p.position, n.source, n.at, left(case n.source
      when 'fact' then (select f.text from facts f where f.id = n.id)
      else (select m.text from messages m where m.id = n.id) end, 20000)
    from memory_pending p left join lateral (select * from memory_nodes n where n.position = p.position offset 0) n on true
    where p.position <> all (in_hand) order by p.position desc limit most;
end $$;

-- What was forgotten in the meantime gets no vectors. What is being forgotten is not waited for, and stays pending.
create function memory_store_vectors(made_by text, batch json) returns void language plpgsql
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  made record;
  node record;
begin
  perform pg_advisory_xact_lock(hashtext('memory_vectors'));
  for made in select * from json_to_recordset(batch) as _ (position integer, sketches text, vectors text) loop
    select id, scope into node from memory_nodes where position = made.position for key share skip locked;
    if found then
      insert into memory_vectors (id, scope, model, sketches, vectors)
      values (node.id, node.scope, made_by, decode(made.sketches, 'base64'), decode(made.vectors, 'base64'))
      on conflict do nothing;
    else
      continue when exists (select from memory_nodes where position = made.position);
    end if;
    delete from memory_pending where position = made.position;
  end loop;
end $$;

-- Puts some of the nodes whose vectors are another model's back to wait, and says whether there were any.
create function memory_retire_vectors(kept_model text, most integer) returns boolean language plpgsql
set enable_seqscan = off set enable_sort = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
  -- Two ranges, because an index cannot serve "not equal".
  ids uuid[] := array(
    (select id from memory_vectors where model < kept_model order by model limit most)
    union all (select id from memory_vectors where model > kept_model order by model limit most));
begin
  delete from memory_vectors where id = any (ids);
  insert into memory_pending select position from memory_nodes where id = any (ids) on conflict do nothing;
  return ids <> '{}';
end $$;

create function memory_sketches(made_by text, wanted text, after bigint, most integer)
returns table (last bigint, nodes bigint, sketches text) language plpgsql stable
set enable_seqscan = off set enable_sort = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  return query
    select max(serial), count(*), encode(string_agg(page.sketches, ''), 'base64') from (
      select v.serial, v.sketches from memory_vectors v
      where v.model = made_by and v.scope = wanted and v.serial > after order by v.serial limit most
    ) page;
end $$;

-- The `nearest` nodes, and those that are near the request by words or are in the period that it names, with their
-- vectors. `coverage` is the share of the request's words that a node has, rare and long words counting most.
-- `size` is about how many nodes the scopes hold. Every step reads a bounded number of rows.
create function memory_candidates(
  scopes text[], request text, nearest integer[], made_by text, size integer, period tstzrange, most integer
) returns table (
  id uuid, "position" integer, source text, at timestamptz, coverage float8, words integer, vectors text
) language plpgsql stable
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
  probe constant integer := 64;
  within tsquery := (select string_agg(memory_term(scope)::text, ' | ') from unnest(scopes) scope);
  newest integer := (select max(n.position) from memory_nodes n);
  word text;
  term tsquery;
  hits integer[];
  frequency float8;
  weight float8;
  total float8 := 0;
  terms tsquery[] := '{}';
  weights float8[] := '{}';
  hit_nodes integer[] := '{}';
  hit_weights float8[] := '{}';
  common tsquery[] := '{}';
  common_weights float8[] := '{}';
  together tsquery;
  candidates integer[] := nearest;
begin
  if not exists (select from memory_nodes n where n.scope = any (scopes)) then return; end if;
  for word in select w from unnest(tsvector_to_array(memory_words(request))) w order by length(w) desc limit 24 loop
    term := memory_term(word);
    hits := array(select n.position from memory_nodes n where n.words @@ (term && within) limit probe);
    -- Hits come oldest first, so how far apart they lie tells how many more there are.
    frequency := case when cardinality(hits) < probe then cardinality(hits)
      else greatest(probe, least(size / 2, probe * (newest - hits[1] + 1.0) / (abs(hits[probe] - hits[1]) + 1))) end;
    weight := ln(1 + size / (frequency + 1))
      * least(1, case when word ~ '^[a-z]+$' then (length(word) - 0.9) / 3 else octet_length(word) / 6.0 + 0.3 end);
    total := total + weight;
    continue when hits = '{}';
    terms := terms || term;
    weights := weights || weight;
    hit_nodes := hit_nodes || hits;
    hit_weights := hit_weights || array_fill(weight, array[cardinality(hits)]);
    continue when cardinality(hits) < probe;
    common := common || term;
    common_weights := common_weights || weight;
  end loop;
  candidates := candidates
    || array(select node from unnest(hit_nodes, hit_weights) hit (node, w) group by node order by sum(w) desc, node desc limit most);

  -- Common words were cut off above. They are narrowed down by one another, the rarest first.
  for term in select q from unnest(common, common_weights) t (q, w) order by w desc limit 4 loop
    together := coalesce(together, within) && term;
    continue when together = (within && term) and cardinality(common) > 1;
    hits := array(
      select found.position from (
        select n.position, n.at from memory_nodes n where n.words @@ together limit probe * 3
      ) found order by found.at <@ period is true desc, found.at desc);
    candidates := candidates || hits[:most / 2];
    exit when cardinality(hits) <= most / 2;
  end loop;

  if period is not null then
    candidates := candidates || array(
      select n.position from memory_nodes n
      where n.scope = scopes[1] and n.at >= lower(period) and n.at < upper(period) order by n.at desc limit most);
  end if;

  return query
    select n.id, n.position, n.source, n.at,
      coalesce((select sum(w) / total from unnest(terms, weights) t (q, w) where n.words @@ q), 0), length(n.words),
      (select encode(v.vectors, 'base64') from memory_vectors v where v.id = n.id and v.model || '' = made_by)
    from memory_nodes n where n.position = any (candidates) and n.scope || '' = any (scopes);
end $$;

-- The nodes' texts, and those of their neighbours, which name the node that they were reached from: the replies to
-- `asking`, and the facts about the same people and things as `sharing`.
create function memory_texts(scopes text[], nodes uuid[], asking uuid[], sharing uuid[]) returns table (
  id uuid, via uuid, source text, at timestamptz, text text, external_id text, outside boolean, opens boolean,
  superseded boolean
) language plpgsql stable
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
set plan_cache_mode = force_generic_plan as $$
begin
  return query
    select n.id, wanted.via, n.source, n.at, left(coalesce(m.text, f.text), 20000), m.external_id,
      m.outside is true,
      m.position = (select min(o.position) from messages o where o.conversation_id = m.conversation_id) is true,
      (select bool_and(s.ended_at is not null) from facts s where s.source_id = n.id) is true
    from (
      select unnest(nodes) as id, null::uuid as via
      union all
      select (
        select r.id from messages r where r.conversation_id = a.conversation_id and r.position > a.position
        order by r.position limit 1), a.id
      from messages a where a.id = any (asking)
      union all
      select other.from_id, l.from_id from memory_links l, lateral (
        select o.from_id from memory_links o where o.to_id = l.to_id and o.from_id <> l.from_id limit 8) other
      where l.from_id = any (sharing)
    ) wanted
    cross join lateral (select * from memory_nodes n where n.id = wanted.id offset 0) n
    left join lateral (select * from messages m where m.id = n.id offset 0) m on true
    left join lateral (select * from facts f where f.id = n.id offset 0) f on true
    where n.scope = any (scopes) and coalesce(m.text, f.text) is not null;
end $$;
