package design

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// VisitRange is some visits in a row. A file gives it as 3, 2-17, first, last, 2-last or all.
type VisitRange struct{ from, to int }

// lastVisit stands for the number of the last, until that is known.
const lastVisit = -1

// UnmarshalText makes it a value of a study file.
func (r *VisitRange) UnmarshalText(text []byte) error {
	written := strings.ToLower(strings.ReplaceAll(string(text), "–", "-"))
	if written == "all" {
		written = "first-last"
	}
	from, to, isRange := strings.Cut(written, "-")
	if !isRange {
		to = from
	}
	r.from = visitNumber(from)
	r.to = visitNumber(to)
	if r.from == 0 || r.to == 0 {
		return fmt.Errorf("%.40q names no visit; write a number from 1, a range such as 2-17, first, last or all", text)
	}
	return nil
}

// visitNumber is 0 for text that is none.
func visitNumber(text string) int {
	text = strings.TrimSpace(text)
	switch text {
	case "first":
		return 1
	case "last":
		return lastVisit
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 {
		return 0
	}
	return number
}

// VisitSet is the visits that something belongs to.
type VisitSet []VisitRange

// settle gives "last" its number, and refuses a visit that the study does not have.
func (s VisitSet) settle(visits int) error {
	for i := range s {
		r := &s[i]
		for _, end := range []*int{&r.from, &r.to} {
			if *end == lastVisit {
				*end = visits
			}
		}
		if r.to > visits {
			return fmt.Errorf("there is no visit %d, since each participant has %d", r.to, visits)
		}
		if r.from > r.to {
			return fmt.Errorf("the range %d-%d runs backwards", r.from, r.to)
		}
	}
	return nil
}

// Has is false for every visit if the set is empty.
func (s VisitSet) Has(visit int) bool {
	return slices.ContainsFunc(s, func(r VisitRange) bool { return r.from <= visit && visit <= r.to })
}

// HasAnyAfter reports whether it has a later visit than one.
func (s VisitSet) HasAnyAfter(visit int) bool {
	return slices.ContainsFunc(s, func(r VisitRange) bool { return r.to > visit })
}

// allows is like Has, for a set that stands for all visits if it is left out.
func (s VisitSet) allows(visit int) bool { return len(s) == 0 || s.Has(visit) }

// String is the same for two ways of writing one set.
func (s VisitSet) String() string {
	var numbers []int
	for _, r := range s {
		for visit := r.from; visit <= r.to; visit++ {
			numbers = append(numbers, visit)
		}
	}
	return InRanges(numbers)
}

// InRanges writes some numbers as "1-3, 7".
func InRanges(numbers []int) string {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	var ranges []string
	for len(numbers) > 0 {
		last := 0
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		text := strconv.Itoa(numbers[0])
		if last > 0 {
			text += "-" + strconv.Itoa(numbers[last])
		}
		ranges = append(ranges, text)
		numbers = numbers[last+1:]
	}
	return strings.Join(ranges, ", ")
}
