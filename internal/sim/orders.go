package sim

import (
	"slices"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/coach"
	"pedalvale/villagers"
)

// Order says what a player wants to happen. Menus, the building cursor and bots all end in orders,
// and nothing else changes the world on purpose. An order that cannot be carried out is refused with an event.
type Order interface{ isOrder() }

// These orders change only their player or a name, and hold whatever the player is doing.
type (
	// SetProfile replaces the player's figures and limits.
	SetProfile struct{ Profile config.Rider }
	// Follow replaces the plan that is being followed. The zero plan is free riding.
	Follow struct{ Plan coach.Plan }
	// Rematch asks to ride the best race to a finish again. The zero place calls a rematch off.
	Rematch struct{ Finish geom.Vec2 }
	// Recall tells the game of the player's earlier rides, for the villagers to know of.
	Recall struct {
		Past villagers.Past `json:"past"`
		Week Week           `json:"week,omitzero"`
		// Bests has the ticks of their best time on each segment, or 0.
		Bests []int64 `json:"bests,omitempty"`
	}
	// Wear changes what the player uses in a slot. An empty Gift is the plain thing that they began with.
	Wear struct {
		Slot story.Slot `json:"slot"`
		Gift string     `json:"gift,omitempty"`
	}
	// Learn marks a lesson of the story as read.
	Learn struct{ Lesson string }
	// NameTown gives the town a name of up to [LongestTownName] letters.
	NameTown struct{ Name string }
	// Introduce gives the name that the others know the player by. It may be empty.
	Introduce struct{ Name string }
	// Permit is the owner's say on whether guests may take things down.
	Permit struct{ TakingDown bool }
)

// These orders change the valley, and count only in a tick that the player is Playing.
type (
	// Act does what the player's [Prompt] offers.
	Act struct{}
	// Ring rings the player's bell for the others.
	Ring struct{}
	// StartPlanning stops the player, to choose a site. StopPlanning rides on.
	StartPlanning struct{}
	// StopPlanning ends StartPlanning.
	StopPlanning struct{}
	// Build pays for a structure, and marks out its site.
	Build struct{ Site Site }
	// Choose builds one of the plans of the player's [Choice].
	Choose struct{ Plan int }
	// Decline turns down the player's plans, or else gives up their road, or else leaves their cart.
	Decline struct{}
	// StartRoad ends planning, and has the way that the player rides become a road at FinishRoad.
	StartRoad struct{}
	// FinishRoad ends StartRoad.
	FinishRoad struct{}
	// Shutter closes the workshop at a point, or opens it again.
	Shutter struct{ At geom.Vec2 }
	// TakeDown demolishes the newest structure at a point.
	TakeDown struct{ At geom.Vec2 }
	// Undo takes back the player's last building or demolition of this ride. At is where they are looking.
	Undo struct{ At geom.Vec2 }
)

func (SetProfile) isOrder()    {}
func (Follow) isOrder()        {}
func (Rematch) isOrder()       {}
func (Recall) isOrder()        {}
func (Wear) isOrder()          {}
func (Learn) isOrder()         {}
func (NameTown) isOrder()      {}
func (Introduce) isOrder()     {}
func (Permit) isOrder()        {}
func (Ring) isOrder()          {}
func (Act) isOrder()           {}
func (StartPlanning) isOrder() {}
func (StopPlanning) isOrder()  {}
func (Build) isOrder()         {}
func (Choose) isOrder()        {}
func (Decline) isOrder()       {}
func (StartRoad) isOrder()     {}
func (FinishRoad) isOrder()    {}
func (Shutter) isOrder()       {}
func (TakeDown) isOrder()      {}
func (Undo) isOrder()          {}

// obey takes an order that changes only the player or a name, and passes over any other.
func (g *Game) obey(p *Player, order Order) {
	switch o := order.(type) {
	case SetProfile:
		p.setProfile(o.Profile)
	case Follow:
		p.follow(o.Plan)
		g.navigator.setOff(p)
	case Rematch:
		p.Rematch = o.Finish
		p.Racing = Race{}
	case Recall:
		p.Recalled = o.Past
		p.Week = o.Week
		p.Bests = o.Bests
	case NameTown:
		g.nameTown(p, o.Name)
	case Introduce:
		g.introduce(p, o.Name)
	case Permit:
		if p.ID == owner {
			g.group.GuestsMayTakeDown = o.TakingDown
		}
	case Wear:
		g.outfitter.change(p, o)
	case Learn:
		if !slices.Contains(p.Learned, o.Lesson) {
			p.Learned = append(p.Learned, o.Lesson)
		}
	}
}

// carryOut takes an order that changes the valley, and passes over any other.
func (g *Game) carryOut(p *Player, order Order) {
	switch o := order.(type) {
	case Act:
		g.prompter.act(p)
	case Ring:
		g.ring(p)
	case StartPlanning:
		g.architect.leaveAlone(p, restAfterOwnWork)
		p.startPlanning(p.Goal.Build)
	case StopPlanning:
		p.stopPlanning()
	case Build:
		g.architect.leaveAlone(p, restAfterOwnWork)
		g.builder.build(p, o.Site, SitePlaced)
	case Choose:
		g.architect.take(p, o.Plan)
	case Decline:
		g.decline(p)
	case StartRoad:
		g.builder.startRoad(p)
	case FinishRoad:
		g.builder.finishRoad(p)
	case Shutter:
		g.builder.shutter(p, o.At)
	case TakeDown:
		g.builder.takeDown(p, o.At)
	case Undo:
		g.architect.leaveAlone(p, restAfterOwnWork)
		g.builder.undo(p, o.At)
	}
}

// CanDecline reports whether a [Decline] order would do anything.
func (p *Player) CanDecline() bool { return len(p.Choice.Plans) > 0 || p.Laying != nil || p.Hauling() }

func (g *Game) decline(p *Player) {
	switch {
	case len(p.Choice.Plans) > 0:
		p.Choice.Noes++
		g.architect.leaveAlone(p, restAfterANo)
	case p.Laying != nil:
		p.Laying = nil
	case p.Hauling():
		g.carter.unhitch(p)
	}
}
