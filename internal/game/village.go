package game

import (
	"pedalvale/geom"
	"pedalvale/internal/story"
	"pedalvale/villagers"
	"pedalvale/world"
)

// village is the world and all who live in it. Between handOut and collect the
// workers read both, and so nothing may change them.
type village struct {
	seed       uint64
	tick       int64
	world      *world.World
	folk       *flock
	goats      *flock
	wayfinder  *wayfinder
	lastPerson int
	names      *story.Names
	calendar   calendar

	forests []villagers.Forest
	// spirit, from 0 to 1, follows the rider's pedalling.
	spirit     float64
	delivered  world.Goods
	duties     []Duty
	dispatcher villagers.Dispatcher

	// unattended keeps up the spirit, and sends goods away as stores fill, so that work never stops.
	unattended bool
	// settled sets the population formula and the goal list aside.
	settled bool
}

func newVillage(setup Setup, seed uint64, w *world.World) *village {
	const goatWalk = 1.6 // metres a second
	s := setup.Settings.Villagers
	pace := villagers.Pace{
		TicksPerSecond: TicksPerSecond, RulesPerSecond: s.RulesPerSecond,
		Walk: s.Walk, Run: float64(1.6 * s.Walk), ChopTime: s.ChopTime.Seconds(), Armful: s.Armful,
	}
	v := &village{seed: seed, world: w, names: &setup.Story.Names, calendar: calendar{s.Day, s.Night}, spirit: 0.5, delivered: world.Goods{}}
	v.wayfinder = newWayfinder(w, max(1, setup.Workers))
	v.folk = newFlock(villagers.Scene{World: w, Rules: setup.Rules, Pace: pace}, max(1, setup.Workers), v.wayfinder)
	pace.Walk = goatWalk
	v.goats = newFlock(villagers.Scene{World: w, Rules: setup.Goats, Pace: pace, Cheer: 0.75, Patrol: patrolOf(w)}, 1, v.wayfinder)
	return v
}

// every is true so many times a second of the village's clock.
func (v *village) every(perSecond int64) bool { return v.tick%(TicksPerSecond/perSecond) == 0 }

// outlook is what those in the valley can know of the rider.
type outlook struct {
	rider         geom.Vec2
	pace          float64
	hidden, alarm bool
}

// handOut starts everyone's next step in the background.
func (v *village) handOut(o outlook) {
	const goatsOutrun = 1.22 // the rider's usual pace, by this much
	v.wayfinder.review(v.tick)
	hour := v.calendar.hour(v.tick)
	for _, f := range [...]*flock{v.folk, v.goats} {
		s := &f.scene
		s.Seed, s.Tick, s.Hour, s.Night, s.Forests = v.seed, v.tick, hour, isNight(hour), len(v.forests)
		s.Rider, s.RiderHidden, s.Alarm = o.rider, o.hidden, o.alarm
	}
	v.folk.scene.Cheer, v.goats.scene.Pace.Run = v.cheer(), float64(goatsOutrun*o.pace)
	v.folk.handOut()
	if o.alarm || v.goatsAreAbout(o.rider) {
		v.goats.handOut()
	}
}

// cheer is the mood of the village: mostly the rider's pedalling, and then what has been built for it.
func (v *village) cheer() float64 {
	const least, byPedalling, byBuilding = 0.2, 0.55, 0.25
	built := min(1, float64(v.world.Census().Cheer)/float64(max(1, len(v.folk.people))))
	return least + float64(byPedalling*v.spirit) + float64(byBuilding*built)
}

// hearten moves the spirit toward the share of full energy that the rider is earning.
func (v *village) hearten(effort float64) {
	const settling = 45.0 // seconds
	if v.unattended {
		effort = 1
	}
	v.spirit = geom.Approach(v.spirit, effort, tickSeconds/settling)
}

// deed is something that a villager did, and that the rider may see.
type deed struct {
	kind      EventKind
	at        geom.Vec2
	structure *world.Kind
	// fresh is how many goods have reached the stock for the first time, and logs how many of them are wood.
	fresh, logs int
}

// collect waits for the step, and grants its intents in ID order.
func (v *village) collect(report func(deed)) {
	v.folk.working.Wait()
	v.goats.collect(func(*villagers.Villager, villagers.Intent, villagers.Outcome) {})
	v.folk.collect(func(person *villagers.Villager, intent villagers.Intent, outcome villagers.Outcome) {
		switch s := v.world.Structure(intent.Target); intent.Kind {
		case villagers.TakeLogs:
			report(deed{kind: Chopped, at: v.world.Land().Trees()[intent.Target].At})
		case villagers.Raise:
			v.rehouse()
			report(deed{kind: Finished, at: s.At, structure: s.Kind})
		case villagers.Make:
			d := deed{kind: Delivered, at: s.Door()}
			for good, n := range s.Kind.Makes.Into {
				v.count(&d, good, n)
			}
			v.deliver(s.ID, d, report)
		case villagers.Drop, villagers.PutDown:
			d := deed{kind: Delivered, at: person.At}
			v.count(&d, outcome.Good, outcome.Fresh)
			v.deliver(intent.Target, d, report)
		}
	})
}

func (v *village) count(d *deed, good string, fresh int) {
	if d.fresh += fresh; fresh > 0 {
		v.delivered[good] += fresh
	}
	if good == world.Wood {
		d.logs += fresh
	}
}

func (v *village) deliver(id int, d deed, report func(deed)) {
	report(d)
	if v.unattended && id != 0 {
		v.world.SendAway(id)
	}
}

// advance runs the village's clock for a tick, and now and then hands out loads and jobs.
func (v *village) advance(wanted func() world.Goods, report func(deed)) {
	const loadsPerSecond, staffingEvery = 3, 2 * TicksPerSecond
	v.tick++
	v.world.Advance(TimeAt(v.tick) - TimeAt(v.tick-1))
	if v.every(loadsPerSecond) {
		v.dispatcher.Dispatch(v.world, v.folk.people, v.folk.scene.Pace)
	}
	switch {
	case v.settled || v.tick%staffingEvery != 0:
	case v.folk.scene.Rules.Calls("work"):
		v.reassign(wanted())
	default:
		v.raiseUnaided(staffingEvery, report)
	}
}

func (v *village) staffing(wanted world.Goods) *villagers.Staffing {
	return &villagers.Staffing{World: v.world, People: v.folk.people, Forests: v.forests, Wanted: wanted, Pace: v.folk.scene.Pace, Tick: v.tick}
}

func (v *village) reassign(wanted world.Goods) {
	v.duties = nil
	for i, hands := range v.staffing(wanted).Reassign() {
		if hands > 0 {
			v.duties = append(v.duties, Duty{v.world.Catalogue().Goals[i].Name, hands})
		}
	}
}

// raiseUnaided is for rules that have no builder, such as the original's: sites then rise by themselves.
func (v *village) raiseUnaided(ticks int64, report func(deed)) {
	var sites []world.Structure
	for s := range v.world.Rising() {
		sites = append(sites, *s)
	}
	for _, s := range sites {
		if v.world.Furnish(s.ID); v.world.Raise(s.ID, TimeAt(ticks)) {
			v.rehouse()
			report(deed{kind: Finished, at: s.At, structure: s.Kind})
		}
	}
}

// openForest makes room for more woodcutters at a node.
func (v *village) openForest(node geom.Vec2, hands int) {
	for i := range v.forests {
		if v.forests[i].At == node {
			v.forests[i].Hands += hands
			return
		}
	}
	v.forests = append(v.forests, villagers.Forest{At: node, Hands: hands})
}
