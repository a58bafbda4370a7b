skipped:
  ru: "Файл пропущен. {0}"
  en: "A file was skipped. {0}"
empty_entry:
  code: usage
  ru: Запись пуста.
  en: The entry is empty.
  action:
    ru: 'Напишите, что записать: ./tutor log "Разобрали циклы".'
    en: 'Say what to write down: ./tutor log "Went through loops".'
