package play

import (
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// Ride is the figures of the ride so far.
type Ride struct {
	// Elapsed runs from leaving the Start menu, through pauses, to the Summary.
	Elapsed, Pedalling time.Duration
	// Distance and Climb are in metres, and Work in joules.
	Distance, Climb, Work float64
	// Calories are kilocalories. Easy, InZone and Hard share out Pedalling, as far as the effort could be judged.
	Calories           float64
	Easy, InZone, Hard time.Duration
	// Cadence is the mean while pedalling.
	Cadence hw.RPM
	// Plan is the last that was followed, or zero. Kept is the share of a workout's time that was ridden near its target.
	Plan coach.Plan
	Kept hw.Measure[float64]
	// Passes are the climbs and sprints that were timed, in order.
	Passes []Pass
	// Estimated means that some of Work was not measured.
	Estimated bool
	// Energy is what pedalling earned. The rest is what the village gained: Goods
	// of all kinds, of which Logs were wood; structures placed; people; places Found; and Curios.
	Energy                                      float64
	Goods, Logs, Built, Arrivals, Found, Curios int
	// Hauled counts the goods that the rider brought by cart.
	Hauled int
	// Before is the town as the ride found it.
	Before TownBefore
	// Keepsake is what a visitor has left in a shared village, or nil.
	Keepsake *world.Kind
	// Unlocked has the new blueprints.
	Unlocked []*world.Kind
	Firsts   []sim.First
	// Bests has the personal bests that the ride has beaten, as the store names them. It is set at the Summary.
	Bests []string
	// Trace has up to 512 moments, evenly spaced. Highest has the most of each figure at any whole second, as the stored samples do.
	Trace   []menus.Moment
	Highest hw.Reading
}

// TownBefore is what a summary compares the town with.
type TownBefore struct {
	Structures        []world.Structure
	Streets           []world.Street
	Renown, Villagers int
}

func townOf(g *sim.Game) TownBefore {
	v := g.Village()
	return TownBefore{Structures: v.World.Structures(), Streets: v.World.Streets(), Renown: g.Town().Renown(), Villagers: len(v.Folk.People)}
}

// rideLog is a ride's clock, and the readings that its summary shows. The game's state holds none of those.
type rideLog struct {
	ticks   int64
	highest hw.Reading
	// trace has moments at even steps. The step has been doubled so many times, as the ride grew long.
	trace   []menus.Moment
	doubled int
	plan    coach.Plan
	passes  []Pass
	before  TownBefore
	// unlocked has the kinds of the player's new blueprints, as far as they have been looked up.
	unlocked []*world.Kind
}

func (l *rideLog) tick(at *seatContext) {
	l.ticks++
	if at.player.Coach.Elapsed > 0 {
		l.plan = at.player.Coach.Plan
	}
	if l.ticks%(2*gametime.TicksPerSecond<<l.doubled) == 0 {
		height := at.game.Village().World.HeightAt(at.player.At)
		l.addToTrace(menus.Moment{Elapsed: gametime.At(l.ticks), Height: height, Reading: at.player.Reading(), Asked: at.player.Planned()})
	}
}

// addToTrace never changes a slice that a view shares.
func (l *rideLog) addToTrace(m menus.Moment) {
	const most = 512
	l.trace = append(l.trace, m)
	if len(l.trace) < most {
		return
	}
	kept := make([]menus.Moment, 0, most)
	for i := 1; i < most; i += 2 {
		kept = append(kept, l.trace[i])
	}
	l.trace = kept
	l.doubled++
}

func (l *rideLog) noteHighest(now hw.Reading) {
	if l.ticks%gametime.TicksPerSecond == 0 {
		l.highest.Cadence = higher(l.highest.Cadence, now.Cadence)
		l.highest.Power = higher(l.highest.Power, now.Power)
		l.highest.Pulse = higher(l.highest.Pulse, now.Pulse)
	}
}

func higher[T ~float64](a, b hw.Measure[T]) hw.Measure[T] {
	if b.Known && (!a.Known || b.Value > a.Value) {
		return b
	}
	return a
}

func (l *rideLog) ride(at *seatContext) Ride {
	f, catalogue := &at.player.Figures, at.setup.Catalogue
	ride := Ride{
		Elapsed: gametime.At(l.ticks), Pedalling: f.Pedalling(), Easy: f.TimeAt(sim.Easy), InZone: f.TimeAt(sim.InZone), Hard: f.TimeAt(sim.Hard),
		Distance: f.Distance, Climb: f.Climb, Work: f.Work, Calories: f.Calories, Estimated: f.Estimated, Energy: f.Energy,
		Goods: f.Goods, Logs: f.Logs, Built: at.game.BuiltBy(at.player.ID), Arrivals: f.Arrivals, Found: f.Found, Curios: f.Curios,
		Hauled: f.Hauled, Firsts: slices.Clip(f.Firsts), Before: l.before,
		Keepsake: catalogue.Kind(f.Keepsake), Trace: slices.Clip(l.trace), Highest: l.highest, Plan: l.plan, Passes: slices.Clip(l.passes),
	}
	if f.PedalledTicks > 0 {
		ride.Cadence = hw.RPM(f.Turns / f.Pedalling().Minutes())
	}
	if f.AskedTicks > 0 {
		ride.Kept = hw.Measured(float64(f.KeptTicks) / float64(f.AskedTicks))
	}
	if ride.Keepsake != nil {
		ride.Built++
	}
	for _, id := range f.Unlocked[min(len(l.unlocked), len(f.Unlocked)):] {
		l.unlocked = append(l.unlocked, catalogue.Kind(id))
	}
	ride.Unlocked = slices.Clip(l.unlocked)
	return ride
}
