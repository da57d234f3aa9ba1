-- A device that has a token of its own. Revoking one deletes its row.
create table devices (
  id uuid primary key,
  name text not null,
  -- SHA-256, in hexadecimal. A token holds 256 random bits, so a slow hash would add nothing.
  token_hash text not null unique,
  paired_at timestamptz not null default now(),
  seen_at timestamptz
);
