package yamlfile

import (
	"errors"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// slips are the ways in which a line that was typed or pasted stops being YAML. The parser often notices one only on the next line.
var slips = []struct {
	start  *regexp.Regexp
	advice string
}{
	{regexp.MustCompile(`^ *\t`), "indent with spaces, not tabs"},
	{regexp.MustCompile("^ *```"), "remove the ``` lines, which are Markdown's"},
	{regexp.MustCompile(`^(<{7}|={7}|>{7})`), "a merge left this mark; keep one side, and remove the marks"},
	{regexp.MustCompile(`^(\+ |- +- |- {3,}\w+:)`), "this line starts with a diff's mark; remove a leading + alone, and the whole of a line that has a leading -"},
	{regexp.MustCompile(`^ *[–—−•*] `), "start an entry of a list with a plain -"},
	{regexp.MustCompile(`^ *-\pL\w*:`), "put a space after the dash"},
	{regexp.MustCompile(`^ *(//|;)`), "start a comment with #"},
}

var (
	// YAML would read these as one long text, or give up far from the cause.
	numberedLines = regexp.MustCompile(`^\s*1[ \t|]+[^ :].*\n *2[ \t|\n]`)
	quotedLines   = regexp.MustCompile(`^\s*> .*\n>[ \n]`)

	keyFirst = regexp.MustCompile(`^[ -]*[\w.]+: `)
)

func (b *builder) pastedWhole() error {
	switch start := (Pos{b.name, 1, 1}); {
	case numberedLines.MatchString(b.text):
		return start.Errorf("the lines were copied with their numbers; remove those")
	case quotedLines.MatchString(b.text):
		return start.Errorf("the lines were copied with a > before each; remove those")
	}
	return nil
}

func (b *builder) line(number int) string {
	line, _, _ := strings.Cut(b.sourceFrom(Pos{Line: number, Col: 1}), "\n")
	return line
}

// slipNear looks at the line of a fault, and at the last one above it that is neither blank nor a comment.
func (b *builder) slipNear(at Pos) error {
	above := at.Line - 1
	for ; above > 0; above-- {
		if line := strings.TrimSpace(b.line(above)); line != "" && line[0] != '#' {
			break
		}
	}
	for _, number := range []int{above, at.Line} {
		line := b.line(number)
		for _, slip := range slips {
			if slip.start.MatchString(line) {
				return Pos{b.name, number, 1 + len(line) - len(strings.TrimLeft(line, " "))}.Errorf("not valid YAML: %s", slip.advice)
			}
		}
	}
	return nil
}

// syntaxError gives the parser's own words only where it has no plainer ones.
func (b *builder) syntaxError(err error) error {
	fault, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return Pos{b.name, 1, 1}.Errorf("not valid YAML: %v", err)
	}
	at := Pos{b.name, max(1, fault.Mark.Line), max(1, fault.Mark.Column)}
	opened := Pos{b.name, fault.ContextMark.Line, fault.ContextMark.Column}
	opener, line := b.sourceFrom(opened), b.line(at.Line)
	before := strings.TrimSuffix(b.sourceFrom(Pos{Line: at.Line, Col: 1}), b.sourceFrom(at))
	says := func(words string) bool { return strings.Contains(fault.Message, words) }
	cause := fault.Message
	switch slip := b.slipNear(at); {
	case strings.HasPrefix(opener, "!"):
		return tagError(opened, opener)
	case opened.Line != at.Line && opener != "" && strings.ContainsRune(`[{"'`, rune(opener[0])):
		at, cause = opened, "this "+opener[:1]+" is never closed"
	case slip != nil:
		return slip
	case strings.HasPrefix(b.sourceFrom(at), "\t"):
		cause = "use spaces here, not a tab"
	case says("expected ':'") && opener != "":
		at, cause = opened, "write `key: value`, with a space after the colon"
	case says("mapping values are not allowed") && keyFirst.MatchString(before):
		cause = "this value holds a colon; put single quotes around the whole of it"
	case says("mapping values are not allowed"):
		at.Col, cause = 1+len(line)-len(strings.TrimLeft(line, " ")), "this line is indented more than the one above, which has its value already; line the two up"
	case says("did not find expected") && strings.TrimSpace(before) == "":
		cause = "this line does not line up with those above; the dashes of a list share a column, and so do the keys of an entry"
	case says("did not find expected"):
		cause = "this cannot follow what is before it; check the quotes and brackets, or put single quotes around the whole value"
	}
	return at.Errorf("not valid YAML: %s", cause)
}

// tagError explains `!word`, which people mean as negation and YAML would drop.
func tagError(at Pos, source string) error {
	word := strings.TrimLeft(source, "! ")
	if end := strings.IndexAny(word, " ,]}\n"); end >= 0 {
		word = word[:end]
	}
	return at.Errorf("YAML takes a leading ! for a tag; write `not %.40s`, or put the value in quotes", word)
}
