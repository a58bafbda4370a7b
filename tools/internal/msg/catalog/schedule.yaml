not_understood:
  code: schedule_not_understood
  ru: "В {0} не удалось прочитать даты занятий."
  en: "No lesson dates could be read from {0}."
  action:
    ru: "Впишите даты в таблицу «Календарь» в COURSE.md: по занятию в строке, дата в виде 2026-05-31."
    en: "Write the dates in the calendar table of COURSE.md: a lesson a row, with dates like 2026-05-31."
unreadable:
  ru: "Расписание {0} не прочитано. {1}"
  en: "The schedule {0} was not read. {1}"
order_guessed:
  ru: "{0}, строка {1}: неясно, что в датах стоит первым — день или месяц. Сверьте их с преподавателем."
  en: "{0}, line {1}: it is not clear whether the day or the month comes first. Check the dates with your teacher."
year_guessed:
  ru: "В {0} не указан год; взят {1}."
  en: "{0} gives no year; {1} is assumed."
no_such_day:
  ru: "{0}, строка {1}: такого дня нет в календаре, занятие пропущено."
  en: "{0}, line {1}: the calendar has no such day, so the lesson is left out."
too_many:
  ru: "В {0} больше {1} занятий; прочитаны только первые."
  en: "{0} has more than {1} lessons; only the first are read."
event_undated:
  ru: "{0}: у события «{1}» не удалось прочитать дату."
  en: "{0}: the date of the event \"{1}\" could not be read."
rule_not_read:
  ru: "{0}: событие «{1}» повторяется не по дням и не по неделям; учтён только первый раз."
  en: "{0}: the event \"{1}\" repeats neither daily nor weekly; only its first time is counted."
