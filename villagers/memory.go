package villagers

import (
	"fmt"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/rules"
)

// Memory is numbers that a villager keeps by name, through every change of job. It is replaced, never changed.
type Memory []Note

// Note is one of them.
type Note struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

// Of returns the number with a name, if it has ever been set.
func (m Memory) Of(name string) (value float64, isSet bool) {
	if i := slices.IndexFunc(m, func(n Note) bool { return n.Name == name }); i >= 0 {
		return m[i].Value, true
	}
	return 0, false
}

// mostCounted keeps a counter exact, and fit to store.
const mostCounted = 1e12

// With returns the memory with a number changed or added.
func (m Memory) With(name string, value float64) Memory {
	note := Note{name, geom.Clamp(value, -mostCounted, mostCounted)}
	i := slices.IndexFunc(m, func(n Note) bool { return n.Name == name })
	if i < 0 {
		return append(slices.Clip(m), note)
	}
	changed := slices.Clone(m)
	changed[i] = note
	return changed
}

// secondsSince reads a number as a village tick. It is endless for one that was never set.
func (s *Scene) secondsSince(m Memory, name string) float64 {
	tick, isSet := m.Of(name)
	if !isSet {
		return math.Inf(1)
	}
	return max(0, float64(s.Tick)-tick) / float64(s.Pace.TicksPerSecond)
}

// Kept returns a villager's counters that are not 0, and their timers to a tenth of a second.
func (s *Scene) Kept(v *Villager) rules.KeptValues {
	kept := rules.KeptValues{}
	for _, n := range v.Counters {
		if n.Value != 0 {
			kept[fmt.Sprintf("%s(%q)", CounterWord, n.Name)] = n.Value
		}
	}
	for _, n := range v.Marks {
		kept[fmt.Sprintf("since(%q)", n.Name)] = math.Round(10*s.secondsSince(v.Marks, n.Name)) / 10
	}
	return kept
}

// CounterWord is the built-in that reads a counter.
const CounterWord = "counter"

var (
	named = rules.Param{Name: "name", Names: rules.KeptName}
	never = new(math.Inf(1))
)

func toZero(float64, args) float64 { return 0 }

func counting(name, help string, to func(was float64, a args) float64, params ...rules.Param) builtin {
	return builtin{Name: name, Help: help, Params: params, IsAside: true, Changes: &rules.Change{Number: CounterWord, To: to},
		Action: func(m *Mind, a args) {
			was, _ := m.v.Counters.Of(a[0].Text)
			m.v.Counters = m.v.Counters.With(a[0].Text, to(was, a))
		}}
}

var remembering = []builtin{
	{Name: CounterWord, Params: []rules.Param{named}, Initial: new(0.0), Help: "The villager's own counter of this name, which starts at 0.",
		Number: func(m *Mind, a args) float64 {
			count, _ := m.v.Counters.Of(a[0].Text)
			return count
		}},
	counting("add_to", "Adds to that counter. The amount may be negative.", func(was float64, a args) float64 { return was + a[1].Number }, named, rules.Param{Name: "amount"}),
	counting("clear", "Sets that counter to 0.", toZero, named),
	{Name: "mark", Params: []rules.Param{named}, IsAside: true, Changes: &rules.Change{Number: "since", To: toZero}, Help: "Starts the villager's own timer of this name from 0.",
		Action: func(m *Mind, a args) { m.v.Marks = m.v.Marks.With(a[0].Text, float64(m.scene.Tick)) }},
	{Name: "since", Params: []rules.Param{named}, Range: amount, Initial: never, Help: "Seconds of village time on that timer. Before its first mark, it is longer than any number.",
		Number: func(m *Mind, a args) float64 { return m.scene.secondsSince(m.v.Marks, a[0].Text) }},
}
