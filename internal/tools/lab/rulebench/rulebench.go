// Package rulebench times the shipped conditions, beside expr's own machine.
package rulebench

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/expr-lang/expr/vm"
	"gonum.org/v1/gonum/stat"
)

// Figures is what `bench rules --json` prints. Times and allocations are for one condition.
type Figures struct {
	Conditions int `json:"conditions"`
	Situations int `json:"situations"`
	// Held counts the pairs of those in which the condition holds, on which both sides agree.
	Held                int     `json:"held"`
	Nanoseconds         float64 `json:"condition_ns"`
	BaselineNanoseconds float64 `json:"baseline_condition_ns"`
	Ratio               float64 `json:"ratio"`
	Allocations         float64 `json:"allocations"`
	BaselineAllocations float64 `json:"baseline_allocations"`
}

func (f Figures) String() string {
	return fmt.Sprintf("%d conditions in %d situations\nRules: %.1f ns and %g allocations a condition\nexpr, reusing its machine on a filled map: %.1f ns and %g\nRatio: %.3f",
		f.Conditions, f.Situations, f.Nanoseconds, f.Allocations, f.BaselineNanoseconds, f.BaselineAllocations, f.Ratio)
}

// Run times the two sides in turn, pass after pass, and takes the median of each.
func Run(length time.Duration) (Figures, error) {
	w, err := newWorkload()
	if err != nil {
		return Figures{}, err
	}
	pairs := len(w.conditions) * len(w.situations)
	ours, theirs, machine := make([]bool, pairs), make([]bool, pairs), new(vm.VM)
	sides := [...]func(){func() { w.weigh(ours) }, func() { w.weighByExpr(machine, theirs) }}
	var times [len(sides)][]float64
	for began := time.Now(); len(times[0]) == 0 || time.Since(began) < length; {
		for i, pass := range sides {
			start := time.Now()
			pass()
			times[i] = append(times[i], float64(time.Since(start)))
		}
	}
	f := Figures{Conditions: len(w.conditions), Situations: len(w.situations)}
	for i, held := range ours {
		if held != theirs[i] {
			return f, fmt.Errorf("the rules and expr disagree on %s", w.conditions[i%len(w.conditions)])
		} else if held {
			f.Held++
		}
	}
	each := func(total float64) float64 { return math.Round(1000*total/float64(pairs)) / 1000 }
	f.Nanoseconds, f.BaselineNanoseconds = each(median(times[0])), each(median(times[1]))
	f.Allocations, f.BaselineAllocations = each(allocations(sides[0])), each(allocations(sides[1]))
	f.Ratio = math.Round(1000*f.Nanoseconds/f.BaselineNanoseconds) / 1000
	return f, nil
}

func (w *workload) weigh(held []bool) {
	for i, s := range w.situations {
		for j, set := range w.ours {
			held[i*len(w.ours)+j] = set.Step(s, &s.symbols) == 1 // no condition reads the symbol that this sets
		}
	}
}

func (w *workload) weighByExpr(machine *vm.VM, held []bool) {
	for i, s := range w.situations {
		for j, program := range w.theirs {
			result, _ := machine.Run(program, s.filled) // a failure shows as a disagreement
			held[i*len(w.theirs)+j], _ = result.(bool)
		}
	}
}

func median(times []float64) float64 {
	slices.Sort(times)
	return stat.Quantile(0.5, stat.Empirical, times, nil)
}

// allocations takes the least of some passes, as the runtime may allocate during any one.
func allocations(pass func()) float64 {
	least := uint64(math.MaxUint64)
	for range 5 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		pass()
		runtime.ReadMemStats(&after)
		least = min(least, after.Mallocs-before.Mallocs)
	}
	return float64(least)
}
