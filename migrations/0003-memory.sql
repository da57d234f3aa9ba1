-- A fact names the message that it came from. One with no session belongs to them all.
create table facts (
  id uuid primary key,
  session_id uuid references sessions,
  kind text not null default 'fact' check (kind in ('fact', 'preference')),
  origin text not null default 'asked' check (origin in ('asked', 'drawn', 'edited', 'imported')),
  source_id uuid references messages,
  text text not null,
  digest text not null,
  at timestamptz not null,
  -- When it was replaced.
  ended_at timestamptz,
  replaced_by uuid references facts
);
create unique index facts_current on facts (session_id, digest) nulls not distinct where ended_at is null;
create index facts_standing on facts (at) where kind = 'preference' and ended_at is null;
create index facts_by_source on facts (source_id);
create index facts_by_successor on facts (replaced_by);

-- The people and things that facts are about.
create table entities (
  id uuid primary key,
  session_id uuid references sessions,
  kind text not null check (kind in ('person', 'thing')),
  name text not null,
  -- The name, without regard to case.
  key text not null,
  at timestamptz not null,
  unique nulls not distinct (session_id, key)
);

-- The links that no other row implies.
create table memory_links (
  from_id uuid not null references facts on delete cascade,
  to_id uuid not null references entities on delete cascade,
  type text not null check (type in ('about')),
  primary key (from_id, to_id, type)
);
create index memory_links_by_target on memory_links (to_id);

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
  -- Each of its words once, as `memory_term` numbers them.
  words integer[] not null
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
alter table memory_vectors alter sketches set storage plain, alter vectors set storage plain;
create index memory_vectors_by_model on memory_vectors (model, scope, serial);

-- One session's nodes of one kind.
create function memory_scope(session_id uuid, kind text) returns text language sql immutable as $$
  select kind || '/' || session_id::text
$$;

-- Accents are dropped. Scripts without spaces (Thai, Lao, kana, Han) and Hangul become overlapping pairs of letters.
-- Cyrillic and Greek are lower-cased here because a database in the C locale would not do it.
-- Postgres's Russian configuration stems Cyrillic words as Russian, and ASCII ones as English.
create function memory_words(body text) returns text[] language plpgsql immutable as $$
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
  return tsvector_to_array(to_tsvector('russian', body));
end $$;

-- A word as a number, which is smaller and quicker to index. Each session's messages have numbers of their own, so that
-- other sessions cost a search nothing. Facts share theirs, since a search takes in those that belong to every session.
create function memory_term(scope text, word text) returns integer language sql immutable as $$
  select hashtext(word) # case when starts_with(scope, 'fact/') then 0 else hashtext(scope) end
$$;

create function memory_add(node uuid, scope text, turn uuid, said_at timestamptz, body text, source text = 'fact')
returns void language sql as $$
  with added as (
    insert into memory_nodes (id, scope, source, turn_id, at, words)
    values (node, scope, source, turn, said_at, array(select memory_term(scope, unnest(memory_words(body)))))
    returning position)
  insert into memory_pending select position from added
$$;

-- A message can be found by its words as soon as it is committed. This runs once a statement, for imports.
create function memory_follow_inserts() returns trigger language plpgsql as $$
begin
  with added as (
    insert into memory_nodes (id, scope, source, turn_id, at, words)
    select id, scope, role, turn_id, at, array(select memory_term(scope, unnest(memory_words(text))))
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

-- The nodes that are near the request by words, or are in the period that it names. `terms` are the request's words
-- that occur, and `shares` their shares of all its words, rare and long ones counting most. `size` is about how many
-- nodes the scopes hold. Every step reads a bounded number of rows.
create function memory_matches(
  scopes text[], request text, size integer, period tstzrange, most integer,
  out nodes integer[], out terms integer[], out shares float8[]
) language plpgsql stable
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  probe constant integer := 48;
  newest integer;
  word text;
  term integer;
  hits integer[];
  frequency float8;
  weight float8;
  total float8 := 0;
  weights float8[] := '{}';
  hit_nodes integer[] := '{}';
  hit_weights float8[] := '{}';
  common integer[] := '{}';
  common_weights float8[] := '{}';
begin
  if not exists (select from memory_nodes where scope = any (scopes)) then return; end if;
  newest := (select max(position) from memory_nodes);
  terms := '{}';
  for word in select w from unnest(memory_words(request)) w order by length(w) desc limit 16 loop
    term := memory_term(scopes[1], word);
    hits := array(select position from memory_nodes where words @> array[term] and scope || '' = any (scopes) limit probe);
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
  shares := array(select w / total from unnest(weights) w);
  nodes := array(
    select node from unnest(hit_nodes, hit_weights) hit (node, w) group by node order by sum(w) desc, node desc limit most);

  -- Common words were cut off above. They are narrowed down by one another, the rarest first.
  common := array(select t from unnest(common, common_weights) c (t, w) order by w desc limit 4);
  for together in greatest(1, least(2, cardinality(common))) .. cardinality(common) loop
    hits := array(
      select position from (
        select position, at from memory_nodes where words @> common[:together] and scope || '' = any (scopes) limit probe * 3
      ) matching order by at <@ period is true desc, at desc);
    nodes := nodes || hits[:most / 3];
    exit when cardinality(hits) <= most / 3;
  end loop;

  if period is not null then
    nodes := nodes || array(
      select position from memory_nodes
      where scope = scopes[1] and at >= lower(period) and at < upper(period) order by at desc limit most);
  end if;
end $$;

-- The nodes that still exist, with their vectors and the share of a request's words that each has.
create function memory_candidates(scopes text[], nodes integer[], terms integer[], shares float8[], made_by text)
returns table (id uuid, "position" integer, source text, at timestamptz, coverage float8, words integer, vectors text)
language plpgsql stable set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  return query
    select n.id, n.position, n.source, n.at,
      coalesce((select sum(share) from unnest(terms, shares) t (term, share) where term = any (n.words)), 0),
      cardinality(n.words),
      (select encode(v.vectors, 'base64') from memory_vectors v where v.id = n.id and v.model || '' = made_by)
    from memory_nodes n where n.position = any (nodes) and n.scope || '' = any (scopes);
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
