package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/records/export"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
)

type ridesCommand struct {
	List    ridesListCommand    `cmd:"" default:"withargs" help:"Show the stored rides, oldest first."`
	Show    ridesShowCommand    `cmd:"" help:"Show one ride, with its times on the climbs and sprints."`
	Summary ridesSummaryCommand `cmd:"" help:"Show a rider's weeks, totals and personal bests."`
	Export  ridesExportCommand  `cmd:"" help:"Write a ride as FIT, TCX or CSV."`

	Visitors ridesVisitorsCommand `cmd:"" help:"Show a kiosk's visitors and their minutes, by day and hour."`
}

// figures are those of a ride or of several, as JSON has them.
type figures struct {
	Pedalling float64 `json:"pedalling_s"`
	Distance  float64 `json:"distance_m"`
	Climb     float64 `json:"climb_m"`
	Work      float64 `json:"work_kj"`
	Calories  float64 `json:"calories_kcal"`
	// These are left out where the effort could never be judged.
	Easy   *float64 `json:"easy_s,omitempty"`
	InZone *float64 `json:"zone_s,omitempty"`
	Hard   *float64 `json:"hard_s,omitempty"`
}

func figuresOf(f store.Figures) figures {
	shown := figures{Pedalling: rounded(f.Pedalling.Seconds()), Distance: rounded(f.Distance), Climb: rounded(f.Climb),
		Work: rounded(f.Work / 1000), Calories: rounded(f.Calories)}
	if f.Easy+f.InZone+f.Hard > 0 {
		shown.Easy, shown.InZone, shown.Hard = new(rounded(f.Easy.Seconds())), new(rounded(f.InZone.Seconds())), new(rounded(f.Hard.Seconds()))
	}
	return shown
}

func rounded(x float64) float64 { return math.Round(x*100)/100 + 0 }

var figureHeadings = []any{"Pedalled", "km", "Climb m", "kJ", "kcal", "In zone"}

func (f figures) cells() []any {
	zone := "-"
	if f.InZone != nil {
		zone = clock(*f.InZone)
	}
	return []any{clock(f.Pedalling), fmt.Sprintf("%.2f", f.Distance/1000), math.Round(f.Climb), math.Round(f.Work), math.Round(f.Calories), zone}
}

func clock(seconds float64) string {
	whole := int(math.Round(seconds))
	return fmt.Sprintf("%d:%02d:%02d", whole/3600, whole/60%60, whole%60)
}

type ridesListCommand struct {
	Rider string `placeholder:"NAME" help:"Only this rider's."`
	Last  uint16 `placeholder:"N" help:"Only the latest N."`
	JSON  bool   `help:"Print them as JSON."`
}

type listedRide struct {
	ID       int64     `json:"id"`
	Rider    string    `json:"rider"`
	Started  time.Time `json:"started"`
	Duration float64   `json:"duration_s"`
	figures
	Estimated   bool   `json:"work_estimated,omitempty"`
	Interrupted bool   `json:"interrupted"`
	Bike        string `json:"bike"`
	Driver      string `json:"driver"`
	Counted     bool   `json:"counted"`
	Plan        string `json:"plan,omitempty"`
	Seed        uint64 `json:"seed"`
}

func listed(r store.Ride) listedRide {
	return listedRide{r.ID, r.Rider, r.Started, rounded(r.Duration.Seconds()), figuresOf(r.Figures),
		r.Estimated, !r.Ended, r.Bike, r.Driver, r.Counted, workout.ShortName(r.Plan), r.Seed}
}

type rideList []listedRide

// latestRides are everyone's if the name is empty.
func latestRides(data *store.Store, name string, limit int) ([]store.Ride, error) {
	if name == "" {
		return data.Rides(limit)
	}
	rider, err := data.KnownRider(name)
	if err != nil {
		return nil, err
	}
	return rider.Rides(limit)
}

func (c *ridesListCommand) Run(g *globals) error {
	list := rideList{}
	err := g.withStore(func(data *store.Store) error {
		rides, err := latestRides(data, c.Rider, int(c.Last))
		for _, r := range rides {
			list = append(list, listed(r))
		}
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNothingStored) {
		return err
	}
	return printResult(c.JSON, list)
}

func (l rideList) String() string {
	if len(l) == 0 {
		return "There are no rides yet."
	}
	rows := [][]any{append(append([]any{"Ride", "Rider", "Started"}, figureHeadings...), "Notes")}
	for _, r := range l {
		notes := []string{r.Bike}
		for _, note := range [...]struct {
			holds bool
			text  string
		}{{r.Driver != "person", r.Driver}, {r.Plan != "", r.Plan}, {r.Estimated, "work estimated"}, {r.Interrupted, "interrupted"}} {
			if note.holds {
				notes = append(notes, note.text)
			}
		}
		rows = append(rows, append(append([]any{r.ID, r.Rider, r.Started.Format("2006-01-02 15:04")}, r.cells()...), strings.Join(notes, ", ")))
	}
	return table(rows)
}

var errNoRideYet = errors.New("there is no ride yet")

// chosenRide is the part of a command line that names one.
type chosenRide struct {
	ID    string `arg:"" help:"A ride's number, or last."`
	Rider string `placeholder:"NAME" help:"With last: this rider's last."`
}

func (c *chosenRide) isLast() bool { return strings.EqualFold(c.ID, "last") }

func (c *chosenRide) number() (int64, error) {
	id, err := strconv.ParseInt(c.ID, 10, 64)
	if err != nil && !c.isLast() {
		return 0, usage.Error(fmt.Sprintf("%.40q is not a ride; give its number, or last", c.ID))
	}
	return id, nil
}

// withRide opens the store and finds the ride.
func (c *chosenRide) withRide(g *globals, use func(*store.Store, store.Ride) error) error {
	id, err := c.number()
	if err != nil {
		return err
	}
	return g.withStore(func(data *store.Store) error {
		if c.isLast() {
			latest, err := latestRides(data, c.Rider, 1)
			if err != nil {
				return err
			} else if len(latest) == 0 {
				return errNoRideYet
			}
			id = latest[0].ID
		}
		ride, err := data.Ride(id)
		if err != nil {
			return err
		}
		return use(data, ride)
	})
}

type ridesExportCommand struct {
	Out string `required:"" placeholder:"FILE" writes:"" help:"Where to write it: a .fit, .tcx or .csv file."`
	chosenRide
}

func (c *ridesExportCommand) Run(g *globals) error {
	if _, err := c.number(); err != nil {
		return err
	}
	kind, err := export.KindOf(c.Out)
	if err == nil {
		err = kind.Claim(c.Out)
	}
	if err != nil {
		return err
	}
	return c.withRide(g, func(data *store.Store, ride store.Ride) error {
		if err := logbook.Export(data, ride, c.Out); err != nil {
			return err
		}
		noticeUnlisted(c.Out, logbook.Remember(data, ride, c.Out))
		return nil
	})
}
