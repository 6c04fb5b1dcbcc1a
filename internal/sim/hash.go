package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"math"
)

// Logic numbers the game's behaviour. It rises whenever the same controls and readings would give
// another state, so that a recording can be handed to a program that plays it. A stored recording tests that.
const Logic = 2

// Hash returns a short digest of the valley as it would be stored: equal hashes mean equal villages.
func (g *Game) Hash() string {
	digest, land := sha256.New(), g.world.Land()
	for i := range land.Chunks() * land.Chunks() {
		digest.Write(binary.LittleEndian.AppendUint64(nil, land.ChunkVersion(i%land.Chunks(), i/land.Chunks())))
	}
	if err := json.NewEncoder(digest).Encode(g.SaveBetweenRides()); err != nil {
		panic(err) // only a NaN in the state could cause it
	}
	return hex.EncodeToString(digest.Sum(nil)[:8])
}

// Check is a digest of what moves and counts, for every player. Unlike [Game.Hash], it is cheap enough for every tick.
func (g *Game) Check() uint32 {
	var sum uint64
	mix := func(v float64) {
		sum = (sum ^ math.Float64bits(v)) * 0x9e3779b97f4a7c15
		sum ^= sum >> 29
	}
	mix(g.earned)
	for _, count := range [...]int{len(g.quests.open), len(g.quests.done), len(g.atlas.found)} {
		mix(float64(count))
	}
	for _, p := range g.players {
		for _, v := range [...]float64{p.At.X, p.At.Z, p.Heading, p.Speed, p.Energy, float64(p.Gear), float64(p.Stance), float64(p.Coach.Target)} {
			mix(v)
		}
	}
	g.digestGroup(mix)
	g.village.Digest(mix)
	return uint32(sum >> 32)
}

// digestGroup passes mix what only a group can differ in. It passes nothing for a rider who is alone.
func (g *Game) digestGroup(mix func(float64)) {
	if len(g.players) == 1 && !g.group.Partner.isThere() {
		return
	}
	lastStructure, lastStreet := g.world.LastIDs()
	for _, n := range [...]int{lastStructure, lastStreet, len(g.world.Structures()), len(g.firsts), len(g.group.Race.Entrants), g.Headcount()} {
		mix(float64(n))
	}
	mix(g.group.Partner.At.X)
	for _, p := range g.players {
		for _, v := range [...]float64{p.Goal.At.X, p.Goal.At.Z, float64(p.Haul.Load.Total()), float64(len(p.Choice.Plans)), float64(p.Fellow.Help)} {
			mix(v)
		}
	}
}
