package main

import (
	"errors"
	"fmt"
	"strings"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
)

type ridersCommand struct {
	List   ridersListCommand   `cmd:"" default:"withargs" help:"Show the riders and their figures."`
	Add    ridersAddCommand    `cmd:"" help:"Make a rider."`
	Set    ridersSetCommand    `cmd:"" help:"Change a rider's name or figures."`
	Delete ridersDeleteCommand `cmd:"" help:"Remove a rider, with their villages, rides and exported files, from the database and its backups."`
}

// figureFlags are nil where they are not given. A 0 clears a figure.
type figureFlags struct {
	Weight        *float64  `placeholder:"KG" help:"For calories and the road model."`
	Age           *int      `placeholder:"YEARS" help:"For pulse zones."`
	RestingPulse  *hw.BPM   `placeholder:"BPM" help:"For pulse zones (default: 60)."`
	EffortByPulse *bool     `negatable:"" help:"Judge effort by pulse, and not by watts."`
	Level         *hw.Watts `placeholder:"W" help:"The watts that they can hold for an hour (FTP)."`
	Cadence       *hw.RPM   `placeholder:"RPM" help:"Their usual cadence, at which a gear gives its stated load (default: 80)."`
	Floor         *hw.Watts `placeholder:"W" help:"The least load while riding."`
	Ceiling       *hw.Watts `placeholder:"W" help:"The most load ever sent."`
	PulseLimit    *hw.BPM   `placeholder:"BPM" help:"The pulse at which the load is dropped."`
	WeeklyAim     *int      `placeholder:"MINUTES" help:"The pedalling in a week that brings a festival (default: 90)."`
}

func (f figureFlags) applyTo(r config.Rider) config.Rider {
	take(&r.Weight, f.Weight)
	take(&r.Age, f.Age)
	take(&r.RestingPulse, f.RestingPulse)
	take(&r.EffortByPulse, f.EffortByPulse)
	take(&r.Level, f.Level)
	take(&r.Cadence, f.Cadence)
	take(&r.Floor, f.Floor)
	take(&r.Ceiling, f.Ceiling)
	take(&r.PulseLimit, f.PulseLimit)
	take(&r.WeeklyMinutes, f.WeeklyAim)
	return r
}

func take[T any](into, given *T) {
	if given != nil {
		*into = *given
	}
}

var errGuestHasNoFigures = errors.New("the guest's figures are those under rider: in the settings; make a rider with `pedalvale riders add NAME`")

type ridersAddCommand struct {
	Name string `arg:""`
	figureFlags
}

func (c *ridersAddCommand) Run(g *globals) error {
	if store.IsGuest(c.Name) {
		return errGuestHasNoFigures
	}
	data, err := store.Open(g.dataDir())
	if err != nil {
		return err
	}
	defer data.Close()
	_, err = data.AddRider(c.Name, new(c.applyTo(config.Rider{})))
	if err == nil {
		warnOfLetters("", c.Name)
	}
	return err
}

type ridersSetCommand struct {
	Name   string `arg:""`
	Rename string `placeholder:"NAME" help:"A new name."`
	figureFlags
}

func (c *ridersSetCommand) Run(g *globals) error {
	changesFigures := c.figureFlags != figureFlags{}
	if !changesFigures && c.Rename == "" {
		return usage.Error("say what to change, such as --weight 70")
	}
	return g.withRider(c.Name, func(_ *store.Store, rider *store.Rider) (err error) {
		var profile config.Rider
		take(&profile, rider.Profile)
		profile = c.applyTo(profile)
		if err = profile.Check(); err == nil && (store.IsGuest(c.Rename) || rider.IsGuest() && c.Rename == "") {
			err = errGuestHasNoFigures
		}
		if err == nil && c.Rename != "" {
			err = rider.Rename(c.Rename)
		}
		if err == nil && changesFigures {
			err = rider.SetProfile(profile)
		}
		if err == nil {
			warnOfLetters("", c.Rename)
		}
		return err
	})
}

type ridersDeleteCommand struct {
	Name string `arg:""`
	Yes  bool   `help:"Do it. It cannot be undone."`
}

func (c *ridersDeleteCommand) Run(g *globals) error {
	return g.withRider(c.Name, func(data *store.Store, rider *store.Rider) error {
		if !c.Yes {
			return usage.Error(fmt.Sprintf("this would remove %q for good, with all their villages and rides, and the exports, logs, screenshots and recordings of those; add --yes to do it", rider.Name))
		}
		settings, err := g.settings()
		if err != nil {
			return err
		}
		untouched, err := logbook.DeleteRider(data, rider, settings.Records)
		for _, path := range untouched {
			notice("%s was left as it is, or has moved, and may still hold data of %q; delete it if you have no need of it", path, rider.Name)
		}
		return err
	})
}

type ridersListCommand struct {
	JSON bool `help:"Print them as JSON."`
}

type listedRider struct {
	Name string `json:"name"`
	// OwnFigures is false for a rider who follows the settings.
	OwnFigures bool `json:"own_figures"`
	config.Rider
	Valleys []uint64 `json:"valleys"`
}

type riderList []listedRider

func (c *ridersListCommand) Run(g *globals) error {
	list := riderList{}
	err := g.withStore(func(data *store.Store) error {
		riders, err := data.Riders()
		for _, r := range riders {
			seeds, unread := r.Seeds()
			listed := listedRider{Name: r.Name, OwnFigures: r.Profile != nil, Valleys: append([]uint64{}, seeds...)}
			take(&listed.Rider, r.Profile)
			list, err = append(list, listed), errors.Join(err, unread)
		}
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNothingStored) {
		return err
	}
	return printResult(c.JSON, list)
}

func (l riderList) String() string {
	if len(l) == 0 {
		return "There are no riders yet. Make one in the game's menu, or with `pedalvale riders add NAME`."
	}
	rows := [][]any{{"Rider", "Weight", "Age", "Level", "Cadence", "Floor", "Ceiling", "Pulse limit", "Valleys"}}
	for _, r := range l {
		rows = append(rows, []any{r.Name, ifSet(r.Weight, "kg"), ifSet(r.Age, ""), ifSet(r.Level, "W"), ifSet(r.Cadence, "rpm"),
			ifSet(r.Floor, "W"), ifSet(r.Ceiling, "W"), ifSet(r.PulseLimit, "bpm"), len(r.Valleys)})
	}
	return table(rows)
}

func ifSet[T ~int | ~float64](figure T, unit string) string {
	if figure == 0 {
		return "-"
	}
	return strings.TrimSpace(fmt.Sprint(figure, " ", unit))
}
