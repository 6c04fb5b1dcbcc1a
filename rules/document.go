package rules

import (
	"path/filepath"
	"regexp"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// document is what a file says, in whichever form, before its words have meanings.
type document struct {
	// name is that of the outermost file.
	name    string
	params  []paramText
	symbols []phrase
	jobs    []jobText
	rules   []ruleText
	// incomplete means that an included file or the list of symbols could not be read, and so perhaps the names that it declares.
	incomplete bool
	// isText is for the text form, whose comments are kept.
	isText   bool
	comments []comment
}

type comment struct {
	line int
	text string
}

type paramText struct {
	name  phrase
	value float64
}

// ruleText lacks the parts that were missing or misshapen, which have been reported.
type ruleText struct {
	at        yamlfile.Pos
	name      string
	condition *phrase
	effects   []phrase
	// lineBreaks counts those within a rule of the text form.
	lineBreaks int
	// inferSymbols makes a symbol of any name that is nothing else, as the text form does.
	inferSymbols bool
	// include, if it is not nil, names a file whose rules stand in this one's place.
	include *phrase
}

// phrase is a piece of a file that can place each of its bytes.
type phrase struct {
	text   string
	within func(offset int) yamlfile.Pos
	// isEffects is for the right side of a rule, which gets other advice.
	isEffects bool
}

func phraseOf(n *yamlfile.Node) phrase {
	return phrase{text: strings.TrimRight(n.Text, " \t\n"), within: n.AtOffset}
}

// at places a character of p, as expr counts them.
func (p phrase) at(character int) yamlfile.Pos {
	for offset := range p.text {
		if character <= 0 {
			return p.within(offset)
		}
		character--
	}
	return p.within(len(p.text))
}

var (
	yamlSign = regexp.MustCompile(`(?m)^[ \t{]*["']?(rules|params|symbols|include)["']?[ \t]*:`)
	textSign = regexp.MustCompile(`(?im)^[ \t]*(if|then)\b\s*[^:\s]`)
)

func readDocument(name, text string, found *faults) *document {
	read := readYAML
	// The name decides only for a file that looks like neither, and so which advice it gets.
	if !yamlSign.MatchString(text) && (textSign.MatchString(text) || strings.EqualFold(filepath.Ext(name), ".txt")) {
		read = readText
	}
	return read(name, text, found)
}
