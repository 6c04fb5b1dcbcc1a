package play

import (
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/town"
)

// seatContext is what every part of a seat works with.
type seatContext struct {
	setup  *Setup
	game   *sim.Game
	player *sim.Player
	words  *wording
	// own is nil unless other computers share the game. The player is then its, and ticks counts the seat's own.
	own   *sim.Own
	ticks int64
	// orders go to the game with the next input.
	orders []sim.Order
}

func (c *seatContext) order(o sim.Order) { c.orders = append(c.orders, o) }

// now is the seat's clock, which never stands or leaps as a shared game's may.
func (c *seatContext) now() int64 {
	if c.own != nil {
		return c.ticks
	}
	return c.game.Tick()
}

// isGuest is true in another's valley.
func (c *seatContext) isGuest() bool { return c.player.ID != c.game.Owner() }

// isInTown reports whether the rider is on or beside one of the town's own streets.
func (c *seatContext) isInTown() bool {
	const beside = 25
	village := c.game.Village()
	street, _ := village.World.NearestStreet(c.player.At, beside)
	return street != nil && c.player.At.Within(town.Radius, village.Green())
}
