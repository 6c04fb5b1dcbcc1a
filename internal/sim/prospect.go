package sim

import (
	"cmp"
	"slices"
)

// Prospect is something to look forward to.
type Prospect struct {
	Kind FirstKind
	// Name is as a content file has it. It is empty for what is to be a surprise.
	Name string
	// Part is that of a great work.
	Part string
	// Seconds is about how long a player must pedal for it.
	Seconds float64
	// Renown is what the town lacks for a rank, which takes no set time.
	Renown int
}

// Prospect returns the nearest thing that a player can look forward to. It is zero only if the content files hold nothing more.
func (g *Game) Prospect(id PlayerID) Prospect {
	p := g.players[id]
	for _, all := range [...][]Prospect{
		slices.Concat(
			g.emigration.prospects(p), g.quests.prospects(p), g.storyteller.prospects(p), g.masons.prospects(p),
			g.outfitter.prospects(p), g.festivities.prospects(p),
		),
		g.rankProspects(),
		g.festivities.laterProspects(p),
		g.quests.encoreProspects(p),
	} {
		if len(all) > 0 {
			return slices.MinFunc(all, func(a, b Prospect) int { return cmp.Compare(a.Seconds, b.Seconds) })
		}
	}
	return Prospect{}
}

// secondsUntil is how long a player takes to bring the energy that has been earned up to a figure.
func (v *valley) secondsUntil(p *Player, earned float64) float64 {
	const leastRate = 0.01
	return max(0, earned-v.earned) / max(leastRate, p.settings.Energy.PerSecond)
}

func (v *valley) rankProspects() []Prospect {
	ranks, reached := v.setup.Catalogue.Renown.Ranks, len(v.world.Ranks())
	if reached == len(ranks) {
		return nil
	}
	return []Prospect{{Kind: FirstRank, Name: ranks[reached].Name, Renown: max(1, ranks[reached].Renown-v.town.Renown())}}
}

func (b *questBook) prospects(p *Player) (all []Prospect) {
	add := func(reward string, after float64) {
		if k := b.setup.Catalogue.Kind(reward); k != nil {
			all = append(all, Prospect{Kind: FirstBlueprint, Name: k.Name, Seconds: b.secondsUntil(p, after)})
		}
	}
	for _, q := range b.open {
		if !q.Taken { // one that has been taken on is no longer news, and may be left for weeks
			add(q.Told.Reward, 0)
		}
	}
	if told, after := b.next(); told != nil {
		add(told.Reward, after)
	}
	return all
}

// encoreProspects has the next request, whatever it brings.
func (b *questBook) encoreProspects(p *Player) []Prospect {
	if len(b.setup.Story.Encores) == 0 {
		return nil
	}
	_, after := b.next()
	return []Prospect{{Kind: FirstBlueprint, Seconds: b.secondsUntil(p, after)}}
}
