-- What the owner last chose for each device: "revoked", or its limits. It outlives the device's own row, so that any
-- host's restore can take away again what was taken away on another.
create table device_access (
  id uuid primary key,
  choice jsonb not null
);
