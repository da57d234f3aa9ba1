replies:
  when: ¿Para cuándo?
  what_time: "{count, plural, one {¿A qué hora?} other {¿A qué # horas?}}"
  which_day: ¿Qué día?
  which_holiday: No sé cuándo cae esa fiesta donde estás. ¿En qué fecha?
  no_such_day: Ese día no existe en el calendario. ¿En qué fecha?
  other_weekday: Esa fecha es el {date}. ¿En qué fecha?
  noon_or_midnight: ¿A mediodía o a medianoche?
  unknown_time: No entiendo cuándo es eso. ¿Para cuándo?
  passed: Esa hora ya ha pasado. ¿Para cuándo?
  moving_holiday: Esa fiesta cambia de fecha cada año, así que solo puedo programarla de año en año.
  whole_minutes: Solo puedo repetir algo por minutos enteros.
  too_far: Puedo programar a {years} años vista como máximo.
  too_many: Puedo contar hasta {limit} repeticiones.
  too_often: Una repetición puede tener {limit} horas al día como máximo.
  clock: "{hour, select, 1 {la} other {las}} {hour}:{mm}"
  at: a {clocks}
  on_day: el {date}
  instant: "{day} {at}"
  interval: "cada {minutes, select, 1 {minuto} 60 {hora} other {{duration}}}"
  between: "{interval} desde {first} hasta {last}"
  every: >-
    cada {every, plural, one {{unit, select, day {día} week {semana} month {mes} other {año}}}
    other {# {unit, select, day {días} week {semanas} month {meses} other {años}}}}
  every_workday: de lunes a viernes
  every_weekday: cada {days}
  on_weekdays: "{every} el {days}"
  nth: "{nth, select, 1 {primer} 2 {segundo} 3 {tercer} 4 {cuarto} 5 {quinto} other {último}}"
  workday: día laborable
  on_nth: "{every} el {nths} {day}"
  date: "{isLast, select, true {el último día} other {el día {date}}}"
  on_dates: "{every} {dates}"
  on_date_of_year: "{every} el {date}"
  of_month: "{days} de {month}"
  in_zone: "{schedule} (hora de {zone})"
  until_day: "{schedule} hasta el {date}"
  until_clock: "{schedule} hasta el {date} {at}"
  except: "{schedule}, excepto {days}"
  starting: "{schedule}, empezando {instant}"
