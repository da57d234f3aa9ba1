-- Changes to Home Assistant's devices that wait for their time. A row goes when its turn has been submitted.
create table home_plans (
  -- Also the id of the turn that carries it out, so that it is carried out once.
  id uuid primary key,
  conversation_id uuid not null references conversations on delete cascade,
  due_at timestamptz not null,
  -- The tool and its arguments, which hold ids and none of the user's words.
  call jsonb not null,
  language text not null
);
