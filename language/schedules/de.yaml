replies:
  when: Wann soll das sein?
  what_time: "{count, plural, one {Um wie viel Uhr?} other {Zu welchen # Uhrzeiten?}}"
  which_day: An welchem Tag?
  which_holiday: Ich weiß nicht, wann dieser Feiertag bei dir ist. An welchem Datum?
  no_such_day: Diesen Tag gibt es im Kalender nicht. An welchem Datum?
  other_weekday: Dieses Datum ist {date}. An welchem Datum?
  noon_or_midnight: Um 12 Uhr mittags oder um Mitternacht?
  unknown_time: Diese Zeitangabe verstehe ich nicht. Wann soll das sein?
  passed: Diese Zeit ist schon vorbei. Wann soll das sein?
  moving_holiday: Dieser Feiertag verschiebt sich von Jahr zu Jahr. Ich kann ihn nur für ein einzelnes Jahr eintragen.
  whole_minutes: Wiederholungen gehen nur in ganzen Minuten.
  too_far: Ich kann höchstens {years} Jahre vorausplanen.
  too_many: Ich kann höchstens {limit} Wiederholungen abzählen.
  too_often: Eine Wiederholung kann höchstens {limit} Uhrzeiten am Tag haben.
  clock: "{hour}{minute, select, 0 {} other {:{mm}}} Uhr"
  at: um {clocks}
  on_day: am {date}
  instant: "{day} {at}"
  interval: "{minutes, select, 1 {jede Minute} 60 {jede Stunde} other {alle {duration}}}"
  between: "{interval} von {first} bis {last}"
  every: >-
    {every, plural, one {{unit, select, day {jeden Tag} week {jede Woche} month {jeden Monat} other {jedes Jahr}}}
    other {alle # {unit, select, day {Tage} week {Wochen} month {Monate} other {Jahre}}}}
  every_workday: montags bis freitags
  every_weekday: jeden {days}
  on_weekdays: "{every} am {days}"
  nth: "{nth, select, 1 {ersten} 2 {zweiten} 3 {dritten} 4 {vierten} 5 {fünften} other {letzten}}"
  workday: Arbeitstag
  on_nth: "{every} am {nths} {day}"
  date: "{isLast, select, true {letzten Tag} other {{date}.}}"
  on_dates: "{every} am {dates}"
  on_date_of_year: "{every} am {date}"
  of_month: "{days} im {month}"
  in_zone: "{schedule} (Zeitzone {zone})"
  until_day: "{schedule} bis {date}"
  until_clock: "{schedule} bis {date} {at}"
  except: "{schedule}, außer {days}"
  starting: "{schedule}, erstmals {instant}"
