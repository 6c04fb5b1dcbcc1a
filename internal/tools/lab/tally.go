package lab

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/villagers"
)

// Activities names what a villager can be seen to do.
var Activities = [...]string{
	villagers.Standing: "standing", villagers.Walking: "walking", villagers.Chopping: "chopping", villagers.Sitting: "sitting", villagers.Working: "working",
	villagers.Eating: "eating", villagers.Sleeping: "sleeping", villagers.Running: "running", villagers.Waving: "waving",
	villagers.Cheering: "cheering", villagers.Cycling: "cycling",
}

// Rule names one of the villagers' rules. Number is from 1, or 0 for no rule.
type Rule struct {
	Number int    `json:"rule"`
	Name   string `json:"name,omitempty"`
}

// String keeps to one line, though a name may not.
func (r Rule) String() string {
	if r.Number == 0 {
		return "no rule"
	}
	return strings.Join(strings.Fields(fmt.Sprint(r.Number, " ", r.Name)), " ")
}

// Firing is how often a rule fired.
type Firing struct {
	Rule
	Count int64 `json:"count"`
}

// Tally is what all the villagers' rules did in a run, and what came of it.
type Tally struct {
	// Firings has every rule, in order. Unanswered counts the steps in which none fired.
	Firings    []Firing `json:"firings"`
	Unanswered int64    `json:"no_rule_steps"`
	NeverFired []int    `json:"never_fired"`
	// Seconds is summed over the villagers, by activity.
	Seconds map[string]float64 `json:"activity_s"`
	// Heard is in the order in which each first reached the rider.
	Heard []Heard `json:"heard"`
	// Counters are the rules' own, summed over the villagers at the end.
	Counters map[string]float64 `json:"counters"`
}

// Heard is how often a rule reached the rider in one way: as a shout, a cheer or a gift.
type Heard struct {
	// Rule is its name, or else its number.
	Rule  string `json:"rule"`
	Kind  string `json:"event"`
	Count int    `json:"count"`
}

func (t *Tally) countHeard(wanted func(Heard) bool) (sum float64) {
	for _, h := range t.Heard {
		if wanted(h) {
			sum += float64(h.Count)
		}
	}
	return sum
}

type counter struct {
	fired []int64 // by the rule's number
	ticks [len(Activities)]int64
	heard []Heard
}

func (c *counter) listen(seat *play.Seat, _ int64) {
	for _, e := range seat.Game().Events() {
		if e.News.Rule == "" {
			continue
		}
		i := slices.IndexFunc(c.heard, func(h Heard) bool { return h.Rule == e.News.Rule && h.Kind == e.Kind.Answer() })
		if i < 0 {
			i, c.heard = len(c.heard), append(c.heard, Heard{Rule: e.News.Rule, Kind: e.Kind.Answer()})
		}
		c.heard[i].Count++
	}
}

func (c *counter) observe(people []villagers.Villager, fired []int) {
	for i := range people {
		c.ticks[people[i].Activity()]++
		if fired[i] != village.NotRun {
			c.fired[fired[i]]++
		}
	}
}

func (c *counter) tally(set *villagers.Rules, people []villagers.Villager) *Tally {
	t := &Tally{Firings: []Firing{}, Unanswered: c.fired[0], NeverFired: []int{}, Seconds: map[string]float64{}}
	t.Heard, t.Counters = append([]Heard{}, c.heard...), map[string]float64{}
	for _, name := range set.Kept(villagers.CounterWord) {
		t.Counters[name] = 0
		for i := range people {
			count, _ := people[i].Counters.Of(name)
			t.Counters[name] += count
		}
	}
	for number := 1; number <= set.Len(); number++ {
		t.Firings = append(t.Firings, Firing{Rule{number, set.Label(number).Name}, c.fired[number]})
		if c.fired[number] == 0 {
			t.NeverFired = append(t.NeverFired, number)
		}
	}
	for activity, ticks := range c.ticks {
		t.Seconds[Activities[activity]] = seconds(ticks)
	}
	return t
}

func seconds(ticks int64) float64 { return rounded(gametime.At(ticks).Seconds()) }

func rounded(x float64) float64 { return math.Round(100*x) / 100 }

// Percent returns the share of the villagers' time that went on an activity.
func (t *Tally) Percent(activity string) float64 {
	var all float64
	for _, each := range Activities {
		all += t.Seconds[each]
	}
	if all == 0 {
		return 0
	}
	return rounded(100 * t.Seconds[activity] / all)
}

func (t *Tally) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	steps := t.Unanswered
	for _, f := range t.Firings {
		steps += f.Count
	}
	var never []string
	fmt.Fprintln(table, "RULE\tFIRINGS\tOF ALL STEPS")
	for _, f := range append(t.Firings[:len(t.Firings):len(t.Firings)], Firing{Count: t.Unanswered}) {
		if f.Count > 0 {
			fmt.Fprintf(table, "%v\t%d\t%.1f%%\n", f.Rule, f.Count, 100*float64(f.Count)/float64(steps))
		} else if f.Number > 0 {
			never = append(never, f.String())
		}
	}
	if len(never) > 0 {
		fmt.Fprintf(table, "\nNever fired:\n  %s\n", strings.Join(never, "\n  "))
	}
	fmt.Fprintln(table, "\nACTIVITY\tSECONDS\tOF ALL TIME")
	for _, activity := range Activities {
		if t.Seconds[activity] > 0 {
			fmt.Fprintf(table, "%s\t%.0f\t%.1f%%\n", activity, t.Seconds[activity], t.Percent(activity))
		}
	}
	t.writeAnswers(table)
	table.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}

// writeAnswers leaves out the counters that are 0.
func (t *Tally) writeAnswers(table io.Writer) {
	heading := "\nREACHED THE RIDER\tAS\tTIMES\n"
	for _, h := range t.Heard {
		fmt.Fprintf(table, "%s%s\t%s\t%d\n", heading, strings.Join(strings.Fields(h.Rule), " "), h.Kind, h.Count)
		heading = ""
	}
	heading = "\nCOUNTER\tSUM\n"
	for _, name := range slices.Sorted(maps.Keys(t.Counters)) {
		if t.Counters[name] != 0 {
			fmt.Fprintf(table, "%s%s\t%s\n", heading, name, strconv.FormatFloat(t.Counters[name], 'f', -1, 64))
			heading = ""
		}
	}
}
