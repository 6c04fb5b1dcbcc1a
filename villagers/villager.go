// Package villagers is how the valley's people and animals decide and move. Rules
// choose what to do, routes come from package nav, and steering follows them.
//
// A step reads a frozen [Scene], moves villagers on, and returns their [Intent]s.
// It changes nothing else, so any number of goroutines can share the work.
// Between steps, one goroutine grants the intents and hands out loads and jobs.
package villagers

import (
	"pedalvale/geom"
	"pedalvale/rules"
	"pedalvale/world"
)

// Radius is that of a villager's body, in metres.
const Radius = 0.4

// mass is in kilograms.
const mass = 70.0

// Villager is one person. It is a plain value, which may be copied. Store it as a [Saved].
type Villager struct {
	Name string `json:"name"`
	// Home is a structure's ID.
	Home int `json:"home"`
	Post
	// HeldUntil is the tick before which the goal list leaves them at their post.
	HeldUntil int64 `json:"held_until,omitempty"`

	// These run from 0 to 1.
	Energy  float64 `json:"energy"`
	Satiety float64 `json:"satiety"`
	Cheer   float64 `json:"cheer"`
	// Carrying is a good, or empty, and Count how many. Fresh goods have not yet been in any store.
	Carrying string `json:"carrying,omitempty"`
	Count    int    `json:"count,omitempty"`
	Fresh    bool   `json:"fresh,omitempty"`
	// Asking means that they have a request for the rider.
	Asking bool `json:"asking,omitempty"`
	Role   Role `json:"role,omitzero"`
	// Says is what the rules last gave the villager to say, before [Villager.Words] fills it in.
	Says string `json:"says,omitempty"`
	// Counters and Marks are the rules' own. A mark is the village tick on which a timer was started.
	Counters Memory `json:"counters,omitempty"`
	Marks    Memory `json:"marks,omitempty"`
	// Symbols mean something only with their rules, so [Saved] stores them by name.
	Symbols rules.Symbols `json:"-"`

	// Every tick reads these and the start of plans, so they lie together in memory.
	ID       int       `json:"id"`
	At       geom.Vec2 `json:"at"`
	Velocity geom.Vec2 `json:"velocity,omitzero"`
	Heading  float64   `json:"heading"`

	plans plans
}

// Post is a job, and where it is done.
type Post struct {
	// Job is one of the catalogue's. Rules see it as the symbol job_NAME.
	Job string `json:"job"`
	// Workshop is a structure's ID, or 0. Worksite is a forest node, or zero.
	Workshop int       `json:"workshop,omitempty"`
	Worksite geom.Vec2 `json:"worksite,omitzero"`
}

// NoPost is that of a villager with no job.
var NoPost = Post{Job: world.JobIdle}

// Activity is what a villager is seen to do.
type Activity uint8

// The activities. A save holds their numbers, so a later version can only add to the end.
const (
	Standing Activity = iota
	Walking
	Chopping
	Sitting
	Working
	Eating
	Sleeping
	Running
	Waving
	Cheering
	Cycling
)

func (a Activity) travels() bool { return a == Walking || a == Running || a == Cycling }

// New returns an idle villager, rested and fed. They differ a little by their ID, so as not to tire together.
func New(id int, name string, home int, at geom.Vec2) Villager {
	v := Villager{ID: id, Name: name, Home: home, At: at, Cheer: 0.5}
	v.Energy = geom.Lerp(0.8, 1, geom.Chance(1, id, 0))
	v.Satiety = geom.Lerp(plainFare, 0.9, geom.Chance(2, id, 0))
	v.Assign(NoPost)
	return v
}

// Assign starts a job afresh, with no symbol or plan left from the last. What is carried is kept.
func (v *Villager) Assign(p Post) {
	v.Post = p
	v.Says = ""
	v.HeldUntil = 0
	v.Symbols = rules.Symbols{}
	v.plans = plans{Tree: noTree, Picks: v.plans.Picks}
}

// Activity returns what the villager is seen to do.
func (v *Villager) Activity() Activity {
	const strolling = 0.3 // metres a second
	switch p := &v.plans; {
	case v.Productivity() == 0 && p.Doing != Eating && p.Doing != Sleeping:
		return Sitting
	case v.chopping():
		return Chopping
	case p.Doing != Walking && p.Doing != Running: // a cyclist who stops is still on the bicycle
		return p.Doing
	case v.Velocity.Within(strolling, geom.Vec2{}):
		return Standing
	default:
		return p.Doing
	}
}

func (v *Villager) chopping() bool { return v.plans.Worked > 0 && v.plans.Goal.Place == placeTree }

// Indoors reports whether the villager is asleep at home, where no one sees them or walks into them.
// One with a request sleeps on the doorstep, where the rider can find them.
func (v *Villager) Indoors(w *world.World) bool {
	return v.plans.Doing == Sleeping && !v.Asking && v.beside(w.Structure(v.Home))
}

// IsUrgingOn reports whether the villager is cheering or keeping up with a rider, who is then not invited to stop and talk.
func (v *Villager) IsUrgingOn() bool {
	return v.plans.Doing == Cheering || v.plans.Escort.IsOn && (v.plans.Doing == Running || !v.Velocity.Within(1, geom.Vec2{}))
}

// Starved reports whether the villager has had nothing to eat for so long that they cannot stand.
func (v *Villager) Starved() bool { return v.Satiety == 0 }

// Stuck reports whether the villager has wanted to move for 30 s and made no progress.
func (v *Villager) Stuck() bool { return v.plans.Stalled >= 30 }
