package words

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"pedalvale/assets"
	"pedalvale/internal/base/yamlfile"
)

const (
	longestPhrase = 600 // bytes
	mostFaults    = 25
	mostLetters   = 40 // of an alphabet: four rows of the screen's keyboard
)

var (
	// openSections take any key, since a buildings file can add goods, and devices have keys without number.
	openSections = []string{"goods", "keys"}
	formNames    = []string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}
	// braces finds each blank, and each brace that is part of none.
	braces = regexp.MustCompile(`\{([^{}]*)\}|[{}]`)
)

// BuiltIn returns the English that ships inside the program.
var BuiltIn = sync.OnceValue(func() *Book {
	book, err := parse("words.yaml", assets.Words, nil)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return book
})

// Parse reads a words file, which needs only the keys that it changes.
func Parse(name string, data []byte) (*Book, error) { return parse(name, data, BuiltIn()) }

type parser struct {
	// base has the keys and blanks that there are. It is nil for the built-in file, which defines them.
	base, book *Book
	faults     []error
}

func parse(name string, data []byte, base *Book) (*Book, error) {
	root, err := yamlfile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	p := parser{base: base, book: &Book{language: language.English, phrases: map[string]phrase{}}}
	if base != nil {
		maps.Copy(p.book.phrases, base.phrases)
	}
	if root.Kind != yamlfile.Map && root.Kind != yamlfile.Null {
		return nil, root.Pos.Errorf("a words file must be %v, not %v", yamlfile.Map, root.Kind)
	}
	for i, key := range root.Keys {
		if key.Text == "language" {
			p.readLanguage(root.Items[i])
		} else {
			p.readSection(key, root.Items[i])
		}
	}
	if len(p.faults) > 0 {
		return nil, errors.Join(p.faults[:min(len(p.faults), mostFaults)]...)
	}
	return p.book, nil
}

func (p *parser) fail(at yamlfile.Pos, format string, args ...any) {
	p.faults = append(p.faults, at.Errorf(format, args...))
}

func (p *parser) readLanguage(n *yamlfile.Node) {
	var err error
	if p.book.language, err = language.Parse(n.Text); err != nil {
		p.fail(n.Pos, "language must be a code such as en, fr or pt-BR, not %.40q", n.Text)
	}
}

// keysUnder lists the keys of a section, or with "" the sections.
func (b *Book) keysUnder(section string) (keys []string) {
	for full := range b.phrases {
		if first, second, _ := strings.Cut(full, "."); section == "" {
			keys = append(keys, first)
		} else if first == section {
			keys = append(keys, second)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// retired are keys that translations have, and that the game no longer says.
var retired = []string{"goal.sow", "news.sown", "summary.hills", "warning.not_kept", "workouts.capped"}

func (p *parser) readSection(section, n *yamlfile.Node) {
	var known []string
	if p.base != nil {
		if known = p.base.keysUnder(section.Text); len(known) == 0 || section.Text == "" {
			p.fail(section.Pos, "unknown section %.40q%s", section.Text, yamlfile.Suggest(section.Text, append(p.base.keysUnder(""), "language")))
			return
		}
	}
	if n.Kind != yamlfile.Map && n.Kind != yamlfile.Null {
		p.fail(n.Pos, "%s must be %v, not %v", section.Text, yamlfile.Map, n.Kind)
	}
	for i, key := range n.Keys {
		if slices.Contains(retired, section.Text+"."+key.Text) {
			p.book.unused = append(p.book.unused, key)
			continue
		}
		if p.base != nil && !slices.Contains(openSections, section.Text) && !slices.Contains(known, key.Text) {
			p.fail(key.Pos, "%s has no key %.40q%s", section.Text, key.Text, yamlfile.Suggest(key.Text, known))
			continue
		}
		if p.base != nil && section.Text == "goods" && !slices.Contains(known, key.Text) {
			p.book.addedGoods = append(p.book.addedGoods, key)
		}
		p.readPhrase(section.Text+"."+key.Text, n.Items[i])
	}
}

func (p *parser) readPhrase(key string, n *yamlfile.Node) {
	if n.Kind != yamlfile.Map {
		p.book.phrases[key] = phrase{plural.Other: p.readText(key, n)}
		return
	}
	if p.base != nil && !slices.Contains(p.base.blanksOf(key), count) || len(n.Keys) == 1 && n.Items[0].Kind == yamlfile.Null {
		p.fail(n.Pos, "%.60s must be a line of text; put quotes round one that starts with a { or has a colon", key)
		return
	}
	forms, faults := phrase{}, len(p.faults)
	for i, name := range n.Keys {
		if form := slices.Index(formNames, name.Text); form >= 0 {
			forms[plural.Form(form)] = p.readText(key, n.Items[i])
		} else {
			p.fail(name.Pos, "unknown plural form %.40q%s", name.Text, yamlfile.Suggest(name.Text, formNames))
		}
	}
	if p.book.phrases[key] = forms; n.Get("other") == nil && len(p.faults) == faults {
		p.fail(n.Pos, "%s needs the form \"other\", for the numbers that no other form takes", key)
	}
}

// readText refuses an empty text, since the game takes one to mean that there is nothing to say.
func (p *parser) readText(key string, n *yamlfile.Node) string {
	text := strings.Join(strings.FieldsFunc(norm.NFC.String(n.Text), func(r rune) bool { return r == '\n' || r == '\t' }), " ")
	switch {
	case n.Kind == yamlfile.List || n.Kind == yamlfile.Map:
		p.fail(n.Pos, "%.60s must be a line of text, not %v", key, n.Kind)
	case strings.TrimSpace(text) == "":
		p.fail(n.Pos, "%.60s is empty; fill it in, or remove it to keep the English", key)
	case len(text) > longestPhrase:
		p.fail(n.Pos, "%.60s has %d bytes, and the limit is %d", key, len(text), longestPhrase)
	default:
		p.checkBlanks(key, n)
	}
	for alphabet := range strings.FieldsSeq(text) {
		if letters := utf8.RuneCountInString(alphabet); key == "typing.alphabets" && letters > mostLetters {
			p.fail(n.Pos, "an alphabet has %d letters, and the keyboard holds %d; split it with a space", letters, mostLetters)
		}
	}
	return text
}

// Warnings tells of each key that is retired, and of each good that the file names and that is neither built in nor one of these.
func (b *Book) Warnings(goods []string) (warnings []error) {
	for _, key := range b.unused {
		warnings = append(warnings, key.Pos.Errorf("warning: the game no longer uses the key %q, so you can remove it", key.Text))
	}
	for _, key := range b.addedGoods {
		if !slices.Contains(goods, key.Text) {
			warnings = append(warnings, key.Pos.Errorf("warning: the buildings file has no good %.40q%s", key.Text, yamlfile.Suggest(key.Text, goods)))
		}
	}
	return warnings
}

func (p *parser) checkBlanks(key string, n *yamlfile.Node) {
	for _, at := range braces.FindAllStringSubmatchIndex(n.Text, -1) {
		if at[2] < 0 {
			p.fail(n.AtOffset(at[0]), "this %s has no partner; write a placeholder as {name}", n.Text[at[0]:at[1]])
			continue
		}
		if p.base == nil {
			continue
		}
		if name, known := n.Text[at[2]:at[3]], p.base.blanksOf(key); len(known) == 0 {
			p.fail(n.AtOffset(at[0]), "%.60s has no placeholders, so {%.40s} cannot be filled in", key, name)
		} else if !slices.Contains(known, name) {
			p.fail(n.AtOffset(at[0]), "%s has no placeholder {%.40s}%s", key, name, yamlfile.Suggest(name, known))
		}
	}
}

// blanksOf counts {n} for a phrase with plural forms, whether or not it shows the number.
func (b *Book) blanksOf(key string) (names []string) {
	if len(b.phrases[key]) > 1 {
		names = append(names, count)
	}
	for _, text := range b.phrases[key] {
		for _, found := range braces.FindAllStringSubmatch(text, -1) {
			names = append(names, found[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
