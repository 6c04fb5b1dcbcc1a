package lab

import (
	"errors"
	"fmt"
	"math"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
)

// Scenario is which village to run, and for how long. Its keys are the flags of `simulate`.
type Scenario struct {
	For       time.Duration `yaml:"for,required" min:"1s" max:"1000h" help:"How much village time to run, such as 10m."`
	Villagers int           `yaml:"villagers" min:"1" max:"100000" help:"Lay out hamlets for exactly this many workers."`
	Autopilot bool          `yaml:"autopilot" help:"Let the bot ride, give orders and build."`
	Shape     string        `yaml:"shape" oneof:"easy steady hills intervals pyramid waves ascent" help:"Have the rider follow a ride of this shape, as long as the run and at least 10 minutes."`
	Map       string        `yaml:"map" help:"A folder of map images, in place of a generated valley."`
	Village   string        `yaml:"village" help:"A file from 'village export', in place of a new village."`
	// Rider may be nil. The bot steers for one, and gives their orders.
	Rider *Rider `yaml:"-"`
}

// Anchor makes the paths of a scenario that was read from a file start in its folder.
func (s *Scenario) Anchor(file string) error {
	s.Map, s.Village = content.Beside(file, s.Map), content.Beside(file, s.Village)
	if s.Map != "" && s.Village != "" {
		return errors.New("a stored village has its own land; keep either map or village")
	}
	return nil
}

// IsRidden reports whether anyone is on the bike.
func (s *Scenario) IsRidden() bool { return s.Autopilot || s.Rider != nil }

// CheckShape returns nil if the scenario has no shape, or one that can be ridden.
func (s *Scenario) CheckShape() error {
	switch {
	case s.Shape == "":
	case !s.IsRidden():
		return errors.New("a shape needs someone to ride it; add a rider, or the autopilot")
	case s.For > coach.LongestRide*time.Minute:
		return fmt.Errorf("a ride with a shape lasts at most %dm, and this run is %v", coach.LongestRide, s.For)
	}
	return nil
}

// Founder makes villages ready to run.
type Founder struct {
	// Land returns that of a map folder, which may be empty, and a seed, which may be nil; and the seed of its valley.
	Land func(mapPath string, seed *uint64, setup play.Setup) (*terrain.Land, uint64, error)
	// Notice is told what a person should know.
	Notice func(format string, args ...any)
}

// Prepare sets a scenario's village to work. With a nil seed, a stored village keeps its own.
func (f Founder) Prepare(s Scenario, setup play.Setup, seed *uint64) (Simulation, error) {
	if s.Rider != nil {
		setup.Settings.Rider = s.Rider.figuresFor(setup.Settings.Rider)
	}
	g, err := f.workingVillage(s, setup, seed)
	if err != nil {
		return Simulation{}, err
	}
	seat := play.NewSeat(setup, g, g.Owner())
	simulation := Simulation{Seat: seat, Rules: setup.Rules, For: s.For}
	if s.IsRidden() {
		simulation.Play = s.riding(seat, &setup.Settings)
	}
	return simulation, nil
}

// riding returns a function that plays a tick with the bot at the bars.
func (s *Scenario) riding(seat *play.Seat, settings *config.Settings) func() {
	rig := session.NewRig(session.BuiltIn(), settings)
	step := func(frame play.Frame) *play.View { return rig.Step(seat, frame, 0) }
	if s.Rider != nil {
		step = s.Rider.stepping(seat, settings.Rider)
	}
	var plan *coach.Plan
	if s.Shape != "" {
		plan = &coach.Plan{Shaped: coach.ShapedRide{Shape: coach.Shape(s.Shape), Minutes: max(coach.ShortestRide, int(math.Ceil(s.For.Minutes())))}}
	}
	bot, seen := new(autopilot.Bot), seat.View()
	return func() {
		frame := bot.Frame(seen)
		frame.Changes.Plan, plan = plan, nil
		seen = step(frame)
	}
}

// workingVillage makes a new valley larger if its villagers would not fit.
func (f Founder) workingVillage(s Scenario, setup play.Setup, seed *uint64) (*sim.Game, error) {
	g, err := f.village(s, setup, seed)
	switch {
	case err != nil:
		return nil, err
	case s.Villagers > 0:
		g.Rearrange(func(sim.Stage) { err = g.Village().Settle(s.Villagers) })
	case !s.IsRidden():
		g.Rearrange(func(sim.Stage) { g.Village().PutToWork() })
	}
	if size := &setup.Settings.Valley.Size; errors.Is(err, village.ErrTooSmall) && s.Village == "" && *size < terrain.MaxSize {
		*size = min(2**size-1, terrain.MaxSize)
		g, err = f.workingVillage(s, setup, seed)
		if err == nil && g.Snapshot().Land.Size() == *size {
			f.Notice("the valley is %d cells on a side, to have work for %d villagers", *size, s.Villagers)
		}
	}
	return g, err
}

func (f Founder) village(s Scenario, setup play.Setup, seed *uint64) (*sim.Game, error) {
	if s.Village == "" {
		land, valley, err := f.Land(s.Map, seed, setup)
		if err != nil {
			return nil, err
		}
		return sim.New(setup.Sim(), valley, land), nil
	}
	stored, err := store.ReadVillage(s.Village)
	if err != nil {
		return nil, err
	}
	g, misfits, err := stored.Open(setup.Sim())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Village, err)
	}
	for _, misfit := range misfits {
		f.Notice("%s", misfit)
	}
	if seed != nil {
		g.Rearrange(func(sim.Stage) { g.Village().Seed = *seed }) // the land stays as it is
	}
	return g, nil
}
