// Package villagers is how the village's people decide and move. Rules choose
// what to do, routes come from package nav, and steering follows them.
//
// A step reads a frozen [Scene] and returns new villagers and their [Intent]s.
// It changes nothing else, so any number of goroutines can share the work.
package villagers

import (
	"fmt"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/rules"
)

// Job is the work that a villager has been given. Rules see it as the symbol job_NAME.
type Job string

// The jobs.
const (
	Idle Job = "idle"
	Chop Job = "chop"
)

// Radius is the size of a villager's body, in metres.
const Radius = 0.4

// Villager is one person. It is a plain value, made to be JSON; the slices in it are never changed.
type Villager struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Home is a structure's ID.
	Home int `json:"home"`
	Job  Job `json:"job"`
	// Worksite is where the job is done. It is zero for a villager who was sent nowhere.
	Worksite geom.Vec2 `json:"worksite,omitzero"`

	At       geom.Vec2 `json:"at"`
	Velocity geom.Vec2 `json:"velocity,omitzero"`
	Heading  float64   `json:"heading"`
	// Energy runs from 0 to 1.
	Energy float64 `json:"energy"`
	// Carrying is a good, or empty.
	Carrying string `json:"carrying,omitempty"`
	// Says is what the rules last gave the villager to say.
	Says string `json:"says,omitempty"`
	// Symbols mean something only with their rules, so they are stored by name, apart.
	Symbols rules.Symbols `json:"-"`
	Plans   Plans         `json:"plans"`
}

// Plans is what a villager is in the middle of. Only this package should change it.
type Plans struct {
	Goal goal `json:"goal,omitzero"`
	// Tree is the index of the chosen tree, or -1. Picks counts choices, to vary them.
	Tree  int `json:"tree"`
	Picks int `json:"picks,omitempty"`
	// Shunned is the ID of a store to which no way was found for this load.
	Shunned int `json:"shunned,omitempty"`

	// Route is being walked toward Points[Leg]. Came is the one before, for reverse_path.
	Route nav.Route   `json:"route,omitzero"`
	Leg   int         `json:"leg,omitempty"`
	Came  []geom.Vec2 `json:"came,omitempty"`
	// Ticket names the route that was asked for and has not come.
	Ticket int64 `json:"ticket,omitempty"`
	// Anchor is where the villager last made progress.
	Anchor geom.Vec2 `json:"anchor,omitzero"`

	// These are in seconds. NoWay and NoTree count down to the next search, after one that failed.
	Timer    float64 `json:"timer,omitempty"`
	Worked   float64 `json:"worked,omitempty"`
	Hindered float64 `json:"hindered,omitempty"`
	Stalled  float64 `json:"stalled,omitempty"`
	NoWay    float64 `json:"no_way,omitempty"`
	NoTree   float64 `json:"no_tree,omitempty"`
}

const noTree = -1

// retryAfter is the seconds between searches that fail.
const retryAfter = 8.0

// New returns an idle, rested villager, named by the valley's seed and the ID.
func New(seed uint64, id, home int, at geom.Vec2) Villager {
	v := Villager{ID: id, Name: nameFor(seed, id), Home: home, At: at, Energy: 1}
	v.Assign(Idle, geom.Vec2{})
	return v
}

// Assign starts a job afresh, with no symbol or plan left from the last. What is carried is kept.
func (v *Villager) Assign(job Job, worksite geom.Vec2) {
	v.Job, v.Worksite, v.Says = job, worksite, ""
	v.Symbols, v.Plans = rules.Symbols{}, Plans{Tree: noTree, Picks: v.Plans.Picks}
}

// Follow gives the villager the route that an [AskRoute] intent asked for. One
// for a goal that has since changed is dropped.
func (v *Villager) Follow(ticket int64, route nav.Route) {
	const nowhere = 4.0 // metres
	p := &v.Plans
	if ticket != p.Ticket {
		return
	}
	p.Ticket, p.Route, p.Leg = 0, route, 0
	if route.Partial && route.Points[len(route.Points)-1].Within(nowhere, v.At) {
		p.Route, p.NoWay = nav.Route{}, retryAfter
		if p.Goal.Place == placeStore {
			p.Shunned = p.Goal.ID
		}
	}
}

// Chopping reports whether the villager is swinging an axe.
func (v *Villager) Chopping() bool { return v.Plans.Worked > 0 }

// Sitting reports whether the villager has sat down.
func (v *Villager) Sitting() bool { return v.Symbols.Has(symbolSit) && !v.Symbols.Has(symbolMove) }

// Stuck reports whether the villager has wanted to move for 30 s and made no progress.
func (v *Villager) Stuck() bool { return v.Plans.Stalled >= 30 }

var names = [...]string{
	"Aino", "Bram", "Cleo", "Dara", "Eino", "Faye", "Gus", "Hanna", "Ivo", "Juno", "Kai", "Lotte", "Milo", "Noor", "Otto", "Pia",
	"Quinn", "Runa", "Sami", "Tilda", "Uma", "Veikko", "Wren", "Ximena", "Yara", "Zoë", "Anouk", "Björn", "Chidi", "Dilys", "Emre",
}

// nameFor gives no two villagers of a valley one name: any stride visits all of a prime number of them.
func nameFor(seed uint64, id int) string {
	first, stride := int(geom.Chance(seed, 0, -1)*float64(len(names))), 1+int(geom.Chance(seed, 0, -2)*float64(len(names)-1))
	name := names[(first+id*stride)%len(names)]
	if round := (id - 1) / len(names); round > 0 {
		return fmt.Sprintf("%s %d", name, round+1)
	}
	return name
}
