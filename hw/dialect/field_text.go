package dialect

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Numbers in text are plain decimals, of at most this size.
const largestNumber = 999_999_999

var decimalNumber = regexp.MustCompile(`[0-9]+(?:\.[0-9]+)?`)

// within returns the part of a column that holds the field.
func (f field) within(column string) (from, to int, found bool) {
	switch {
	case f.Nth > 0:
		numbers := decimalNumber.FindAllStringIndex(column, f.Nth)
		if len(numbers) < f.Nth {
			return 0, 0, false
		}
		return numbers[f.Nth-1][0], numbers[f.Nth-1][1], true
	case f.Character > 0:
		from = f.Character - 1
		return from, from + f.Digits, from+f.Digits <= len(column)
	}
	return 0, len(column), true
}

func (f field) readColumn(columns []string) (float64, error) {
	from, to, found := f.within(columns[f.Index])
	if !found {
		return 0, fmt.Errorf("the line ends before its %s", f.quantity)
	}
	text := strings.Trim(columns[f.Index][from:to], " ")
	if f.quantity == Clock && strings.Contains(text, ":") {
		return readClock(text)
	}
	if f.Hex {
		n, err := strconv.ParseUint(text, 16, 32)
		if err != nil {
			return 0, fmt.Errorf("%s is %.20q, not a hex number", f.quantity, text)
		}
		return f.scaled(float64(n)), nil
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.Trim(text, "0123456789.") != "" || n > largestNumber {
		return 0, fmt.Errorf("%s is %.20q, not a number", f.quantity, text)
	}
	return f.scaled(n), nil
}

// writeColumn leaves alone a column with no place for the field, which then fails to read back.
func (f field) writeColumn(columns []string, v float64) {
	column := columns[f.Index]
	from, to, found := f.within(column)
	if !found {
		return
	}
	text := f.spell(v)
	if f.quantity == Clock && strings.Contains(column[from:to], ":") {
		text = fmt.Sprintf("%02d:%02d", int(v)/60, int(v)%60)
	}
	columns[f.Index] = column[:from] + text + column[to:]
}

// readClock returns the seconds of a time such as 12:30 or 1:12:30.
func readClock(text string) (seconds float64, err error) {
	for part := range strings.SplitSeq(text, ":") {
		n, err := strconv.ParseUint(part, 10, 16)
		if err != nil {
			return 0, fmt.Errorf("clock is %.20q, not a time", text)
		}
		seconds = 60*seconds + float64(n)
	}
	return seconds, nil
}

func (f field) spell(v float64) string {
	base, highest, parts := 10.0, int64(largestNumber), math.Pow10(f.Decimals)
	if f.Hex {
		base = 16
	}
	if f.Character > 0 { // a longer number would push the others out of place
		highest = min(highest, int64(math.Pow(base, float64(f.Digits-min(f.Decimals, 1))))-1)
	}
	n := f.count(v, parts, 0, highest)
	text, padding := strconv.FormatFloat(float64(n)/parts, 'f', f.Decimals, 64), "0"
	if f.Hex {
		text = fmt.Sprintf("%X", n)
	}
	if f.Spaces {
		padding = " "
	}
	return strings.Repeat(padding, max(f.Digits-len(text), 0)) + text
}
