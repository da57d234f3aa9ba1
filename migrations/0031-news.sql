-- The headlines that a conversation heard last, so that "the second one" means something. It holds digests, and none of their text.
create table news_listed (
  conversation_id uuid primary key references conversations on delete cascade,
  stories text[] not null
);
