package study

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/report"
	"pedalvale/internal/testkit/programtest"
)

// madeUpTrend has two groups of 20 over six weeks. People differ more than their visits do, so an interval that took
// the visit for the unit would be far too narrow. They also drift at their own rates, miss visits and drop out.
func madeUpTrend(chance *rand.Rand, effect float64) *trend {
	const people, visits = 40, 18
	s := &design.Study{Design: design.Between, Repeats: visits, Schedule: &design.Schedule{PerWeek: 3, Weeks: 6}, Conditions: []design.Condition{{Name: "a"}, {Name: "b"}}}
	f := &findings{Study: s, everyone: make([]participantFigures, people)}
	for who := range people {
		own, drift, last := 100+20*chance.NormFloat64()+effect*float64(who%2), chance.NormFloat64(), visits
		if chance.Float64() < 0.25 {
			last = chance.IntN(visits)
		}
		for visit := 1; visit <= last; visit++ {
			week := s.Schedule.WeekOfVisit(visit)
			if chance.Float64() > 0.1 {
				value := own + drift*float64(week) + 8*chance.NormFloat64()
				f.observations = append(f.observations, observation{who: who, condition: s.Conditions[who%2].Name, week: week, measure: measure{"ride", "power_w"}, value: value})
			}
		}
	}
	return f.trendOf("ride", powerSignal)
}

func TestOfAThousandStudiesWithNoEffectAbout95PercentOfTheIntervalsHoldZero(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	const studies = 1000
	chance, holding := rand.New(rand.NewPCG(25, 0)), map[string]int{}
	for range studies {
		trend := madeUpTrend(chance, 0)
		c := trend.contrasts()[0]
		for _, row := range trend.rows() {
			values, reference := row.values(c.group), row.values(c.reference)
			for kind, e := range map[string]report.Estimate{"difference": report.Difference(values, reference), "g": report.EffectSize(values, reference)} {
				if e.Low <= 0 && 0 <= e.High {
					holding[fmt.Sprint(kind, " in ", row.label)]++
				}
			}
		}
	}
	t.Log(holding)
	const rows, threeStandardErrors = 8, 21
	for what, n := range holding {
		if n < 950-threeStandardErrors || n > 950+threeStandardErrors || len(holding) != 2*rows {
			t.Errorf("%s holds zero %d times, among %d kinds", what, n, len(holding))
		}
	}
}
