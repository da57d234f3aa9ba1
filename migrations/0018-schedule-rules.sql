-- A repeat was a unit, a step and a local start. It becomes an RFC 5545 rule with the same occurrences.
with old as (
  select id, repeat, repeat ->> 'unit' as unit, left(repeat ->> 'start', 10)::date as first
  from reminders where repeat ->> 'unit' is not null
), parts as (
  select *, coalesce((repeat ->> 'date')::int, extract(day from first)::int) as date,
    array['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'] as codes
  from old
)
update reminders set repeat = jsonb_strip_nulls(jsonb_build_object(
  'rule', concat_ws(';',
    'FREQ=' || case unit when 'day' then 'DAILY' else upper(unit) || 'LY' end,
    'INTERVAL=' || (parts.repeat ->> 'every'),
    case unit when 'year' then 'BYMONTH=' || extract(month from first)::int end,
    -- A month that lacks the date uses its last day.
    case when unit not in ('month', 'year') then null
      when date <= 28 then 'BYMONTHDAY=' || date
      else 'BYMONTHDAY=' || array_to_string(array(select generate_series(28, date)), ',') || ';BYSETPOS=-1' end,
    case unit when 'week' then 'BYDAY=' || coalesce(
      (select string_agg(codes[weekday::int + 1], ',' order by weekday)
        from jsonb_array_elements_text(parts.repeat -> 'weekdays') as weekday),
      codes[extract(dow from first)::int + 1]) end,
    -- Weeks were counted from the day of the start.
    case unit when 'week' then 'WKST=' || codes[extract(dow from first)::int + 1] end),
  'start', case unit when 'minute' then parts.repeat ->> 'start' else to_char(first, 'YYYY-MM-DD') end,
  'times', case when unit <> 'minute' then jsonb_build_array(substr(parts.repeat ->> 'start', 12, 5)) end,
  'skips', parts.repeat -> 'skips'))
from parts where reminders.id = parts.id;

-- A reminder is announced in the language that it was set in.
alter table reminders add column language text not null default 'en';
alter table deliveries add column language text not null default 'en';
