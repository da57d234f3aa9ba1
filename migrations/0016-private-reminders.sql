-- A reminder that fired in a private conversation was stored there as a message, which other conversations recalled.
-- A private conversation has no other messages. What was indexed from these goes with them.
update facts set source_id = null where source_id in (
  select m.id from messages m join conversations c on c.id = m.conversation_id where c.private);
delete from messages where conversation_id in (select id from conversations where private);
