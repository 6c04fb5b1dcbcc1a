package learn

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pedalvale/hw/dialect"
)

// content is a body as a quoted YAML scalar. Go's escapes for ASCII are all YAML's too.
func content(body []byte, text bool) string {
	if text {
		return strconv.QuoteToASCII(string(body))
	}
	return fmt.Sprintf(`"% X"`, body)
}

// furtherKeys are what a field says beyond where its number is.
type furtherKeys map[dialect.Quantity][]string

// message writes nothing for a nil shape.
func (p *page) message(indent, key string, m *shape, further furtherKeys) {
	if m == nil {
		return
	}
	text := m.pattern != nil
	if len(m.fields) == 0 && (text && !number.Match(m.model) && m.pattern.String() == exactPattern(m.model, nil).String() || !text && !slices.Contains(m.fixed, false)) {
		p.line("%s%s: %s", indent, key, content(m.model, text))
		return
	}
	p.line("%s%s:", indent, key)
	if text {
		p.line("%s  pattern: %s", indent, quotedPattern(m.pattern.String()))
		p.line("%s  example: %s", indent, content(m.model, true))
	} else {
		if starts := m.starts(); starts != "" {
			p.line(`%s  starts: "%s"`, indent, starts)
		}
		p.line("%s  length: %d", indent, len(m.model))
	}
	if len(m.fields) > 0 {
		p.line("%s  fields:", indent)
	}
	for _, f := range m.fields {
		p.line("%s    %s: {%s}", indent, f.quantity, strings.Join(append(f.keys(), further[f.quantity]...), ", "))
	}
}

// quotedPattern uses single quotes, which spare a reader doubled backslashes.
func quotedPattern(pattern string) string {
	return "'" + strings.NewReplacer("'", "''", "\t", `\t`, "\r", `\r`, "\n", `\n`).Replace(pattern) + "'"
}

func (m *shape) starts() string {
	var starts []byte
	for i, b := range m.model {
		if m.fixed[i] {
			starts = fmt.Appendf(starts, "%02X ", b)
		} else {
			starts = append(starts, "?? "...)
		}
	}
	return string(bytes.TrimRight(starts, "? "))
}

func (s slot) keys() (keys []string) {
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			keys = append(keys, fmt.Sprintf(format, args...))
		}
	}
	inLine := s.form == counted || s.form == placed
	add(s.form == counted, "nth: %d", s.at+1)
	add(s.form == placed, "character: %d, digits: %d", s.at+1, s.size)
	add(s.digits > 0, "digits: %d", s.digits)
	add(s.decimals > 0, "decimals: %d", s.decimals)
	add(s.hex, "hex: true")
	add(s.spaces, "spaces: true")
	add(!inLine, "offset: %d", s.at)
	add(s.form == unsigned && s.size > 1, "type: u%d", 8*s.size)
	add(s.form == bcd, "type: bcd%d", 8*s.size)
	add(s.form == ascii, "type: ascii%d", s.size)
	add(s.big && s.form != ascii && !inLine, "order: big")
	add(s.scale != 1, "scale: %g", s.scale)
	return keys
}

// powerKeys keeps a power that only repeats the load from setting bests, and from being exported as measured.
func (s *study) powerKeys() []string {
	if !s.powerEqualsLoad() {
		return nil
	}
	return []string{"estimate: true"}
}

func insteadKey(instead map[float64]float64) []string {
	if len(instead) == 0 {
		return nil
	}
	var pairs []string
	for _, w := range slices.Sorted(maps.Keys(instead)) {
		pairs = append(pairs, fmt.Sprintf("%g: %g", w, instead[w]))
	}
	return []string{"instead: {" + strings.Join(pairs, ", ") + "}"}
}
