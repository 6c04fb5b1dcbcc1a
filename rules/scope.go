package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// kind is what a name stands for.
type kind uint8

const (
	unknownKind kind = iota
	predicateKind
	numberKind
	actionKind
	paramKind
	symbolKind
)

func (k kind) String() string {
	return [...]string{"unknown", "a built-in predicate", "a built-in number", "a built-in action", "a parameter", "a symbol"}[k]
}

// meaning is all that is known of one name.
type meaning struct {
	name  string
	kind  kind
	index int     // in the vocabulary's Builtins, or a symbol's bit
	value float64 // of a parameter
	used  bool    // of a parameter

	fromHost, readOnly, overridable, inferred, job bool
	// Where a symbol is first read, turned on, and turned either way; nil if it never is.
	read, set, written func() yamlfile.Pos
}

// scope holds the names that one file can use. Letter case does not tell names apart.
type scope struct {
	byName   map[string]*meaning
	meanings []*meaning
	symbols  []string // by bit
}

func newScope[T any](v Vocabulary[T]) *scope {
	s := &scope{byName: map[string]*meaning{}}
	for i, b := range v.Builtins {
		s.add(&meaning{name: b.Name, kind: b.kind(), index: i, fromHost: true, overridable: b.Overridable})
		if b.IsAddition {
			s.byName[asShipped+b.Name] = s.find(b.Name)
		}
	}
	for _, symbol := range v.Symbols {
		s.add(&meaning{name: symbol.Name, kind: symbolKind, fromHost: true, readOnly: symbol.ReadOnly, job: symbol.Job})
	}
	return s
}

func (s *scope) add(m *meaning) {
	if m.kind == symbolKind {
		m.index, s.symbols = len(s.symbols), append(s.symbols, m.name)
	}
	s.byName[strings.ToLower(m.name)] = m
	s.meanings = append(s.meanings, m)
}

func (s *scope) find(name string) *meaning { return s.byName[strings.ToLower(name)] }

// param finds a parameter, even a shipped one whose name a file has taken for a symbol.
func (s *scope) param(name string) *meaning {
	if m := s.find(name); m.kind == paramKind {
		return m
	}
	return s.find(asShipped + name)
}

// declare adds one of the file's own names. A symbol may be declared again.
func (s *scope) declare(m *meaning) error {
	if err := checkName(m.name); err != nil {
		return err
	}
	switch earlier := s.find(m.name); {
	case earlier != nil && earlier.kind == symbolKind && m.kind == symbolKind && !m.job:
	case earlier != nil && !earlier.overridable:
		return fmt.Errorf("%s is already %v; choose another name", earlier.name, earlier.kind)
	case m.kind == symbolKind && len(s.symbols) == maxSymbols:
		return fmt.Errorf("more than the limit of %d symbols, counting the built-in ones", maxSymbols)
	default:
		s.add(m)
	}
	return nil
}

// names lists the names of the given kinds.
func (s *scope) names(kinds ...kind) []string {
	var names []string
	for _, m := range s.meanings {
		if slices.Contains(kinds, m.kind) {
			names = append(names, m.name)
		}
	}
	return names
}

var (
	namePattern = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_]{0,63}$`)
	reserved    = slices.Concat(keywords, strings.Fields("if then else nil in let matches contains startsWith endsWith"))
)

func checkName(name string) error {
	if !namePattern.MatchString(name) {
		return fmt.Errorf("%.40q is not a name; use up to 64 letters, digits and _, starting with a letter", name)
	}
	if indexFold(reserved, name) >= 0 {
		return fmt.Errorf("%q is a reserved word, and cannot be a name", name)
	}
	return nil
}
