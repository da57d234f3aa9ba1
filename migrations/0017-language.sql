-- The language that a turn was answered in, and whether it left a request pending. That request holds the user's words,
-- so it is in the turn's trace.
alter table turns add column language text, add column asks boolean not null default false;
