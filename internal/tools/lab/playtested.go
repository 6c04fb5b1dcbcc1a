package lab

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"gonum.org/v1/gonum/stat"
)

// Playtested is what `playtest --json` prints.
type Playtested struct {
	Valleys []Valley `json:"valleys"`
}

// spread gives the least, the median and the most.
func spread(valleys []Valley, form string, of func(Valley) float64) string {
	var values []float64
	for _, v := range valleys {
		values = append(values, of(v))
	}
	slices.Sort(values)
	if len(values) == 1 {
		return fmt.Sprintf(form, values[0])
	}
	median := stat.Quantile(0.5, stat.Empirical, values, nil)
	return fmt.Sprintf(form+", "+form+", "+form, values[0], median, values[len(values)-1])
}

// String gives a line for each ride, and then whatever went wrong.
func (p Playtested) String() string {
	var text strings.Builder
	if len(p.Valleys) > 1 {
		fmt.Fprintf(&text, "Over %d valleys: the least, the median and the most.\n", len(p.Valleys))
	}
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "Ride\tFirsts\tUnlocked\tPedalling, %\tEnergy\tGoods\tVillagers\tStructures\tAt work, %\tRenown\tOn a street, %")
	for i := range p.Valleys[0].Rides {
		fmt.Fprint(table, i+1)
		for _, of := range []func(Ride) float64{
			func(r Ride) float64 { return float64(len(r.Firsts)) },
			func(r Ride) float64 { return float64(len(r.Unlocked)) }, func(r Ride) float64 { return 100 * r.Pedalling },
			func(r Ride) float64 { return r.Energy }, func(r Ride) float64 { return float64(r.Goods) },
			func(r Ride) float64 { return float64(r.Villagers) }, func(r Ride) float64 { return float64(r.Buildings) },
			func(r Ride) float64 { return 100 * r.Employed }, func(r Ride) float64 { return float64(r.Renown) },
			func(r Ride) float64 { return 100 * r.OnStreet },
		} {
			fmt.Fprint(table, "\t", spread(p.Valleys, "%.0f", func(v Valley) float64 { return of(v.Rides[i]) }))
		}
		fmt.Fprintln(table)
	}
	table.Flush()
	if housed := slices.DeleteFunc(slices.Clone(p.Valleys), func(v Valley) bool { return v.FirstCabin == 0 }); len(housed) > 0 {
		fmt.Fprintf(&text, "First cabin, s: %s\n", spread(housed, "%.0f", func(v Valley) float64 { return v.FirstCabin }))
	}
	if faults := p.Faults(); len(faults) > 0 {
		return text.String() + strings.Join(faults, "\n")
	}
	return text.String() + "No villager was stuck, every good is accounted for, and every place can be reached."
}

// Faults has a line for each thing that should never happen.
func (p Playtested) Faults() (faults []string) {
	for _, v := range p.Valleys {
		note := func(happened bool, what ...any) {
			if happened {
				faults = append(faults, fmt.Sprintf("Seed %d: %s", v.Seed, fmt.Sprint(what...)))
			}
		}
		note(v.FirstCabin == 0, "no home was built")
		note(v.Stuck > 0, v.Stuck, " stuck")
		note(v.Starved > 0, v.Starved, " starved")
		note(len(v.Unaccounted) > 0, "goods are unaccounted for: ", v.Unaccounted)
		note(len(v.Unreachable) > 0, "there is no way to ", strings.Join(v.Unreachable, "; "))
	}
	return faults
}
