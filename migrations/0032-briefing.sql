-- The parts that the user does not want in the briefing, by the names that their features give them.
create table briefing_left_out (part text primary key);
