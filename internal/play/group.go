package play

import (
	"cmp"
	"slices"
	"time"

	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
)

// Group is those whom the rider rides with. It is zero for a rider who is alone.
type Group struct {
	// Names has one for each of the view's Riders.
	Names []string
	// Place is the rider's among the Entrants of a race up a climb, or 0.
	Place, Entrants int
}

// liveries are the names of the riders' colours, in the words file.
var liveries = [sim.MostRiders]string{"gold", "blue", "red", "green", "violet", "pink", "orange", "grey"}

// NameOf calls a rider who has no name by their colour.
func NameOf(book *words.Book, who sim.Who) string {
	return cmp.Or(who.Name, book.Name("liveries", liveries[who.Livery]))
}

func (s *Seat) describeGroup(riders []sim.Rider) (group Group) {
	if !s.player.Fellow.HasCompany && !riders[len(riders)-1].IsVillager {
		return group
	}
	for i := range riders {
		group.Names = append(group.Names, NameOf(s.words.Book, riders[i].Who))
	}
	own, isRacing := s.game.AlongClimb(s.player.ID)
	if !isRacing {
		return group
	}
	race := s.game.ClimbRace()
	group.Place = 1 + len(race.Finished)
	group.Entrants = len(race.Entrants)
	for _, id := range race.Entrants {
		if along, isRacing := s.game.AlongClimb(id); isRacing && along > own {
			group.Place++
		}
	}
	return group
}

// rivalsOnClimb returns the others in the race that the rider is in, those nearest first.
func (c *company) rivalsOnClimb(v *View) (rivals []Companion) {
	const slowest = 2.0
	own, _ := c.game.AlongClimb(c.player.ID)
	for _, id := range c.game.ClimbRace().Entrants {
		if along, isRacing := c.game.AlongClimb(id); isRacing && id != c.player.ID {
			i := c.game.IndexOf(id)
			lead := (along - own) / max(c.player.Speed, slowest)
			rivals = append(rivals, Companion{v.Riders[i], Fellow, v.Group.Names[i], time.Duration(lead * float64(time.Second))})
		}
	}
	const shown = 3
	if len(rivals) > shown { // fewer keep their order, so that each stays where the eye left it
		slices.SortStableFunc(rivals, func(a, b Companion) int { return cmp.Compare(a.Lead.Abs(), b.Lead.Abs()) })
	}
	return rivals
}

// newsFor is [wording.news] for one rider, who is not told of themselves by name.
func (w *wording) newsFor(reader sim.Who, n sim.News) string {
	switch {
	case n.Who != reader:
	case n.Topic == sim.ClimbWon:
		return w.Say("together.you_won", "climb", w.segmentNames[n.ID])
	case n.Topic == sim.RiderJoined, n.Topic == sim.GoatsLured:
		return ""
	}
	return w.news(n)
}

// groupNews is [wording.news] for what the riders of a group do.
func (w *wording) groupNews(n sim.News) string {
	switch n.Topic {
	case sim.RiderJoined:
		return w.Say("together.joined", "name", NameOf(w.Book, n.Who))
	case sim.RiderLeft:
		return w.Say("together.left", "name", NameOf(w.Book, n.Who))
	case sim.GoatsLured:
		return w.Say("together.lured", "name", NameOf(w.Book, n.Who))
	case sim.ClimbWon:
		return w.Say("together.won", "name", NameOf(w.Book, n.Who), "climb", w.segmentNames[n.ID])
	case sim.ClimbPlaced:
		return w.Say("together.placed", "place", n.Amount, "n", n.ID)
	}
	return ""
}
