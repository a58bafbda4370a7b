package view

import (
	"strconv"
	"strings"

	"tutor/tools/internal/app"
)

// Schedule shows the lessons, marking the next one.
func Schedule(p *Page, r app.Schedule) {
	if len(r.Lessons) > 0 {
		p.Heading("schedule.title", r.Source)
		weekdays := strings.Fields(p.T("schedule.weekdays"))
		rows, marked := make([][]string, len(r.Lessons)), false
		for i, l := range r.Lessons {
			number, when, topic := "", l.Date.String()+" "+weekdays[l.Date.Weekday()], l.Topic
			if l.Number > 0 {
				number = strconv.Itoa(l.Number)
			}
			when = strings.TrimRight(when+" "+l.Start.String()+"–"+l.End.String(), " –")
			if !marked && !l.Date.Before(r.Today) {
				topic, marked = p.T("schedule.next", topic), true
			}
			rows[i] = []string{number, when, topic}
		}
		p.Table(p.T("schedule.columns"), rows)
	}
	if r.ICS != nil {
		p.Say("schedule.exported", r.ICS.Path, r.ICS.Lessons, r.ICS.Deadlines)
	}
	p.Warnings(r.Warnings)
}
