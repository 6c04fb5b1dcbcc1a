package rules

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/internal/base/yamlfile"
)

// Quoted text is matched too, so that a # or an IF inside it is passed over.
const quoted = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	commentOrQuoted = regexp.MustCompile(`#.*|` + quoted)
	wordOrQuoted    = regexp.MustCompile(`[\pL\pN_]+|` + quoted)
)

// textForm reads IF ... THEN ... rules, in which a line break is only a space.
type textForm struct {
	name, text string // without comments, which leaves every word in its place
	found      *faults
}

func readText(name, text string, found *faults) *document {
	doc := &document{isText: true}
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = commentOrQuoted.ReplaceAllStringFunc(lines[i], func(match string) string {
			if match[0] != '#' {
				return match
			}
			doc.comments = append(doc.comments, comment{i + 1, match})
			return ""
		})
	}
	text = strings.Join(lines, "\n")
	form := textForm{name, text, found}
	start := form.find("if", 0, len(text))
	if before := form.phrase(0, start); before.text != "" {
		found.add(before.at(0), "a rule starts with IF, and a comment with #")
	} else if start == len(text) {
		found.add(form.pos(0), "there are no rules; write one like IF at_tree THEN chop")
	}
	for start < len(text) && !found.full() {
		if len(doc.rules) == maxRules {
			found.add(form.pos(start), tooManyRules, maxRules)
			break
		}
		end := form.find("if", start+len("if"), len(text))
		rule := form.rule(start, end)
		rule.at, rule.inferSymbols = form.pos(start), true
		rule.lineBreaks = strings.Count(strings.TrimSpace(text[start:end]), "\n")
		doc.rules = append(doc.rules, rule)
		start = end
	}
	return doc
}

// rule reads from one IF to the next.
func (f textForm) rule(start, end int) ruleText {
	then := f.find("then", start, end)
	if then == end {
		f.found.add(f.pos(start), "this IF has no THEN")
		return ruleText{}
	}
	var rule ruleText
	if condition := f.phrase(start+len("if"), then); condition.text == "" {
		f.found.add(f.pos(start), "this IF has no condition; write IF true for a rule that always holds")
	} else {
		rule.condition = &condition
	}
	switch effects, second := f.phrase(then+len("then"), end), f.find("then", then+len("then"), end); {
	case second < end:
		f.found.add(f.pos(second), "this THEN has no IF of its own")
	case effects.text == "":
		f.found.add(f.pos(then), "nothing follows this THEN; name a symbol or an action")
	default:
		rule.effects = []phrase{effects}
	}
	return rule
}

// find returns the offset of the first keyword between from and to, or to.
func (f textForm) find(keyword string, from, to int) int {
	for {
		span := wordOrQuoted.FindStringIndex(f.text[from:to])
		if span == nil {
			return to
		}
		if strings.EqualFold(f.text[from+span[0]:from+span[1]], keyword) {
			return from + span[0]
		}
		from += span[1]
	}
}

func (f textForm) phrase(from, to int) phrase {
	text := strings.TrimLeftFunc(f.text[from:to], unicode.IsSpace)
	from = to - len(text)
	return phrase{text: strings.TrimSpace(text), within: func(offset int) yamlfile.Pos { return f.pos(from + offset) }}
}

func (f textForm) pos(offset int) yamlfile.Pos {
	before := f.text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return yamlfile.Pos{File: f.name, Line: 1 + strings.Count(before, "\n"), Col: 1 + utf8.RuneCountInString(line)}
}
