package training

import (
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
)

func TestEachBuiltInPlanHasSixWeeksThatGrowGentlyWithAnEasierFourth(t *testing.T) {
	file, err := Parse("training.yaml", assets.Training)
	if err != nil || len(file.Plans) != 3 {
		t.Fatal(file, err)
	}
	for _, plan := range file.Plans {
		var minutes [6]int
		for week, rides := range plan.Weeks {
			for _, r := range rides {
				minutes[week] += r.Minutes
			}
		}
		for week := 1; week < len(minutes); week++ {
			most := max(minutes[week-1], minutes[max(0, week-2)])
			if 10*minutes[week] > 13*most || minutes[3] > minutes[2] || minutes[5] < 3*minutes[0]/2 {
				t.Errorf("%s has %v minutes a week", plan.ID, minutes)
			}
		}
	}
}

func TestAPlanMovesOnByRidesAndGoesBackAfterABreak(t *testing.T) {
	plan := &Plan{Weeks: [][]Ride{{{10, "easy"}, {20, "easy"}}, {{30, "steady"}, {40, "hills"}}}}
	day := func(n float64) time.Time {
		return time.Date(2027, 3, 26, 8, 0, 0, 0, time.FixedZone("", 3600)).Add(time.Duration(n * 24 * float64(time.Hour)))
	}
	for name, c := range map[string]struct {
		rides [][2]float64 // the day, and the minutes
		now   float64
		want  Progress
	}{
		"not begun":               {nil, 90, Progress{Of: 4, Week: 1, Nth: 1, Next: Ride{10, "easy"}}},
		"one ride today":          {[][2]float64{{0, 10}}, 0.5, Progress{Done: 1, Of: 4, Week: 1, Nth: 2, Next: Ride{20, "easy"}, IsDoneToday: true}},
		"two in a day are one":    {[][2]float64{{0, 10}, {0.2, 60}}, 1, Progress{Done: 1, Of: 4, Week: 1, Nth: 2, Next: Ride{20, "easy"}}},
		"a short ride is not one": {[][2]float64{{0, 7}, {2, 13}}, 3, Progress{Done: 1, Of: 4, Week: 1, Nth: 2, Next: Ride{20, "easy"}}},
		"a missed week is free":   {[][2]float64{{0, 10}, {2, 20}}, 9, Progress{Done: 2, Of: 4, Week: 2, Nth: 1, Next: Ride{30, "steady"}}},
		"eight days repeat one":   {[][2]float64{{0, 10}, {2, 20}}, 10, Progress{Done: 1, Of: 4, Week: 1, Nth: 2, Next: Ride{20, "easy"}, Repeats: 1}},
		"the repeat counts":       {[][2]float64{{0, 10}, {2, 20}, {10, 15}}, 11, Progress{Done: 2, Of: 4, Week: 2, Nth: 1, Next: Ride{30, "steady"}}},
		"a year begins again":     {[][2]float64{{0, 10}, {2, 20}}, 400, Progress{Of: 4, Week: 1, Nth: 1, Next: Ride{10, "easy"}, Repeats: 2}},
		"finished stays finished": {[][2]float64{{0, 40}, {1, 40}, {2, 40}, {3, 40}, {50, 40}}, 99, Progress{Done: 4, Of: 4, Week: 2, Nth: 2, Next: Ride{40, "hills"}}},
	} {
		var ridden []Ridden
		for _, r := range c.rides {
			ridden = append(ridden, Ridden{day(r[0]), time.Duration(r[1]) * time.Minute})
		}
		if got := plan.Follow(ridden, day(c.now)); got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}

func TestFaultsInATrainingFileAreLocated(t *testing.T) {
	const plan = "  - {id: a, name: A, weeks: [[{minutes: 10, shape: easy}]]}\n"
	for text, want := range map[string]string{
		plan + plan:                             "t:3:10: each plan needs an id of its own",
		"  - {id: a, name: A, weeks: []}":       "t:2:29: a plan must have from 1 to 104 weeks",
		"  - {id: a, name: A, weeks: [[]]}":     "t:2:30: a week must have from 1 to 7 rides",
		strings.Replace(plan, "10", "90", 1):    "t:2:41: minutes",
		strings.Replace(plan, "easy", "hil", 1): `t:2:52:`,
	} {
		if _, err := Parse("t", []byte("plans:\n"+text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}
