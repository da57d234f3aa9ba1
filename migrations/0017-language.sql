-- The language that a turn was answered in, and whether it left a request pending. That request holds the user's words,
-- so it is in the turn's trace.
alter table turns add column language text, add column asks boolean not null default false;

-- A timer rings in the language that it was set in.
alter table timers add column language text not null default 'en';
