-- A removed lesson is neither used nor listed. It stays for a short while, so that its removal can be undone.
alter table lessons add column removed_at timestamptz;
