package sim

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// The layers that a player may be on. Each volume notices only some.
const (
	anyRider world.Layers = 1 << iota
	thief
	keyHolder
	prizeHolder
	// quarry is a thief who has the prize, whom the goats can see, and whose lead is gone.
	quarry
)

// trigger names a volume. One with a Target offers a prompt; the rest do something on being entered.
type trigger struct {
	Target Target `json:"target,omitempty"`
	Does   effect `json:"does,omitempty"`
	// ID is a structure's, a villager's or a goat's, or a spot's index.
	ID int       `json:"id,omitempty"`
	At geom.Vec2 `json:"at,omitzero"`
}

type effect uint8

const (
	findsSpot effect = iota + 1
	reachesLandmark
	picksUp
	finishesQuest
	opensGates
	bringsPrizeHome
	catchesRider
)

// senses is what one player is in, near and touching.
type senses struct {
	Inside world.Triggers[trigger] `json:"inside"`
	// Prompt is what they are near, or were until lately. A lesser one cannot replace it before PromptUntil.
	Prompt      trigger `json:"prompt,omitzero"`
	PromptUntil int64   `json:"prompt_until,omitempty"`
	// OpenedAt is the tick on which they last opened a building.
	OpenedAt int64 `json:"opened_at,omitempty"`
	// Zone is the part of the land that they are in. ZoneToldAt is the tick on which a zone was last announced.
	Zone       int   `json:"zone"`
	ZoneToldAt int64 `json:"zone_told_at,omitempty"`
	// Visited has the landmarks that they have reached on this ride, and only grows. ArrivedAt is the tick on which one was last announced.
	Visited   []geom.Vec2 `json:"visited,omitempty"`
	ArrivedAt int64       `json:"arrived_at,omitempty"`
	// TouchedAt is the last tick on which they met something solid.
	TouchedAt int64 `json:"touched_at,omitempty"`
}

// triggerField is the volumes round everything that a player can meet, and what entering each does.
type triggerField struct {
	*valley
	atlas  *atlas
	quests *questBook
	curios *curioHunt
	carter *carter
	// near is reused from call to call.
	near []world.Volume[trigger]
}

// check acts on the volumes that a player has entered, and moves them between Riding and Prompted.
func (f *triggerField) check(p *Player) {
	if p.Stance == Planning {
		return
	}
	height := f.world.HeightAt(p.At)
	layers := anyRider
	if f.quests.thief() == p {
		layers = f.quests.heist.layers(f.quests.chaseOf(p))
	}
	p.Senses.Inside.Update(p.At, height, layers, f.volumesNear(p, p.At, 0), func(t trigger, entered bool) {
		if entered {
			f.enter(p, t)
		}
	})
	p.Senses.offer(bestPrompt(p.Senses.Inside.Inside(), p.At, height), f.tick)
	p.Stance = Prompted
	if p.Senses.Prompt.Target == NoTarget {
		p.Stance = Riding
	}
}

// offer holds a prompt for a moment, since a bike cannot stop quickly.
func (s *senses) offer(found trigger, tick int64) {
	const hold = 2 * gametime.TicksPerSecond
	isFound := found.Target != NoTarget
	if tick >= s.PromptUntil || isFound && found.Target <= s.Prompt.Target {
		s.Prompt = found
		if isFound {
			s.PromptUntil = tick + hold
		}
	}
}

// bestPrompt goes by the order of the targets. A building and a person go by
// which is nearer, or those at a door could never be spoken to.
func bestPrompt(inside []world.Volume[trigger], at geom.Vec2, height float64) (best trigger) {
	const rank = 100 // metres
	least := math.Inf(1)
	for i := range inside {
		v := &inside[i]
		if cost := float64(rank*float64(min(v.ID.Target, Building))) + v.Dist(at, height); v.ID.Target != NoTarget && cost < least {
			best, least = v.ID, cost
		}
	}
	return best
}

func (f *triggerField) enter(p *Player, t trigger) {
	switch t.Does {
	case findsSpot:
		f.atlas.findSpot(p, t.At)
	case reachesLandmark:
		f.atlas.reachLandmark(p, t.At)
	case picksUp:
		if !f.quests.pickUp(p, t.At) && !f.quests.heist.pickUp(p, t.At) && !f.curios.pickUp(p, t.At) {
			f.atlas.pickUpStar(p, t.At)
		}
	case finishesQuest, bringsPrizeHome:
		f.quests.reach(p, t.At)
	case opensGates:
		f.world.SetGates(true)
		f.tell(p, PickedUp, t.At, News{Topic: GateOpened})
	case catchesRider:
		f.quests.catchThief(p)
	}
}
