// Package words turns the keys of the words file into text for the screen.
//
// To add a phrase, put a line in assets/words.yaml and pass its key to [Book.Say].
// This package's tests hold the two to each other.
package words

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"pedalvale/internal/base/yamlfile"
)

// Book is the built-in phrases with a file's changes. It never changes, so any goroutine may read it.
type Book struct {
	language language.Tag
	phrases  map[string]phrase
	// addedGoods are the keys under goods that the built-in file lacks.
	addedGoods []*yamlfile.Node
	// unused are the file's keys that are retired.
	unused []*yamlfile.Node
}

// phrase has a text for plural.Other, and perhaps for other forms.
type phrase map[plural.Form]string

// count is the blank whose number picks the plural form.
const count = "n"

// Tenths is a number that keeps one decimal place in a blank.
type Tenths float64

// Say returns the phrase of a key such as "goal.build". Blanks are pairs of a name and a value,
// which is a string, an int, a float64 to be rounded, or [Tenths].
func (b *Book) Say(key string, blanks ...any) string {
	if len(blanks) == 0 {
		return b.text(key, nil)
	}
	return string(b.Append(nil, key, blanks...))
}

// Append is Say into a buffer, and allocates nothing else.
func (b *Book) Append(to []byte, key string, blanks ...any) []byte {
	for text := b.text(key, blanks); ; {
		before, rest, found := strings.Cut(text, "{")
		if to = append(to, before...); !found {
			return to
		}
		var name string
		name, text, _ = strings.Cut(rest, "}")
		to = b.appendValue(to, valueOf(name, blanks))
	}
}

func valueOf(name string, blanks []any) any {
	for i := 0; i+1 < len(blanks); i += 2 {
		if given, _ := blanks[i].(string); given == name {
			return blanks[i+1]
		}
	}
	return nil
}

func (b *Book) text(key string, blanks []any) string {
	forms, known := b.phrases[key]
	if !known {
		return key
	}
	if len(forms) > 1 {
		if text, has := forms[b.formOf(valueOf(count, blanks))]; has {
			return text
		}
	}
	return forms[plural.Other]
}

func (b *Book) formOf(value any) plural.Form {
	const digitsThatCount = 10_000_000
	n, whole := value.(int)
	if fraction, is := value.(float64); is {
		n, whole = int(math.Round(fraction)), true
	}
	if !whole {
		return plural.Other
	}
	return plural.Cardinal.MatchPlural(b.language, max(n, -n)%digitsThatCount, 0, 0, 0, 0)
}

func (b *Book) appendValue(to []byte, value any) []byte {
	switch v := value.(type) {
	case string:
		return append(to, v...)
	case int:
		return strconv.AppendInt(to, int64(v), 10)
	case float64:
		return b.AppendNumber(to, v, 0)
	case Tenths:
		return b.AppendNumber(to, float64(v), 1)
	case twoDigits:
		return append(to, byte('0'+v/10%10), byte('0'+v%10))
	}
	return append(to, '?')
}

// AppendNumber writes a number with some decimal places, and never as minus zero.
func (b *Book) AppendNumber(to []byte, value float64, places int) []byte {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return append(to, b.text("common.unknown", nil)...)
	}
	var room [32]byte
	step := math.Pow10(places)
	if value = math.Round(value*step) / step; value == 0 {
		value = 0
	}
	for _, digit := range strconv.AppendFloat(room[:0], value, 'f', places, 64) {
		if digit == '.' {
			to = append(to, b.text("common.decimal_mark", nil)...)
		} else {
			to = append(to, digit)
		}
	}
	return to
}

// Name returns what a section calls something that has an ID, such as a good.
// One that the section lacks is its ID, with spaces for underscores.
func (b *Book) Name(section, id string) string { return string(b.AppendName(nil, section, id)) }

// AppendName is Name into a buffer.
func (b *Book) AppendName(to []byte, section, id string) []byte {
	key := append(append(append(to, section...), '.'), id...)
	forms, known := b.phrases[string(key[len(to):])]
	if to = key[:len(to)]; known {
		return append(to, forms[plural.Other]...)
	}
	for _, letter := range []byte(id) {
		if letter == '_' {
			letter = ' '
		}
		to = append(to, letter)
	}
	return to
}

// List joins things as "a, b, c".
func (b *Book) List(things []string) string { return b.join("common.list", things) }

// And joins things as "a and b and c".
func (b *Book) And(things []string) string { return b.join("common.and", things) }

func (b *Book) join(key string, things []string) (joined string) {
	for i, thing := range things {
		if i > 0 {
			thing = b.Say(key, "first", joined, "second", thing)
		}
		joined = thing
	}
	return joined
}

// Within returns a title such as "Saw mill" as it is written inside a sentence.
func (b *Book) Within(title string) string {
	if base, _ := b.language.Base(); base.String() == "de" || base.String() == "lb" { // their nouns keep a capital
		return title
	}
	return strings.ToLower(title)
}

// Language returns the words' language as fontconfig names it, such as "ja" or "zh-tw".
func (b *Book) Language() string {
	base, _ := b.language.Base()
	if base.String() != "zh" {
		return base.String()
	}
	if script, _ := b.language.Script(); script.String() == "Hant" {
		return "zh-tw"
	}
	return "zh-cn"
}

// Text returns every phrase, in no order.
func (b *Book) Text() string {
	var all strings.Builder
	for _, forms := range b.phrases {
		for _, text := range forms {
			all.WriteString(text + " ")
		}
	}
	return all.String()
}

// Capital raises the first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 || unicode.ToUpper(first) == first {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
