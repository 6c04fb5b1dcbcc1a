package tunturi

import (
	"errors"
	"math"
	"slices"

	"pedalvale/hw/dialect"
)

// trialLoads avoids the minimum, which a bike that ignores loads may show anyway.
// The higher comes first, so that the second shows that a load can be lowered.
func trialLoads(d *dialect.Dialect) ([]float64, error) {
	if d.ReadOnly() {
		return nil, errors.New("this dialect only reads the bike, so it has no load to check")
	}
	if d.Levels > 0 {
		return trialLevels(d.Levels), nil
	}
	var loads []float64
	for w := d.Watts.Min; w <= d.Watts.Max; w += d.Watts.Step {
		sent, _ := d.SetLoad.Request.Decode(d.SetLoad.Request.Encode(dialect.Values{dialect.Target: w}))
		if math.Abs(sent[dialect.Target]-w) < 0.01 && (len(loads) == 0 || w >= 5*math.Floor(loads[len(loads)-1]/5)+5) {
			loads = append(loads, w) // about one in every five watts, since consoles round to that
		}
	}
	if len(loads) < 2 {
		return nil, errors.New("this dialect's watts are too narrow to hold two loads that a console would tell apart")
	}
	if len(loads) > 2 {
		loads = loads[1:]
	}
	ceiling := min(max(d.Watts.Min+25, 45), 60)
	high := len(loads) - 1
	if above := slices.IndexFunc(loads, func(w float64) bool { return w > ceiling }); above >= 0 {
		high = max(above-1, 1)
	}
	return []float64{loads[high], loads[max(high-3, 0)]}, nil
}

func trialLevels(levels int) []float64 {
	const highest = 4
	high := min(highest, levels)
	return []float64{float64(high), float64(max(high-2, 1))}
}
