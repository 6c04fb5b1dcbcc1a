package rules

import (
	"maps"
	"math"
	"slices"

	"pedalvale/internal/base/yamlfile"
)

// TraceStep is what the rules did with one step's facts.
type TraceStep struct {
	// Rule is the one that fired, from 1, or 0 for none. Name is its name, if it has one.
	Rule int    `json:"rule"`
	Name string `json:"name,omitempty"`
	// Actions are in the order that they ran. Symbols are sorted, and leave
	// out those that were given as facts. Neither is nil.
	Actions []string `json:"actions"`
	Symbols []string `json:"symbols"`
	// Kept has the numbers that the rules keep by name and that this step changed, as they now are.
	Kept KeptValues `json:"kept,omitempty"`
	// Unknown lists the numbers that were read before any fact gave them, though the subject
	// always has them. Such a number is not above, below or equal to anything.
	Unknown []string `json:"unknown,omitempty"`

	explain func() []Verdict
}

// Explain is [Set.Explain] as things stood when the step began.
func (t TraceStep) Explain() []Verdict {
	if t.explain == nil {
		return nil
	}
	return t.explain()
}

// Trace runs the rules with a facts file in place of a subject, so that no
// built-in is called. The file is a YAML list of steps, each a list of facts:
//
//   - [at_tree, at("home"), job_chop, energy: 0.1]
//
// A predicate, or a symbol that no rule sets, holds only for the step that names
// it. A number keeps its value until another is given. Faults are as in [Parse].
func (s *Set[T]) Trace(name string, facts []byte) ([]TraceStep, error) {
	root, err := yamlfile.Parse(name, facts)
	if err != nil {
		return nil, err
	}
	if root.Kind != yamlfile.List {
		return nil, root.Pos.Errorf("facts are a list with an entry for each step, such as `- [at_tree]`, not %v", root.Kind)
	}
	if textBytes(root) > yamlfile.MaxBytes {
		return nil, root.Pos.Errorf("the facts are over the limit of %d MiB, counting those that aliases repeat", yamlfile.MaxBytes>>20)
	}
	return s.TraceFrom(Symbols{}, root.Items)
}

// TraceFrom is [Set.Trace] with some symbols on at the start, and for steps that stand in any YAML file. A step may be nil.
func (s *Set[T]) TraceFrom(start Symbols, steps []*yamlfile.Node) ([]TraceStep, error) {
	var found faults
	c := compile(s.source, onStage(s.vocabulary), &found)
	facts := readSteps(steps, c)
	if err := found.err(); err != nil {
		return nil, err
	}
	return play(c.set, start, facts), nil
}

func play(s *Set[*stage], symbols Symbols, steps [][]fact) []TraceStep {
	trace := make([]TraceStep, len(steps))
	numbers := map[string]float64{}
	for i, facts := range steps {
		if slices.ContainsFunc(facts, func(f fact) bool { return f.meaning.kind == numberKind }) {
			numbers = maps.Clone(numbers) // earlier steps keep theirs, to be explained
		}
		step := &trace[i]
		scene := stage{map[string]bool{}, numbers, step}
		for _, f := range facts {
			f.apply(&scene, &symbols)
		}
		before, numbersBefore := symbols, numbers
		step.explain = func() []Verdict { return s.Explain(&stage{scene.holding, numbersBefore, new(TraceStep)}, before) }
		step.Actions = []string{}
		step.Rule = s.Step(&scene, &symbols)
		if step.Rule > 0 {
			step.Name = s.Label(step.Rule).Name
		}
		for _, f := range facts {
			if f.meaning.kind == symbolKind {
				symbols.Set(f.meaning.index, false)
			}
		}
		step.Symbols = s.NamesOf(symbols)
		if step.Kept != nil {
			numbers = maps.Clone(numbers)
			maps.Copy(numbers, step.Kept)
		}
	}
	return trace
}

// stage is the subject of a trace. It knows built-ins by the spelling of their calls.
type stage struct {
	holding map[string]bool
	numbers map[string]float64
	step    *TraceStep
}

func numberOn[T any](s *stage, b Builtin[T], args []Arg) float64 {
	call := b.spellCall(args)
	if value, changed := s.step.Kept[call]; changed {
		return value
	}
	if value, given := s.numbers[call]; given {
		return value
	}
	if b.Initial != nil {
		return *b.Initial
	}
	if !b.MayBeUnknown && !slices.Contains(s.step.Unknown, call) {
		s.step.Unknown = append(s.step.Unknown, call)
	}
	return math.NaN()
}

func actOn[T any](s *stage, v Vocabulary[T], b Builtin[T], args []Arg) {
	s.step.Actions = append(s.step.Actions, b.spellCall(args))
	if b.Changes == nil {
		return
	}
	reader := v.Builtins[slices.IndexFunc(v.Builtins, func(other Builtin[T]) bool { return other.Name == b.Changes.Number })]
	if s.step.Kept == nil {
		s.step.Kept = KeptValues{}
	}
	value := b.Changes.To(numberOn(s, reader, args), args)
	s.step.Kept[reader.spellCall(args)] = value
}

// onStage returns a vocabulary with v's words, whose built-ins read and write a stage.
func onStage[T any](v Vocabulary[T]) Vocabulary[*stage] {
	staged := Vocabulary[*stage]{Symbols: v.Symbols, Tools: v.Tools, ShippedPrefix: v.ShippedPrefix}
	for _, b := range v.Builtins {
		standIn := Builtin[*stage]{Name: b.Name, Params: b.Params, Overridable: b.Overridable, IsAddition: b.IsAddition, MayBeUnknown: b.MayBeUnknown}
		switch b.kind() {
		case predicateKind:
			standIn.Predicate = func(s *stage, args []Arg) bool { return s.holding[b.spellCall(args)] }
		case numberKind:
			standIn.Number = func(s *stage, args []Arg) float64 { return numberOn(s, b, args) }
		default:
			standIn.Action = func(s *stage, args []Arg) { actOn(s, v, b, args) }
		}
		staged.Builtins = append(staged.Builtins, standIn)
	}
	return staged
}
