-- The turn that made a proposal, so that its reply can link to it.
alter table proposals add column turn_id uuid;
