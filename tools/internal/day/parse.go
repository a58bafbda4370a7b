package day

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"tutor/tools/internal/text"
)

// Parse reads a full date at the start of s, as people type it: 2026-05-05,
// 2026-5-5T18:00, 05.05.2026, 5.5.26, 5 мая 2026 г., May 5, 2026. It refuses
// 05/06/2026, which is May to some and June to others.
func Parse(s string) (Date, bool) {
	s = text.Unquote(text.DropInvisible(s))
	parts := fields(s)
	if len(parts) < 3 {
		return Date{}, false
	}
	a, b, c := number(parts[0]), number(parts[1]), number(parts[2])
	if len(parts[0]) == 4 && a > 0 {
		return New(a, time.Month(b), c)
	}
	if len(parts[2]) == 2 && c >= 0 && strings.HasPrefix(s, parts[0]+"."+parts[1]+"."+parts[2]) {
		c += 2000
	} else if len(parts[2]) != 4 {
		return Date{}, false
	}
	if month, ok := MonthByName(parts[1]); ok {
		return New(c, month, a)
	}
	if month, ok := MonthByName(parts[0]); ok {
		return New(c, month, b)
	}
	if strings.HasPrefix(s, parts[0]+"/") {
		if a != b && a <= 12 && b <= 12 {
			return Date{}, false
		}
		a, b = max(a, b), min(a, b)
	}
	return New(c, time.Month(b), a)
}

// ParseNear is Parse that also takes a date with no year, such as 05.05 or
// «5 мая», as the one nearest to ref.
func ParseNear(s string, ref Date) (Date, bool) {
	if d, ok := Parse(s); ok {
		return d, true
	}
	parts := fields(s)
	if len(parts) < 2 || len(parts) > 2 && len(parts[2]) == 4 && number(parts[2]) > 0 {
		return Date{}, false
	}
	if month, ok := MonthByName(parts[1]); ok {
		return Nearest(month, number(parts[0]), ref)
	}
	if month, ok := MonthByName(parts[0]); ok {
		return Nearest(month, number(parts[1]), ref)
	}
	if len(parts[1]) == 2 && strings.Contains(s, parts[0]+"."+parts[1]) {
		return Nearest(time.Month(number(parts[1])), number(parts[0]), ref)
	}
	return Date{}, false
}

// fields splits s into runs of digits and runs of letters, without the endings
// of ordinals such as 5th and «5-го».
func fields(s string) []string {
	var parts []string
	for _, word := range text.Words(s) {
		for word != "" {
			digits := word[0] >= '0' && word[0] <= '9'
			end := strings.IndexFunc(word[1:], func(r rune) bool { return (r < unicode.MaxASCII && unicode.IsDigit(r)) != digits }) + 1
			if end == 0 {
				end = len(word)
			}
			switch part := word[:end]; part {
			case "st", "nd", "rd", "th", "го", "е":
			default:
				parts = append(parts, part)
			}
			word = word[end:]
		}
	}
	return parts
}

// number returns the value of s, or -1 if it is not a number.
func number(s string) int {
	n, err := strconv.Atoi(s)
	if err != nil {
		return -1
	}
	return n
}

var monthNames = [...]string{
	" january jan январь января январе январю янв ",
	" february feb февраль февраля феврале февралю фев февр ",
	" march mar март марта марте марту мар ",
	" april apr апрель апреля апреле апрелю апр ",
	" may май мая мае маю ",
	" june jun июнь июня июне июню июн ",
	" july jul июль июля июле июлю июл ",
	" august aug август августа августе августу авг ",
	" september sep sept сентябрь сентября сентябре сентябрю сен сент ",
	" october oct октябрь октября октябре октябрю окт ",
	" november nov ноябрь ноября ноябре ноябрю ноя нояб ",
	" december dec декабрь декабря декабре декабрю дек ",
}

// MonthByName reads a Russian or English month name, whole or abbreviated.
func MonthByName(word string) (time.Month, bool) {
	word = " " + strings.TrimSuffix(text.Fold(word), ".") + " "
	for i, names := range monthNames {
		if strings.Contains(names, word) {
			return time.Month(i + 1), true
		}
	}
	return 0, false
}
