replies:
  when: Pour quand ?
  what_time: "{count, plural, one {À quelle heure ?} other {À quelles # heures ?}}"
  which_day: Quel jour ?
  which_holiday: Je ne sais pas quand tombe cette fête chez toi. À quelle date ?
  no_such_day: Ce jour n'existe pas dans le calendrier. À quelle date ?
  other_weekday: Cette date est le {date}. À quelle date ?
  noon_or_midnight: À midi ou à minuit ?
  unknown_time: Je ne comprends pas quand c'est. Pour quand ?
  passed: Ce moment est déjà passé. Pour quand ?
  moving_holiday: Cette fête change de date chaque année. Je ne peux la programmer que pour une année à la fois.
  whole_minutes: Une répétition se compte en minutes entières.
  too_far: Je peux prévoir {years} ans à l'avance au plus.
  too_many: Je peux compter {limit} répétitions au plus.
  too_often: Une répétition peut avoir {limit} horaires par jour au plus.
  clock: "{hour} h{minute, select, 0 {} other { {mm}}}"
  at: à {clocks}
  on_day: le {date}
  instant: "{day} {at}"
  interval: "toutes les {minutes, select, 1 {minutes} 60 {heures} other {{duration}}}"
  between: "{interval} de {first} à {last}"
  every: >-
    {every, plural, one {chaque {unit, select, day {jour} week {semaine} month {mois} other {année}}}
    other {{unit, select, day {tous les {every} jours} week {toutes les {every} semaines} month {tous les {every} mois} other {tous les {every} ans}}}}
  every_workday: du lundi au vendredi
  every_weekday: chaque {days}
  on_weekdays: "{every} le {days}"
  nth: "{nth, select, 1 {premier} 2 {deuxième} 3 {troisième} 4 {quatrième} 5 {cinquième} other {dernier}}"
  workday: jour ouvré
  on_nth: "{every} le {nths} {day}"
  date: "le {isLast, select, true {dernier jour} other {{date, select, 1 {1er} other {{date}}}}}"
  on_dates: "{every} {dates}"
  on_date_of_year: "{every} le {date}"
  of_month: "{days} en {month}"
  in_zone: "{schedule} (heure de {zone})"
  until_day: "{schedule} jusqu'au {date}"
  until_clock: "{schedule} jusqu'au {date} {at}"
  except: "{schedule}, sauf {days}"
  starting: "{schedule}, la première fois {instant}"
