package yamlfile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Pos is a place in a file. Line and Col count from 1, and are 0 when unknown.
type Pos struct {
	File      string
	Line, Col int
}

// String gives file:line:col, without the parts that are unknown.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// Errorf returns an [*Error] at p.
func (p Pos) Errorf(format string, args ...any) error {
	return &Error{Pos: p, Cause: fmt.Sprintf(format, args...)}
}

// Error is one fault in a file. Several are combined with errors.Join, a line each.
type Error struct {
	Pos   Pos
	Cause string
}

func (e *Error) Error() string { return e.Pos.String() + ": " + e.Cause }

// Suggest returns advice to append to a message about an unknown word: the
// nearest known word, else all of them if they are few, else nothing.
func Suggest(word string, known []string) string { return cmp.Or(guess(word, known), listing(known)) }

func guess(word string, known []string) string {
	const longestWord = 100
	if len(word) > longestWord {
		return ""
	}
	advice, least := "", 1+max(2, len(word)/3)
	for _, k := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(k)); d < least && d < len(k) {
			advice, least = fmt.Sprintf("; did you mean %q?", k), d
		}
	}
	return advice
}

func listing(known []string) string {
	const mostListed = 14
	if len(known) == 0 || len(known) > mostListed {
		return ""
	}
	return "; use one of " + strings.Join(known, ", ")
}
