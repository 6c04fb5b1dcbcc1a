package rules

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Vocabulary is what rules can say about a subject of type T. Rules may write its names in any letter case.
type Vocabulary[T any] struct {
	Builtins []Builtin[T]
	// Symbols are those that the host knows. Symbols[i] is bit i of a [Symbols] value, in every [Set].
	Symbols []Symbol
	// Tools are what a [Job] may work with. The first is the default. With none, a file cannot declare jobs.
	Tools []string
	// ShippedPrefix, unless it is empty, begins the names of the host's own rule files. No other file's names hide an added built-in, or their own parameters, from those.
	ShippedPrefix string
}

// Symbol is a flag that the host and the rules share.
type Symbol struct {
	Name, Help string
	// ReadOnly means that the host sets it, and rules may only read it.
	ReadOnly bool
	// Job marks the read-only symbols of which at most one is on at a time.
	Job bool
	// JobWords are the names that show a rule to be meant for this job, as any job's symbol does. A job with none needs no rules.
	JobWords []string
}

// Range is the values that a number can have, with both ends. The zero Range is any.
type Range struct{ Min, Max float64 }

func (r Range) holds(x float64) bool { return r == Range{} || r.Min <= x && x <= r.Max }

func (r Range) describe() string {
	if math.IsInf(r.Max, 1) {
		return fmt.Sprintf("from %v up", r.Min)
	}
	return fmt.Sprintf("from %v to %v", r.Min, r.Max)
}

// Builtin is a word with Go behind it. Exactly one of Predicate, Number and
// Action is set. The first two must have no side effects, as they may be skipped
// or repeated. Each is given one Arg for each of Params, and must not change them.
type Builtin[T any] struct {
	Name, Help string
	Params     []Param
	Predicate  func(T, []Arg) bool
	Number     func(T, []Arg) float64
	Action     func(T, []Arg)
	// Overridable lets a file declare a symbol or parameter of this name in its place, so that a new word breaks no older file.
	Overridable bool
	// IsAddition marks a word that the first release lacked. A file in the text form, which declares nothing, overrides it by using it as a symbol.
	IsAddition bool
	// Range is what Number promises to keep to. Only warnings rely on it.
	Range Range
	// MayBeUnknown lets Number be NaN, which makes every comparison with it false, even !=.
	MayBeUnknown bool
	// IsCommon promises that Predicate or Number is the same for all the subjects that share one [Answers].
	IsCommon bool
	// IsAside marks an action that need not interrupt whatever the subject is doing. See [Set.IsAside].
	IsAside bool
	// Changes is nil unless Action changes a number that the rules keep by name. Initial is nil unless Number reads one.
	Changes *Change
	Initial *float64
}

// Param describes an argument: a number, unless Text is set or OneOf lists the texts allowed.
type Param struct {
	Name  string
	Text  bool
	OneOf []string
	// Names makes the text a name, which is given as [NameAsKept] spells it.
	Names NameKind
	// Blanks are the names that the host fills in where a text has them in braces. If there are any, another name gets a warning.
	Blanks []string
	// Range is what a number must keep to. A file that gives another is refused.
	Range Range
}

// NameKind is what a name in quotes belongs to.
type NameKind uint8

// The kinds. A KeptName is that of a number that the rules keep: see [Change].
const (
	NoName NameKind = iota
	KeptName
	RuleName
)

// Arg is an argument's value, fixed when the rules are read. Number is always finite.
type Arg struct {
	Number float64
	Text   string
	// Choice is the index of Text in the parameter's OneOf.
	Choice int
}

// Usage shows how b is written, such as at_tree or take("good", count).
func (b Builtin[T]) Usage() string {
	return b.spell(func(_ int, p Param) string {
		if p.isText() {
			return strconv.Quote(p.Name)
		}
		return p.Name
	})
}

// spellCall gives one spelling to all the ways of writing a call.
func (b Builtin[T]) spellCall(args []Arg) string {
	return b.spell(func(i int, p Param) string {
		if p.isText() {
			return strconv.Quote(args[i].Text)
		}
		return strconv.FormatFloat(args[i].Number, 'f', -1, 64)
	})
}

func (b Builtin[T]) spell(argument func(int, Param) string) string {
	if len(b.Params) == 0 {
		return b.Name
	}
	words := make([]string, len(b.Params))
	for i, p := range b.Params {
		words[i] = argument(i, p)
	}
	return b.Name + "(" + strings.Join(words, ", ") + ")"
}

func (p Param) isText() bool { return p.Text || p.Names != NoName || len(p.OneOf) > 0 }

// kind returns unknownKind unless exactly one function is set.
func (b Builtin[T]) kind() kind {
	switch [...]bool{b.Predicate != nil, b.Number != nil, b.Action != nil} {
	case [...]bool{true, false, false}:
		return predicateKind
	case [...]bool{false, true, false}:
		return numberKind
	case [...]bool{false, false, true}:
		return actionKind
	}
	return unknownKind
}

// check finds the host's mistakes, which no rule file could mend.
func (v Vocabulary[T]) check() error {
	if len(v.Symbols) > maxSymbols {
		return fmt.Errorf("the vocabulary has more than %d symbols", maxSymbols)
	}
	var names []string
	for _, b := range v.Builtins {
		if b.kind() == unknownKind {
			return fmt.Errorf("the built-in %q needs exactly one of Predicate, Number and Action", b.Name)
		}
		names = append(names, b.Name)
	}
	for _, s := range v.Symbols {
		names = append(names, s.Name)
	}
	for i, name := range names {
		if err := checkName(name); err != nil {
			return fmt.Errorf("in the vocabulary, %w", err)
		}
		if indexFold(names, name) < i {
			return fmt.Errorf("the vocabulary has %q twice", name)
		}
	}
	return nil
}

func indexFold(names []string, name string) int {
	return slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}
