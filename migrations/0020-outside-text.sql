-- The tools whose outside text the turn's reply or calls repeat. An empty name stands for any other source.
alter table turns add column outside_from jsonb;

-- Set on a question that a standing permission would have spared.
alter table receipts add column may_always_allow boolean;

-- Short digests of the phrases that an item, a timer or a reminder took from outside text.
create table outside_marks (digest text primary key);
