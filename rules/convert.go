package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ToYAML returns rules that were read from the text form in the YAML form, with their
// comments. They behave the same. It is false for rules that were YAML already.
func (s *Set[T]) ToYAML() (file []byte, wasText bool) {
	if !s.source.isText {
		return nil, false
	}
	var out strings.Builder
	if own := s.symbols[len(s.vocabulary.Symbols):]; len(own) > 0 {
		names := make([]string, len(own))
		for i, name := range own {
			names[i] = scalar(name)
		}
		fmt.Fprintf(&out, "symbols: [%s]\n\n", strings.Join(names, ", "))
	}
	out.WriteString("rules:\n")
	comments := s.source.comments
	writeComments := func(above func(comment) bool) {
		for ; len(comments) > 0 && above(comments[0]); comments = comments[1:] {
			fmt.Fprintf(&out, "  %s\n", strings.TrimSpace(strings.Map(printable, comments[0].text)))
		}
	}
	for _, rule := range s.source.rules {
		effects := rule.effects[0]
		lastLine := rule.at.Line + rule.lineBreaks
		writeComments(func(c comment) bool { return c.line <= lastLine })
		fmt.Fprintf(&out, "  - if: %s\n    then: %s\n", scalar(tidy(rule.condition.text)), scalar(tidy(effects.text)))
	}
	writeComments(func(comment) bool { return true })
	return []byte(out.String()), true
}

func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}

var piece = regexp.MustCompile(`[\pL\pN_]+|\s+|` + quoted + "|`[^`]*`")

// tidy puts a side of a rule on one line, with its keywords in small letters.
func tidy(text string) string {
	return piece.ReplaceAllStringFunc(text, func(p string) string {
		if i := indexFold(keywords, p); i >= 0 {
			return keywords[i]
		} else if strings.TrimSpace(p) == "" {
			return " "
		}
		return p
	})
}

var safeAsItIs = regexp.MustCompile(`^[\pL_(][^#:]*$`)

// scalar quotes only what YAML would misread.
func scalar(text string) string {
	switch {
	case strings.Map(printable, text) != text:
		return strconv.Quote(text)
	case safeAsItIs.MatchString(text) && !slices.Contains([]string{"null", "Null", "NULL"}, text):
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
