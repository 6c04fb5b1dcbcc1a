package villagers

import (
	"pedalvale/geom"
	"pedalvale/world"
)

// Intent is something that a villager wants done to the world.
type Intent struct {
	// Who is an index into the scene's People.
	Who  int
	Kind IntentKind
	// Target is a tree's or a prop's index, or a structure's or a rider's ID.
	Target int
	// Rule is the number of the rule that asked for it, or 0. Words are a Shout's.
	Rule  int
	Words string
	// From, To and Ticket describe a route, which is answered by [Villager.TakeRoute].
	From, To geom.Vec2
	Ticket   int64
}

// IntentKind is a sort of Intent.
type IntentKind uint8

// The intents. [Villager.Grant] carries out all but AskRoute, and a later version may add more for it.
const (
	AskRoute IntentKind = iota
	TakeLogs
	Take
	Drop
	PutDown
	Eat
	Make
	Raise
	Bump
	Shout
	Give
	Cheer
)

// Outcome is what came of an intent.
type Outcome struct {
	// Done is false if the world no longer allowed it. For Raise, it means that the structure is finished.
	Done bool
	// Fresh is how many of Good have reached the village's stock for the first time.
	Good  string
	Fresh int
}

// Grant carries out an intent of the villager's. Whatever happens, no good is lost or made twice.
func (v *Villager) Grant(i Intent, w *world.World, pace Pace) (o Outcome) {
	e := &v.plans.Errand
	switch i.Kind {
	case TakeLogs:
		if v.Carrying == "" || v.Carrying == world.Wood && v.Fresh {
			o.Done = v.pickUp(world.Wood, w.Chop(i.Target, pace.Armful-v.Count))
			v.Fresh = v.Count > 0
		}
	case Take:
		o.Done = v.Carrying == "" && v.pickUp(e.Good, w.Take(e.From, e.Good, e.Count))
		if o.Done {
			e.From = 0
			e.Count = v.Count
		} else {
			*e = errand{}
		}
	case Drop:
		return v.letGo(w.Put(i.Target, v.Carrying, v.Count))
	case PutDown:
		w.PileUp(v.Carrying, v.Count, v.At)
		return v.letGo(v.Count)
	case Eat:
		if v.Count > 0 {
			w.Consume(v.Carrying, 1)
			return v.letGo(1)
		}
	case Make:
		o.Done = w.Make(i.Target)
	case Raise:
		o.Done = w.Raise(i.Target, stroke)
	case Shout, Give, Cheer: // which change nothing here, and are for the game to pass on
		o.Done = true
	case Bump:
		v.At = w.Grid().Slide(v.At, w.Bump(i.Target, world.Body{At: v.At, Velocity: v.Velocity, Radius: Radius, Mass: mass}))
	}
	return o
}

func (v *Villager) pickUp(good string, n int) bool {
	if n > 0 {
		v.Carrying = good
		v.Count += n
	}
	return n > 0
}

func (v *Villager) letGo(n int) Outcome {
	o := Outcome{Done: n > 0, Good: v.Carrying}
	if v.Fresh {
		o.Fresh = n
	}
	v.Count -= n
	v.plans.Errand.Count = v.Count
	if v.Count == 0 {
		v.Carrying = ""
		v.Fresh = false
		v.plans.Errand = errand{}
	}
	return o
}
