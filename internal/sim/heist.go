package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// heist is the robbing of the goats, by the player who has taken that quest.
type heist struct {
	*valley
	heistState
}

// heistState is zero unless a heist is under way. It is made to be JSON; Lying is replaced, never changed.
type heistState struct {
	// Lying is the key, cloak and prize, while they are on the ground.
	Lying   []Pickup `json:"lying,omitempty"`
	Key     bool     `json:"key,omitempty"`
	Carried bool     `json:"carried,omitempty"`
	// These count ticks down: the cloak's, and those for which the goats stand startled.
	Cloak int64 `json:"cloak,omitempty"`
	Lull  int64 `json:"lull,omitempty"`
	Decoy decoy `json:"decoy,omitzero"`
}

const (
	cloakTicks    = 40 * gametime.TicksPerSecond
	startledTicks = 3 * gametime.TicksPerSecond
)

// HeistStep is what a thief has to do next.
type HeistStep uint8

// The steps of a heist.
const (
	FindKey HeistStep = iota
	OpenGate
	SnatchPrize
	RideHome
)

// HeistStep returns what is to be done next, if a heist is under way.
func (g *Game) HeistStep() HeistStep {
	step, _ := g.quests.heist.nextStep()
	return step
}

func (h *heist) isHidden() bool { return h.Cloak > 0 || h.Lull > 0 || h.Decoy.Left > 0 }

func (h *heist) passTime() {
	h.Cloak = max(0, h.Cloak-1)
	h.Lull = max(0, h.Lull-1)
	h.Decoy.Left = max(0, h.Decoy.Left-1)
	h.Decoy.Wary = max(0, h.Decoy.Wary-1)
}

// layers are the thief's, whose chase is nil until they have the prize.
func (h *heist) layers(chase *Chase) world.Layers {
	layers := anyRider | thief
	if h.Key {
		layers |= keyHolder
	}
	if h.Carried {
		layers |= prizeHolder
	}
	if chase != nil && chase.Ticks > 0 && chase.Lead <= 0 && !h.isHidden() {
		layers |= quarry
	}
	return layers
}

func (h *heist) whereLies(look string) (geom.Vec2, bool) {
	if i := slices.IndexFunc(h.Lying, func(p Pickup) bool { return p.Look == look }); i >= 0 {
		return h.Lying[i].At, true
	}
	return geom.Vec2{}, false
}

// fixtureAt returns the middle one of the fixtures of a kind and, unless that is empty, a name.
func fixtureAt(w *world.World, kind terrain.FixtureKind, name string) (geom.Vec2, bool) {
	var all []geom.Vec2
	for _, f := range w.Fixtures() {
		if f.Kind == kind && (name == "" || f.Name == name) {
			all = append(all, f.Cell.Centre())
		}
	}
	if len(all) == 0 {
		return geom.Vec2{}, false
	}
	return all[len(all)/2], true
}

// begin puts everything back in its place. The gate is shut only if there is a key to it, and no one to shut in.
func (h *heist) begin() {
	const wellAway = 60.0 // metres
	h.end()
	for _, look := range [...]string{terrain.Key, terrain.Cloak, terrain.Prize} {
		if at, exists := fixtureAt(h.world, terrain.Pickup, look); exists {
			h.Lying = append(h.Lying, Pickup{Look: look, At: at})
		}
	}
	prize, _ := h.whereLies(terrain.Prize)
	_, hasKey := h.whereLies(terrain.Key)
	someoneIsNear := slices.ContainsFunc(h.players, func(p *Player) bool { return p.At.Within(wellAway, prize) }) ||
		slices.ContainsFunc(h.village.Folk.People, func(p villagers.Villager) bool { return p.At.Within(wellAway, prize) })
	h.world.SetGates(!hasKey || h.world.GatesOpen() && someoneIsNear)
	h.village.GatherGoats()
}

func (h *heist) end() { h.heistState = heistState{} }

func (h *heist) nextStep() (HeistStep, geom.Vec2) {
	gate, hasGate := fixtureAt(h.world, terrain.Gate, "")
	key, keyLies := h.whereLies(terrain.Key)
	prize, _ := h.whereLies(terrain.Prize)
	switch isShut := hasGate && !h.world.GatesOpen(); {
	case h.Carried:
		return RideHome, h.village.Green()
	case isShut && keyLies:
		return FindKey, key
	case isShut:
		return OpenGate, gate
	}
	return SnatchPrize, prize
}

// pickUp reports whether the key, the cloak or the prize is what lay at a place.
func (h *heist) pickUp(p *Player, at geom.Vec2) bool {
	i := slices.IndexFunc(h.Lying, func(thing Pickup) bool { return thing.At == at })
	if i < 0 {
		return false
	}
	topic := PrizeTaken
	switch h.Lying[i].Look {
	case terrain.Key:
		h.Key = true
		topic = KeyTaken
	case terrain.Cloak:
		h.Cloak = cloakTicks
		topic = CloakTaken
	default:
		h.Carried = true
		h.Lull = max(h.Lull, startledTicks)
	}
	h.tell(p, PickedUp, at, News{Topic: topic})
	h.Lying = slices.Delete(slices.Clone(h.Lying), i, i+1)
	return true
}
