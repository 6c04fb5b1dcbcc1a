package lab

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Playtest has the autopilot ride new valleys again and again, with each village stored and opened between rides. It follows any settlers.
type Playtest struct {
	Setup play.Setup
	Land  func(seed uint64) (*terrain.Land, error)
	// The seeds run from First.
	First        uint64
	Seeds, Rides int
	For          time.Duration
	// Still has the rider work the pad, and not the pedals.
	Still bool
	// Ridden, if not nil, is called after each ride, from any goroutine.
	Ridden func()
}

// Valley is how one seed went.
type Valley struct {
	Seed uint64 `json:"seed"`
	// FirstCabin is when the first new home was finished, if one was.
	FirstCabin float64 `json:"first_cabin_s,omitempty"`
	Rides      []Ride  `json:"rides"`
	// Stuck counts those who at any time wanted to move and made no progress for 30 s.
	Stuck int `json:"stuck"`
	// Starved counts those who at any time were too hungry to stand.
	Starved     int         `json:"starved"`
	Unaccounted world.Goods `json:"unaccounted,omitempty"`
	Unreachable []string    `json:"unreachable,omitempty"`
	Hash        string      `json:"state_hash"`
}

// Ride has what one ride gained, and then the village at its end.
type Ride struct {
	Land terrain.Landscape `json:"land"`
	// Date is the day of the ride in the playtest's own calendar. Prospect is what its summary gave to look forward to.
	Date      string      `json:"date"`
	Firsts    []sim.First `json:"firsts"`
	Prospect  string      `json:"prospect"`
	Unlocked  []string    `json:"unlocked"`
	Energy    float64     `json:"energy"`
	Pedalling float64     `json:"pedalling_share"`
	InZone    float64     `json:"in_zone_share"`
	Distance  float64     `json:"distance_m"`
	Goods     int         `json:"goods"`
	Found     int         `json:"found"`

	Villagers  int `json:"villagers"`
	Buildings  int `json:"buildings"`
	Sites      int `json:"sites"`
	Blueprints int `json:"blueprints"`

	// Hauled is how many of the ride's goods came by the rider's cart. Short is the share of its time in which some good was short.
	Hauled int     `json:"hauled"`
	Short  float64 `json:"short_share"`
	// Employed is the share of the villagers who had work, as a mean over the ride.
	Employed float64 `json:"employed_share"`
	Renown   int     `json:"renown"`
	Rank     string  `json:"rank,omitempty"`
	Quarters int     `json:"quarters"`
	OnStreet float64 `json:"on_street_share"`
	// Commonest is the share of all shops and amenities that the commonest kind makes up.
	Commonest float64 `json:"commonest_share"`
}

// Run plays as many valleys at once as Setup has workers.
func (p Playtest) Run(ctx context.Context) (Playtested, error) {
	report := Playtested{Valleys: make([]Valley, p.Seeds)}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, p.Setup.Workers))
	p.Setup.Workers = 1
	p.Setup.Unwatched = true
	p = p.withAnAim()
	for i := range report.Valleys {
		group.Go(func() (err error) {
			report.Valleys[i], err = p.play(ctx, p.First+uint64(i))
			return err
		})
	}
	return report, group.Wait()
}

func (p Playtest) play(ctx context.Context, seed uint64) (Valley, error) {
	v, stuck, starved := Valley{Seed: seed}, map[int]bool{}, map[int]bool{}
	if ctx.Err() != nil {
		return v, ctx.Err()
	}
	land, err := p.Land(seed)
	if err != nil {
		return v, err
	}
	g := sim.New(p.Setup.Sim(), seed, land)
	for range p.Rides {
		if i := slices.IndexFunc(g.Homelands(), g.IsUnvisited); i >= 0 {
			v.audit(p.Setup, g)
			if g, land, err = p.follow(g, g.Homelands()[i]); err != nil {
				return v, err
			}
		}
		p.ride(ctx, g, &v, stuck, starved)
		if ctx.Err() != nil {
			return v, ctx.Err()
		}
		if g, err = p.reopen(g, land); err != nil {
			return v, err
		}
		if p.Ridden != nil {
			p.Ridden()
		}
	}
	v.Stuck, v.Starved = len(stuck), len(starved)
	v.audit(p.Setup, g)
	v.Hash = g.Hash()
	return v, nil
}

// reopen stores a village and opens it again, as happens between two rides.
func (p Playtest) reopen(g *sim.Game, land *terrain.Land) (*sim.Game, error) {
	stored, err := json.Marshal(g.SaveBetweenRides())
	if err != nil {
		return nil, err
	}
	opened, _, err := sim.Open(p.Setup.Sim(), land, stored)
	if err == nil {
		opened.Village().ShareTables(g.Village())
	}
	return opened, err
}

// follow founds the settlers' town.
func (p Playtest) follow(from *sim.Game, to sim.Homeland) (*sim.Game, *terrain.Land, error) {
	land, err := terrain.Generate(to.Landscape, to.Seed, p.Setup.Settings.Valley.Size)
	if err != nil {
		return nil, nil, err
	}
	g := sim.New(p.Setup.Sim(), to.Seed, land)
	g.Unpack(from.Luggage())
	return g, land, nil
}

// audit adds what is amiss in a land, as the rider leaves it.
func (v *Valley) audit(setup play.Setup, g *sim.Game) {
	for good, n := range g.Village().Unaccounted() {
		if v.Unaccounted == nil {
			v.Unaccounted = world.Goods{}
		}
		v.Unaccounted[good] += n
	}
	setup.Unwatched = false // for the names of places
	v.Unreachable = append(v.Unreachable, unreachable(play.NewSeat(setup, g, g.Owner()))...)
}

// stillPedals is the built-in bike under someone who does not pedal.
type stillPedals struct{ session.Bike }

func (stillPedals) Pedal(hw.RPM, time.Duration) {}

func (p Playtest) ride(ctx context.Context, g *sim.Game, v *Valley, stuck, starved map[int]bool) {
	bike := session.BuiltIn()
	if p.Still {
		bike = stillPedals{bike}
	}
	seat := play.NewSeat(p.Setup, g, g.Owner())
	rig := session.NewRig(bike, &p.Setup.Settings)
	bot := new(autopilot.Bot)
	s := seat.View()
	housing, inZone := s.Census.Housing, 0
	var watch economyWatch
	date, past := dayOf(len(v.Rides)), p.recall(v.Rides)
	for s.Ride.Elapsed < p.For && (s.Tick%gametime.TicksPerSecond > 0 || ctx.Err() == nil) {
		frame := bot.Frame(s)
		frame.Changes.Past, past = past, nil
		s = rig.Step(seat, frame, 0)
		if s.Tick%gametime.TicksPerSecond == 0 {
			g.Village().Folk.AddStuck(stuck)
			watch.note(g.Village())
			g.Village().Folk.AddStarved(starved)
		}
		if v.FirstCabin == 0 && s.Census.Housing > housing {
			v.FirstCabin = math.Round(s.VillageTime.Seconds())
		}
		if s.Me().Effort == sim.InZone {
			inZone++
		}
	}
	share := func(d time.Duration) float64 { return math.Round(1000*d.Seconds()/s.Ride.Elapsed.Seconds()) / 1000 }
	r := Ride{
		Unlocked: []string{}, Energy: math.Round(s.Ride.Energy), Pedalling: share(s.Ride.Pedalling), InZone: share(gametime.At(int64(inZone))),
		Distance: math.Round(s.Ride.Distance), Goods: s.Ride.Goods, Found: s.Ride.Found, Villagers: len(g.Village().Folk.People), Blueprints: len(s.Blueprints),
	}
	for _, k := range s.Ride.Unlocked {
		r.Unlocked = append(r.Unlocked, k.ID)
	}
	r.Buildings, r.Sites = s.Built()
	r.Hauled = s.Ride.Hauled
	r.Land = s.Land.Landscape()
	r.Date = date.Format(time.DateOnly)
	r.Firsts = append([]sim.First{}, s.Ride.Firsts...)
	r.Prospect = seat.Prospect()
	watch.report(&r)
	describeTown(g, &r)
	v.Rides = append(v.Rides, r)
}
