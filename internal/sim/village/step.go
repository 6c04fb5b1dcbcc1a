package village

import (
	"time"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Outlook is what those in the valley can know of its riders.
type Outlook struct {
	Riders []villagers.Rider
	// Quarry is the index of the one whom the goats heed.
	Quarry int
	// GoatsRun is the speed at which goats give chase.
	GoatsRun      float64
	Hidden, Alarm bool
	// Festival is where its centrepiece stands, or zero.
	Festival geom.Vec2
	// Lure is where the decoy is whom the goats chase in the quarry's place, or zero.
	Lure geom.Vec2
}

// Step moves everyone on by a tick, and grants their intents in ID order.
func (v *Village) Step(o Outlook, report func(Deed)) {
	v.wayfinder.review(v.Tick)
	v.wayfinder.noteWalkers(v.Tick, len(v.Folk.People))
	v.setScenes(o)
	v.Folk.step()
	if o.Alarm || v.goatsAreAbout(o.Riders[o.Quarry].At) {
		v.Goats.step()
		v.Goats.grant(func(*villagers.Villager, villagers.Intent, villagers.Outcome) {})
	}
	v.grantFolk(report)
}

func (v *Village) setScenes(o Outlook) {
	v.tellTheTime()
	for _, f := range v.Flocks() {
		s := &f.scene
		s.Seed = v.Seed
		s.Forests = len(v.Forests)
		s.RiderHidden = o.Hidden
		s.Alarm = o.Alarm
	}
	v.Folk.scene.Riders = append(v.Folk.scene.Riders[:0], o.Riders...)
	v.Goats.scene.Riders = v.Folk.scene.Riders[o.Quarry : o.Quarry+1]
	if o.Lure != (geom.Vec2{}) {
		v.Goats.scene.Riders = []villagers.Rider{{ID: o.Riders[o.Quarry].ID, At: o.Lure}}
	}
	v.Folk.scene.Festival = o.Festival
	v.Folk.scene.Cheer = v.Cheer()
	v.Goats.scene.Pace.Run = o.GoatsRun
}

func (v *Village) tellTheTime() {
	hour := v.Calendar.Hour(v.Tick)
	for _, f := range v.Flocks() {
		f.scene.Tick = v.Tick
		f.scene.Hour = hour
		f.scene.Night = IsNight(hour)
	}
}

// IsNight reports whether it is night in the village now.
func (v *Village) IsNight() bool { return IsNight(v.Calendar.Hour(v.Tick)) }

// goatsAreAbout is false while they are all on their round and too far off to be seen, when they need not be stepped.
func (v *Village) goatsAreAbout(rider geom.Vec2) bool {
	const inSight, strayed = 200.0, 80.0
	round := v.Goats.scene.Patrol
	for i := range v.Goats.People {
		if at := v.Goats.People[i].At; at.Within(inSight, rider) || len(round) > 0 && !at.Within(strayed, round[0]) {
			return true
		}
	}
	return false
}

// Deed is something that a villager did, and that a rider may see.
type Deed struct {
	Kind DeedKind
	At   geom.Vec2
	// Structure is the kind that was Finished, and ID the one of that kind.
	Structure *world.Kind
	ID        int
	// Fresh is how many goods have reached the stock for the first time, and Logs how many of them are wood.
	Fresh, Logs int
	// A villager of this Name has Shouted some Words, Cheered, or Gave a gift, to the Rider with this ID. Rule is the number of the one that fired, and 0 for any other deed.
	Name, Words string
	Rider, Rule int
}

// DeedKind is a sort of Deed.
type DeedKind uint8

// The kinds of deed.
const (
	Chopped DeedKind = iota
	Delivered
	Finished
	Shouted
	Gave
	Cheered
)

func (v *Village) grantFolk(report func(Deed)) {
	v.Folk.grant(func(person *villagers.Villager, intent villagers.Intent, outcome villagers.Outcome) {
		switch s := v.World.Structure(intent.Target); intent.Kind {
		case villagers.TakeLogs:
			report(Deed{Kind: Chopped, At: v.World.Land().Trees()[intent.Target].At})
		case villagers.Shout:
			report(Deed{Kind: Shouted, At: person.At, Name: person.Name, Words: intent.Words, Rider: intent.Target, Rule: intent.Rule})
		case villagers.Cheer:
			report(Deed{Kind: Cheered, At: person.At, Name: person.Name, Rider: intent.Target, Rule: intent.Rule})
		case villagers.Give:
			report(Deed{Kind: Gave, At: person.At, Name: person.Name, Rider: intent.Target, Rule: intent.Rule})
		case villagers.Raise:
			v.Rehouse()
			report(Deed{Kind: Finished, At: s.At, Structure: s.Kind, ID: s.ID})
		case villagers.Make:
			d := Deed{Kind: Delivered, At: s.Door()}
			for good, n := range s.Kind.Makes.Into {
				v.count(&d, good, n)
			}
			v.deliver(s.ID, d, report)
		case villagers.Drop, villagers.PutDown:
			d := Deed{Kind: Delivered, At: person.At}
			v.count(&d, outcome.Good, outcome.Fresh)
			v.deliver(intent.Target, d, report)
		}
	})
}

func (v *Village) count(d *Deed, good string, fresh int) {
	d.Fresh += fresh
	if fresh > 0 {
		v.Delivered[good] += fresh
	}
	if good == world.Wood {
		d.Logs += fresh
	}
}

func (v *Village) deliver(id int, d Deed, report func(Deed)) {
	report(d)
	if v.unattended && id != 0 {
		v.World.SendAway(id)
	}
}

// Advance runs the village's clock for a tick, and now and then hands out loads and jobs. Wanted gives the goods that others wait for.
func (v *Village) Advance(wanted func() world.Goods, report func(Deed)) {
	const loadsPerSecond, staffingEvery = 3, 2 * gametime.TicksPerSecond
	v.Tick++
	v.World.Advance(gametime.At(v.Tick) - gametime.At(v.Tick-1))
	if v.Every(loadsPerSecond) {
		v.dispatcher.Dispatch(v.World, v.Folk.People, v.Folk.scene.Pace)
	}
	switch {
	case v.settled || v.Tick%staffingEvery != 0:
	case v.Folk.scene.Rules.Calls("work"):
		v.reassign(wanted())
		v.reviewShortages(gametime.At(staffingEvery).Seconds())
	default:
		v.raiseUnaided(staffingEvery, report)
	}
}

// raiseUnaided is for rules that have no builder, such as the original's: sites then rise by themselves.
func (v *Village) raiseUnaided(ticks int64, report func(Deed)) {
	var sites []world.Structure
	for s := range v.World.Rising() {
		sites = append(sites, *s)
	}
	for _, s := range sites {
		v.World.Furnish(s.ID)
		v.Raise(s.ID, gametime.At(ticks), report)
	}
}

// Raise adds work that is no villager's to a site.
func (v *Village) Raise(id int, work time.Duration, report func(Deed)) {
	if v.World.Raise(id, work) {
		s := v.World.Structure(id)
		v.Rehouse()
		report(Deed{Kind: Finished, At: s.At, Structure: s.Kind, ID: id})
	}
}
