package sim

import (
	"slices"

	"pedalvale/internal/content/story"
	"pedalvale/world"
)

// Rearrange lets a tool change the village and the players between ticks, as no order could. A recording does not hold such a change.
func (g *Game) Rearrange(change func(Stage)) {
	change(Stage{g})
	if g.village.IsSettled() { // whoever had a request has gone
		g.quests.open = slices.DeleteFunc(g.quests.open, func(q Quest) bool { return q.Giver != 0 })
	}
	if g.quests.thief() == nil {
		g.quests.heist.end()
	}
	g.atlas.markSpots()
	g.chooseGoals()
}

// Stage is what [Game.Rearrange] can change besides the village and the players.
type Stage struct{ game *Game }

// Unlock gives a blueprint.
func (s Stage) Unlock(k *world.Kind) { s.game.advisor.unlock(k) }

// Assign has a player take on a quest that no one has asked for.
func (s Stage) Assign(id PlayerID, told *story.Quest) {
	book := s.game.quests
	q := Quest{ID: told.ID, Told: told, Task: taskOf(told, s.game.world)}
	book.layOut(s.game.players[id], &q)
	book.open = append(book.open, q)
}
