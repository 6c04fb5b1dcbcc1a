package villagers

import (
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

func (m Memory) with(name string, value float64) Memory {
	note := Note{name, geom.Clamp(value, -mostCounted, mostCounted)}
	i := slices.IndexFunc(m, func(n Note) bool { return n.Name == name })
	if i < 0 {
		return append(slices.Clip(m), note)
	}
	changed := slices.Clone(m)
	changed[i] = note
	return changed
}

var named = rules.Param{Name: "name", Text: true}

var remembering = []builtin{
	{Name: "counter", Params: []rules.Param{named}, Help: "The villager's own counter of this name, which starts at 0.",
		Number: func(m *Mind, a args) float64 {
			count, _ := m.v.Counters.Of(a[0].Text)
			return count
		}},
	{Name: "add_to", Params: []rules.Param{named, {Name: "amount"}}, Help: "Adds to that counter. The amount may be negative.",
		Action: func(m *Mind, a args) {
			count, _ := m.v.Counters.Of(a[0].Text)
			m.v.Counters = m.v.Counters.with(a[0].Text, count+a[1].Number)
		}},
	{Name: "clear", Params: []rules.Param{named}, Help: "Sets that counter to 0.",
		Action: func(m *Mind, a args) { m.v.Counters = m.v.Counters.with(a[0].Text, 0) }},
	{Name: "mark", Params: []rules.Param{named}, Help: "Starts the villager's own timer of this name from 0.",
		Action: func(m *Mind, a args) { m.v.Marks = m.v.Marks.with(a[0].Text, float64(m.scene.Tick)) }},
	{Name: "since", Params: []rules.Param{named}, Range: amount, Help: "Seconds of village time on that timer. Before its first mark, it is longer than any number.",
		Number: func(m *Mind, a args) float64 {
			tick, isMarked := m.v.Marks.Of(a[0].Text)
			if !isMarked {
				return math.Inf(1)
			}
			return max(0, float64(m.scene.Tick)-tick) / float64(m.scene.Pace.TicksPerSecond)
		}},
}
