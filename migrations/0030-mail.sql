-- Which messages a conversation is about, so that "the second one" means something. It holds their places, and none of their text.
create table mail_focus (
  conversation_id uuid primary key references conversations on delete cascade,
  focus jsonb not null,
  at timestamptz not null
);
