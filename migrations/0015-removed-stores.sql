-- Set while a Store is removed with its revisions and data kept: the revision that was live, and whether it started up.
alter table stores add column removed json;
