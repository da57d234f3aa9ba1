-- Set for a reminder that follows an event: the event's id, its start as last seen, and whether it is gone.
alter table reminders add column follows jsonb;
