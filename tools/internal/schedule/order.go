package schedule

import (
	"cmp"
	"slices"

	"tutor/tools/internal/msg"
)

// settleOrder decides, for each separator, whether 05/06 is in May or in June:
// by the dates that can only be one, else by which reading runs forward in
// shorter steps, else by custom, with a warning.
func (r *reader) settleOrder(entries []*entry) {
	for _, e := range entries {
		e.dates = slices.Clone(e.dates) // a week shares its date with the days under it
	}
	for _, separator := range []string{".", "/", "-"} {
		var (
			dates []*written
			line  int
		)
		for _, e := range entries {
			for i := range e.dates {
				if e.dates[i].separator == separator {
					dates, line = append(dates, &e.dates[i]), cmp.Or(line, e.line)
				}
			}
		}
		evidence := monthFirstEvidence(dates, separator)
		if evidence == 0 && separator != "." && slices.ContainsFunc(dates, func(d *written) bool { return d.day != d.month }) {
			if !r.russian {
				evidence = 1
			}
			r.warn(msg.New("schedule.order_guessed", r.name, line))
		}
		for _, d := range dates {
			if evidence > 0 {
				d.day, d.month = d.month, d.day
			}
		}
	}
}

// monthFirstEvidence is positive if the dates put the month first, negative if
// they put the day first, and 0 if they do not tell.
func monthFirstEvidence(dates []*written, separator string) int {
	votes := 0
	for _, d := range dates {
		if d.month > 12 {
			votes++
		} else if d.day > 12 {
			votes--
		}
	}
	if votes != 0 || separator == "." {
		return votes
	}
	const monthDays, yearDays = 31, 12 * 31
	for i := 1; i < len(dates); i++ {
		first, second := dates[i].day-dates[i-1].day, dates[i].month-dates[i-1].month
		votes += (second*monthDays+first+yearDays)%yearDays - (first*monthDays+second+yearDays)%yearDays
	}
	return votes
}
