-- A ticked item stays on the page, but is no longer read out.
alter table list_items add column ticked boolean not null default false;
