package main

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

type ridesSummaryCommand struct {
	Rider string `placeholder:"NAME" help:"Whose (default: whoever last rode a real bike)."`
	JSON  bool   `help:"Print it as JSON."`
}

type tally struct {
	Monday string `json:"monday,omitempty"`
	Rides  int    `json:"rides"`
	figures
}

type best struct {
	Feat    store.Feat `json:"feat"`
	Value   float64    `json:"value"`
	Unit    string     `json:"unit"`
	RideID  int64      `json:"ride_id"`
	Started time.Time  `json:"started"`
}

type bestTime struct {
	session.SegmentTime
	Counted bool      `json:"counted"`
	RideID  int64     `json:"ride_id"`
	Started time.Time `json:"started"`
}

type riderSummary struct {
	Rider     string     `json:"rider"`
	WeeklyAim float64    `json:"weekly_aim_s"`
	Weeks     []tally    `json:"weeks"`
	AllTime   tally      `json:"all_time"`
	Bests     []best     `json:"bests"`
	BestTimes []bestTime `json:"best_times,omitempty"`
}

var featUnits = map[store.Feat]string{
	store.LongestTime: "s", store.Furthest: "m", store.HighestClimb: "m", store.MostWork: "kJ",
	store.Power1Min: "W", store.Power5Min: "W", store.Power20Min: "W",
}

func (c *ridesSummaryCommand) Run(g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	return g.withStore(func(data *store.Store) (err error) {
		if c.Rider == "" {
			if c.Rider, err = data.LastRidden(); err != nil || c.Rider == "" {
				return cmp.Or(err, errNoRideYet)
			}
		}
		rider, err := data.KnownRider(c.Rider)
		if err != nil {
			return err
		}
		past, err := rider.History(time.Now())
		if err != nil {
			return err
		}
		summary := riderSummary{Rider: rider.Name, WeeklyAim: rider.WeeklyAim(settings.Rider).Seconds(), Bests: []best{},
			AllTime: tally{Rides: past.AllTime.Rides, figures: figuresOf(past.AllTime.Figures)}}
		for _, week := range past.Weeks {
			summary.Weeks = append(summary.Weeks, tally{week.Monday.Format(time.DateOnly), week.Rides, figuresOf(week.Figures)})
		}
		for _, b := range past.Bests {
			summary.Bests = append(summary.Bests, best{b.Feat, rounded(b.Value), featUnits[b.Feat], b.RideID, b.Started})
		}
		times, err := rider.BestTimes()
		if err != nil {
			return err
		}
		for _, b := range times {
			summary.BestTimes = append(summary.BestTimes, bestTime{session.SegmentTimeOf(b.Pass), b.Counted, b.RideID, b.Started})
		}
		return printResult(c.JSON, summary)
	})
}

func (s riderSummary) String() string {
	weeks := [][]any{append([]any{"Week of", "Rides"}, figureHeadings...)}
	for i, week := range s.Weeks {
		if begun := len(weeks) > 1; begun || week.Rides > 0 || i == len(s.Weeks)-1 {
			weeks = append(weeks, append([]any{week.Monday, week.Rides}, week.cells()...))
		}
	}
	weeks = append(weeks, append([]any{"All time", s.AllTime.Rides}, s.AllTime.cells()...))
	text := fmt.Sprintf("%s has pedalled %.0f of %.0f minutes this week, on a real bike.\n\n%s",
		s.Rider, math.Floor(s.Weeks[len(s.Weeks)-1].Pedalling/60), s.WeeklyAim/60, table(weeks))
	if len(s.Bests) > 0 {
		text += "\n\n" + s.bestsTable()
	}
	if len(s.BestTimes) > 0 {
		text += "\n\n" + s.timesTable()
	}
	return text
}

func (s riderSummary) bestsTable() string {
	bests := [][]any{{"Best", "", "Ride", "Day"}}
	for _, b := range s.Bests {
		value := fmt.Sprintf("%.0f %s", b.Value, b.Unit)
		if b.Feat == store.LongestTime {
			value = clock(b.Value)
		}
		bests = append(bests, []any{b.Feat, value, b.RideID, b.Started.Format(time.DateOnly)})
	}
	return table(bests)
}

func (s riderSummary) timesTable() string {
	rows := [][]any{{"Best time", "", "Ride", "Day", "Notes"}}
	for _, b := range s.BestTimes {
		notes := fmt.Sprintf("%s, %.0f m", b.Kind, b.Length)
		if !b.Counted {
			notes += ", practice"
		}
		rows = append(rows, []any{b.Name, session.Stopwatch(b.Time), b.RideID, b.Started.Format(time.DateOnly), notes})
	}
	return table(rows)
}
