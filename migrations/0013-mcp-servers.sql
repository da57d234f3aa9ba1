-- Which program or address the user's grants for the tools `PREFIX__*` were given to.
create table mcp_servers (
  prefix text primary key,
  -- A digest. It is null for grants that are older than this table, which go to the server that has the name now.
  identity text,
  -- The last host that had the server in its mcp.json. Only that host can tell that it was removed.
  host_id uuid
);

insert into mcp_servers (prefix)
select distinct split_part(tool, '__', 1) from (
  select tool from permissions
  union select tool from receipts where status = 'awaiting-approval'
  union select jsonb_array_elements_text(plan -> 'tools') from reminders
  union select jsonb_array_elements_text(plan -> 'tools') from deliveries where announcement is null
) as granted where strpos(tool, '__') > 0;
