# Saying times and repeats, and asking for what they leave out.
replies:
  when: When should that be?
  what_time: "{count, plural, one {At what time?} other {At which # times?}}"
  which_day: On which day?
  which_holiday: I can't tell when that holiday is where you are. On which date?
  no_such_day: The calendar has no such day. On which date?
  other_weekday: That date is {date}. On which date?
  noon_or_midnight: At noon or at midnight?
  unknown_time: I can't work out when that is. When should that be?
  passed: That time has passed. When should that be?
  moving_holiday: That holiday moves from year to year, so I can set it only for one year at a time.
  whole_minutes: Something can repeat only by whole minutes.
  too_far: I can look {years} years ahead at most.
  too_many: A repeat can be counted up to {limit} times.
  too_often: A repeat can have {limit} times of day at most.
  clock: "{hour12}{minute, select, 0 {} other {:{mm}}} {isMorning, select, true {am} other {pm}}"
  at: at {clocks}
  on_day: on {date}
  instant: "{day} {at}"
  interval: "every {minutes, select, 1 {minute} 60 {hour} other {{duration}}}"
  between: "{interval} from {first} to {last}"
  every: "{every, plural, one {every {unit}} other {every # {unit}s}}"
  every_workday: every weekday
  every_weekday: every {days}
  on_weekdays: "{every} on {days}"
  nth: "{nth, select, 1 {first} 2 {second} 3 {third} 4 {fourth} 5 {fifth} other {last}}"
  workday: weekday
  on_nth: "{every} on the {nths} {day}"
  date: "{isLast, select, true {last day} other {{date, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}}}"
  on_dates: "{every} on the {dates}"
  on_date_of_year: "{every} on {date}"
  of_month: "{days} of {month}"
  in_zone: "{schedule} ({zone} time)"
  until_day: "{schedule} until {date}"
  until_clock: "{schedule} until {date} {at}"
  except: "{schedule}, except {days}"
  starting: "{schedule}, starting {instant}"
