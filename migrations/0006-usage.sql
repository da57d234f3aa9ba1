-- Tokens by quarter of an hour, since every time zone's day starts on one. It holds no text and names no turn.
create table usage (
  quarter timestamptz not null,
  model text not null,
  -- Empty for a call made before any task was chosen.
  task text not null,
  served boolean not null,
  calls integer not null,
  -- The calls whose tokens the server did not count.
  estimated_calls integer not null,
  input_tokens bigint not null,
  output_tokens bigint not null,
  primary key (quarter, model, task, served)
);
