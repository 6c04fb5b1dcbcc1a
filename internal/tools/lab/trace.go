package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/rules"
)

// Trace is the story of one villager: a Turn each time that another rule fires, or their job changes.
type Trace struct {
	Name  string `json:"name"`
	Turns []Turn `json:"turns"`
}

// Turn is a villager just after a rule has fired.
type Turn struct {
	Seconds float64 `json:"t_s"`
	Job     string  `json:"job"`
	Rule
	X       float64          `json:"x_m"`
	Z       float64          `json:"z_m"`
	Energy  float64          `json:"energy"`
	Satiety float64          `json:"satiety"`
	Symbols []string         `json:"symbols"`
	Kept    rules.KeptValues `json:"kept,omitempty"`
	Says    string           `json:"says,omitempty"`
	// Failed has, for each earlier rule in order, the first term that did not hold.
	Failed []string `json:"failed"`
}

// tracer follows the first villager who fits a description: a place in the list from 1, a name or a job.
type tracer struct {
	who   string
	trace *Trace
	// others are the descriptions that would have fitted.
	others []string
}

func (t *tracer) find(seat *play.Seat) {
	for i, v := range seat.Game().Snapshot().Villagers {
		if strconv.Itoa(i+1) == t.who || strings.EqualFold(v.Name, t.who) || strings.EqualFold(v.Job.ID, t.who) {
			t.trace = &Trace{Name: v.Name, Turns: []Turn{}}
			seat.Watch(play.Watch{ID: v.ID})
			return
		}
		if !slices.Contains(t.others, v.Job.ID) {
			t.others = append(t.others, v.Job.ID)
		}
	}
}

func (t *tracer) follow(seat *play.Seat, ticks int64) {
	if t.trace == nil {
		if ticks%gametime.TicksPerSecond == 0 {
			t.find(seat)
		}
		return
	}
	seen := seat.View().Inspection
	if seen == nil || seen.Verdicts == nil {
		return
	}
	fired, failed := Outcome(seen.Verdicts)
	if n := len(t.trace.Turns); n > 0 && t.trace.Turns[n-1].Rule == fired && t.trace.Turns[n-1].Job == seen.Who.Job.ID {
		return
	}
	t.trace.Turns = append(t.trace.Turns, Turn{
		Seconds: seconds(ticks), Job: seen.Who.Job.ID, Rule: fired, X: rounded(seen.Who.At.X), Z: rounded(seen.Who.At.Z),
		Energy: rounded(seen.Energy), Satiety: rounded(seen.Satiety), Symbols: seen.Symbols, Kept: seen.Kept, Says: seen.Says, Failed: failed,
	})
}

func (t *tracer) result() (*Trace, error) {
	if t.trace == nil {
		return nil, fmt.Errorf("no villager had the number, name or job %.40q%s", t.who, yamlfile.Suggest(t.who, t.others))
	}
	return t.trace, nil
}

// Outcome returns the rule that fired in a step, and the term that failed in each before it.
func Outcome(verdicts []rules.Verdict) (fired Rule, failed []string) {
	failed = []string{}
	for _, v := range verdicts {
		if v.Failed == "" {
			return Rule{v.Number, v.Name}, failed
		}
		failed = append(failed, v.Failed)
	}
	return Rule{}, failed
}

func (t *Trace) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\nSECOND\tJOB\tRULE\tENERGY\tSATIETY\tSYMBOLS\tSAYS\n", t.Name)
	for _, turn := range t.Turns {
		own := slices.DeleteFunc(slices.Clone(turn.Symbols), func(name string) bool { return name == "job_"+turn.Job })
		fmt.Fprintf(table, "%.1f\t%s\t%v\t%.2f\t%.2f\t%s\t%s\n", turn.Seconds, turn.Job, turn.Rule, turn.Energy, turn.Satiety,
			cmp.Or(strings.Join(append(own, turn.Kept.List()...), ", "), "-"), cmp.Or(strings.Join(strings.Fields(turn.Says), " "), "-"))
	}
	table.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}
