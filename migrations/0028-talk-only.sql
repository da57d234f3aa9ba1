alter table devices
  add column talk_only boolean not null default false,
  add column room text,
  -- What the owner lets a talk-only device use.
  add column grants jsonb not null default '[]',
  -- Set in place of a token for a speaker that another program vouches for: that program's name for it.
  add column speaker text unique,
  alter column token_hash drop not null;

-- Set on a talk-only device's conversation. It outlives the device, so that nothing there gains the owner's access.
alter table conversations add column device_id uuid;
create index conversations_by_device on conversations (device_id, active_at desc) where device_id is not null;

-- How a protocol that has no ids of Sayso's finds a turn again. The row is written before its turn, and expires.
create table turn_keys (
  caller text not null,
  -- SHA-256, in hexadecimal.
  key text not null,
  turn_id uuid not null,
  at timestamptz not null default clock_timestamp(),
  primary key (caller, key)
);
create index turn_keys_by_time on turn_keys (at);
