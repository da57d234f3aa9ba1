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

-- Whatever can be recalled, under the id of its message or fact. Deleting a node makes that thing unrecallable.
create table memory_nodes (
  id uuid primary key,
  turn_id uuid,
  at timestamptz not null,
  words tsvector not null
);
create index memory_nodes_by_word on memory_nodes using gin (words) with (fastupdate = off);

-- Apart from the node, so that storing a vector does not index its words again.
create table memory_vectors (
  id uuid primary key references memory_nodes on delete cascade,
  scope text not null,
  at timestamptz not null,
  -- Empty until there is a vector.
  model text not null default '',
  embedding vector(384)
);
create index memory_vectors_by_scope on memory_vectors (scope, at desc);
create index memory_vectors_by_model on memory_vectors (model);
create index memory_vectors_by_meaning on memory_vectors using hnsw (embedding vector_ip_ops);

-- Turns whose messages are never recalled, including those that they have yet to write.
create table memory_hidden_turns (turn_id uuid primary key references turns);

-- One session's nodes of one kind. It is also a word of each node, so the word index alone confines a search.
create function memory_scope(session_id uuid, kind text) returns text language sql immutable as $$
  select kind || '/' || session_id::text
$$;

-- Accents are dropped. Scripts without spaces (Thai, Lao, kana, Han) and Hangul become overlapping pairs of letters.
-- Cyrillic and Greek are lower-cased here because a database in the C locale would not do it.
create function memory_words(body text) returns tsvector language plpgsql immutable as $$
begin
  body := left(body, 20000);
  if octet_length(body) > length(body) then
    body := normalize(regexp_replace(normalize(body, nfkd), '[\u0300-\u036f]', '', 'g'), nfc);
    body := translate(body, '’АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩςÆØŁ',
                           '''абвгдежзиклмнопрстуфхцчшщъыьэюяієαβγδεζηθικλμνξοπρστυφχψωσæøł');
    -- Punctuation and emoji, which that locale takes for letters.
    body := regexp_replace(
      body, '[\u00a1-\u00bf\u060c\u061f\u0964\u2000-\u2bff\u3000-\u303f\U0001f000-\U0001faff]', ' ', 'g');
    body := regexp_replace(body, '([\u0e01-\u0edf\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]+)', ' \1 ', 'g');
    body := regexp_replace(body, '([\u0e01-\u0edf\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3])', '\1 \1', 'g');
  end if;
  return strip(to_tsvector('english', body));
end $$;

create function memory_term(word text) returns tsquery language sql stable as $$
  select array_to_tsvector(array[word])::text::tsquery
$$;

create function memory_add(node uuid, scope text, turn uuid, said_at timestamptz, body text) returns void
language plpgsql as $$
begin
  insert into memory_nodes values (node, turn, said_at, memory_words(body) || array_to_tsvector(array[scope]));
  insert into memory_vectors (id, scope, at) values (node, scope, said_at);
end $$;

-- A message can be found by its words as soon as it is committed, and waits in memory_vectors for its vector.
create function memory_follow_message() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' then
    delete from memory_nodes where id = old.id;
    if not found or tg_op = 'DELETE' then return null; end if;
  end if;
  if new.text <> '' and not exists (select from memory_hidden_turns where turn_id = new.turn_id) then
    perform memory_add(new.id, memory_scope(new.session_id, 'message'), new.turn_id, new.at, new.text);
  end if;
  return null;
end $$;
create trigger memory_follows after insert or delete or update of text, session_id on messages
for each row execute function memory_follow_message();

perform memory_add(id, memory_scope(session_id, 'message'), turn_id, at, text) from messages where text <> '';

-- The embedded database gathers no statistics, so the functions below leave the planner one way to run each query.

-- The graph index is shared by all scopes, so it serves only those too large to compare one by one.
create function memory_nearest(wanted text, query vector, query_model text, since timestamptz, most integer)
returns uuid[] language plpgsql stable set enable_sort = off as $$
begin
  if query is null then return null; end if;
  if not exists (select from memory_vectors where scope = wanted and at >= since order by at desc offset 400) then
    return array(
      select id from memory_vectors where scope = wanted and at >= since and model || '' = query_model
      order by (embedding <#> query) + 0 limit most);
  end if;
  perform set_config('hnsw.iterative_scan', 'relaxed_order', true), set_config('hnsw.max_scan_tuples', '4000', true);
  return array(
    select id from memory_vectors where scope = wanted and at >= since and model || '' = query_model
    order by embedding <#> query limit most);
end $$;

-- The nodes that are near the request by words or by meaning, with both measures. `coverage` is the share of the
-- request's words that a node has, rare and long words counting most. Every step reads a bounded number of rows.
create function memory_candidates(
  wanted text, request text, query vector, query_model text, since timestamptz, most integer
) returns table (node uuid, similarity float8, coverage float8) language plpgsql stable
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
  within tsquery := memory_term(wanted);
  every_term tsquery := within;
  word text;
  term tsquery;
  hits uuid[];
  weight float8;
  total float8 := 0;
  rarest float8 := 0;
  terms tsquery[] := '{}';
  weights float8[] := '{}';
  hit_ids uuid[] := '{}';
  hit_weights float8[] := '{}';
  candidates uuid[];
begin
  if not exists (select from memory_vectors where scope = wanted and at >= since) then return; end if;
  for word in select w from unnest(tsvector_to_array(memory_words(request))) w order by length(w) desc limit 16 loop
    term := memory_term(word);
    hits := array(select id from memory_nodes where words @@ (term && within) and at >= since limit 48);
    weight := ln(1 + 48::float8 / (cardinality(hits) + 2))
      * least(1, case when word ~ '^[a-z]+$' then (length(word) - 0.9) / 3 else octet_length(word) / 6.0 + 0.3 end);
    total := total + weight;
    continue when hits = '{}';
    rarest := greatest(rarest, weight);
    terms := terms || term;
    weights := weights || weight;
    every_term := every_term && term;
    hit_ids := hit_ids || hits;
    hit_weights := hit_weights || array_fill(weight, array[cardinality(hits)]);
  end loop;

  candidates := memory_nearest(wanted, query, query_model, since, most)
    || array(select id from unnest(hit_ids, hit_weights) hit (id, w) group by id order by sum(w) desc limit most);
  -- Common words are cut off above, but a node that has them all is still worth a look.
  if terms <> '{}' then
    candidates := candidates || array(
      select id from (select id, at from memory_nodes where words @@ every_term and at >= since limit 200) matching
      order by at desc limit most / 2);
  end if;

  -- A long message has many words by chance, so they count for less, unless they are rare.
  return query
    select n.id, case when v.model = query_model then -(v.embedding <#> query) end,
      coalesce((select sum(w) / total from unnest(terms, weights) t (q, w) where n.words @@ q), 0)
        * case when rarest > 2 then 1 else least(1, (40.0::float8 / length(n.words)) ^ 0.4) end
    from memory_nodes n join memory_vectors v using (id) where n.id = any (candidates);
end $$;

-- A function, so that its plan is made once. The weights are explained where it is called.
create function memory_search(
  session uuid, request text, query vector, query_model text, since timestamptz, excluded uuid[], facts_only boolean,
  most integer, word_weight float8, min_score float8, similarity_per_coverage float8, fact_bonus float8,
  assistant_penalty float8
) returns table (id uuid, kind text, role text, text text, at timestamptz) language plpgsql stable
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
set plan_cache_mode = force_generic_plan as $$
begin
  return query
    select near.id, near.kind, near.role, left(near.text, 20000), near.at from (
      select f.id, 'fact' as kind, null as role, f.text, f.at, c.similarity, c.coverage, fact_bonus as bonus
      from memory_candidates(memory_scope(session, 'fact'), request, query, query_model, '-infinity', most) c
      join facts f on f.id = c.node
      union all
      select m.id, 'message', m.role, m.text, m.at, c.similarity, c.coverage,
        case m.role when 'assistant' then -assistant_penalty else 0 end
      from memory_candidates(memory_scope(session, 'message'), request, query, query_model, since,
        most + least(cardinality(excluded), 24)) c
      join messages m on m.id = c.node
      where not facts_only and m.id <> all (excluded)
    ) near, lateral (
      select coalesce(similarity, similarity_per_coverage * coverage) + word_weight * coverage + bonus as score
    ) fused
    where score >= min_score or coverage > 0.99
    order by score desc, near.at desc limit most;
end $$;
