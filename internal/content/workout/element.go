package workout

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
)

// element is a node of a .zwo file. Names match in any letter case.
type element struct {
	name       string // as written
	start, end int    // of its opening tag
	attributes []xml.Attr
	text       []byte
	children   []*element
}

func (e *element) is(name string) bool { return strings.EqualFold(e.name, name) }

// attribute takes an empty value for an absent one.
func (e *element) attribute(name string) (string, bool) {
	for _, a := range e.attributes {
		if strings.EqualFold(a.Name.Local, name) {
			return a.Value, strings.TrimSpace(a.Value) != ""
		}
	}
	return "", false
}

// firstOf returns the first of several names for one attribute that the element has, or else the first of all.
func (e *element) firstOf(names ...string) string {
	for _, name := range names {
		if _, ok := e.attribute(name); ok {
			return name
		}
	}
	return names[0]
}

// placeOf returns the offset of an attribute.
func (e *element) placeOf(src source, name string) int {
	if at := regexp.MustCompile(`(?i)\s` + regexp.QuoteMeta(name) + `\s*=`).FindStringIndex(src.text[e.start:e.end]); at != nil {
		return e.start + at[0] + 1
	}
	return e.start
}

// readElements returns a nameless element that holds the file's own. It forgives
// what hand-written workouts often have: a bare &, HTML entities, and HTML in the description.
func readElements(src source) (*element, error) {
	const deepest = 32
	// In capitals the declaration is passed over: the text is UTF-8 by now, whatever it says.
	decoder := xml.NewDecoder(strings.NewReader(strings.Replace(src.text, "<?xml", "<?XML", 1)))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	open := []*element{{}}
	for {
		start, top := int(decoder.InputOffset()), open[len(open)-1]
		token, err := decoder.RawToken()
		switch {
		case errors.Is(err, io.EOF) && len(open) == 1:
			return top, nil
		case errors.Is(err, io.EOF):
			return nil, src.errorAt(top.start, "<%s> is never closed, so the file may be cut short; end it with </%[1]s>", shorten(top.name))
		case err != nil:
			return nil, syntaxFault(src, int(decoder.InputOffset()), err)
		}
		switch token := token.(type) {
		case xml.CharData:
			top.text = append(top.text, token...)
		case xml.StartElement:
			e := &element{name: token.Name.Local, start: start, end: int(decoder.InputOffset()), attributes: token.Attr}
			switch {
			case top.is("description"):
				top.text = append(top.text, ' ')
			case len(open) > deepest:
				return nil, src.errorAt(start, "elements are nested past the limit of %d; close each step with />", deepest)
			default:
				top.children, open = append(top.children, e), append(open, e)
			}
			if name := repeated(token.Attr); name != "" {
				return nil, src.errorAt(e.placeOf(src, name), "%s is given twice; keep one", shorten(name))
			}
		case xml.EndElement:
			switch {
			case top.is(token.Name.Local):
				open = open[:len(open)-1]
			case len(open) == 1:
				return nil, src.errorAt(start, "</%s> closes nothing; remove it", shorten(token.Name.Local))
			case !top.is("description"):
				return nil, src.errorAt(top.start, "<%s> is still open at </%s>; end it with /> or </%[1]s>", shorten(top.name), shorten(token.Name.Local))
			}
		}
	}
}

// repeated returns the name of an attribute that is given two values, or "".
func repeated(attributes []xml.Attr) string {
	seen := map[string]string{}
	for _, a := range attributes {
		name := a.Name.Space + ":" + strings.ToLower(a.Name.Local)
		if value, ok := seen[name]; ok && value != a.Value {
			return a.Name.Local
		}
		seen[name] = a.Value
	}
	return ""
}

func syntaxCause(err error) string {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return syntax.Msg
	}
	return err.Error()
}

// curlyQuote finds one that opens or closes an attribute's value. Word processors put them in as one types.
var curlyQuote = regexp.MustCompile(`<\w+(?:\s+[\w:]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'))*?\s+[\w:]+\s*=\s*(?:([“”„‘’″«»])|["'][^"'<>]*?([“”„‘’″«»])\s*(?:/?>|\w+\s*=))`)

// curlyQuoteFault returns nil if the file has no such quote.
func curlyQuoteFault(src source) error {
	at := curlyQuote.FindStringSubmatchIndex(src.text)
	if at == nil {
		return nil
	}
	from, to := max(at[2], at[4]), max(at[3], at[5])
	return src.errorAt(from, `%s is a curly quote, which a word processor puts in; replace all the curly quotes around values with straight ones ("), and save as plain text`, src.text[from:to])
}

func syntaxFault(src source, offset int, err error) error {
	return src.errorAt(max(offset-1, 0), `is not XML here (%.80s); write a step as <SteadyState Duration="60" Power="0.5"/>, and a < in text as &lt;`, syntaxCause(err))
}
