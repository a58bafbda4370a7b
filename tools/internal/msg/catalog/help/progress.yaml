tool:
  en: >-
    The course at a glance: lessons, assignments, hints used, days studied, estimated recall and the final project.
    With html it also writes a page for the student to open.
about:
  ru: "Весь курс одним взглядом: занятия, задания, дни учёбы, что помню"
  en: "The course at a glance: lessons, assignments, days studied, recall"
about_example:
  ru: |
    ./tutor progress
    ./tutor progress --html logs/progress.html    # страница для браузера
  en: |
    ./tutor progress
    ./tutor progress --html logs/progress.html    # a page for the browser
--html: {ru: "записать страницу в этот файл, например logs/progress.html", en: "write a page to this file, such as logs/progress.html"}
