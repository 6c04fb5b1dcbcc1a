package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/world"
)

// steward plays for a player who rides hands free. It hears requests and sends woodcutters as they pass, and builds what is advised.
type steward struct {
	*valley
	scout    *scout
	builder  *builder
	prompter *prompter
}

// chores is how far the steward has got for one player. It is made to be JSON.
type chores struct {
	// Plot counts those that have been found unfit for the kind with this ID.
	Kind string `json:"kind,omitempty"`
	Plot int    `json:"plot,omitempty"`
	// RestUntil is the tick before which it builds nothing.
	RestUntil int64 `json:"rest_until,omitempty"`
}

// stewardsRest leaves a player who has built for themselves their energy, and what they have undone, for a while.
const stewardsRest = 60 * gametime.TicksPerSecond

func (s *steward) serve(p *Player) {
	const hailing = 30.0
	if p.Assist != HandsFree || p.Stance == Planning || !rider.Pedalling(p.input.Reading) || !s.village.Every(goalsPerSecond) {
		return
	}
	for _, e := range slices.Concat(s.scout.questErrands(p), s.scout.villageErrands(p)) {
		needsAWord := e.Aim == ToHearRequest || e.Aim == ToSendWoodcutter
		// A workout's route has its own ground to find, so word is sent from wherever it goes.
		if needsAWord && (p.isOn(coach.Workout) || p.At.Within(hailing, e.At) || s.isPassing(p, e.At)) {
			s.attend(p, &e)
			return
		}
	}
	if s.tick >= p.Chores.RestUntil {
		s.build(p)
	}
}

func (s *steward) attend(p *Player, e *errand) {
	if e.Aim == ToSendWoodcutter {
		s.prompter.sendWoodcutter(p, e.At)
		return
	}
	people := s.village.Folk.People
	for i := range people {
		if people[i].Asking && people[i].At == e.At {
			s.scout.quests.take(p, &people[i])
		}
	}
}

// build looks at some more plots each time, on a spiral from where the kind is best built.
func (s *steward) build(p *Player) {
	const plotsAtATime, lastPlot, breather = 150, 9000, 8 * gametime.TicksPerSecond
	k := s.scout.advisor.advice()
	goal, offered := s.scout.buildingGoal(p, k)
	// The first woodcutter comes first, or the first cabin would have no logs.
	isSavingForAWoodcutter := offered && len(s.village.Forests) == 0 && p.Energy < s.world.Price(k)+p.settings.Energy.Command
	if !offered || goal.Aim != ToBuild || isSavingForAWoodcutter {
		return
	}
	if p.Chores.Kind != k.ID || p.Chores.Plot >= lastPlot {
		p.Chores = chores{Kind: k.ID}
	}
	for range plotsAtATime {
		site := s.plot(k, goal.At, p.Chores.Plot)
		p.Chores.Plot++
		if s.isRoomy(site, goal.At) && !s.builder.canBuild(p, site).Stands() {
			s.builder.build(p, site)
			s.tell(p, Said, site.At, News{Topic: SiteChosen, Building: k})
			p.Chores = chores{RestUntil: s.tick + breather}
			return
		}
	}
}

// plot returns the nth round a place. A building faces the lane that it stands by, or else that place.
func (s *steward) plot(k *world.Kind, centre geom.Vec2, nth int) Site {
	const firstRing, spread, roadside = 11.0, 2.4, 24.0
	if k.Form == world.Addition {
		return Site{Kind: k, At: centre.Add(geom.Spiral(nth % 4))}
	}
	out := geom.Spiral(nth + 1)
	at := centre.Add(out.Unit().Scale(firstRing)).Add(out.Scale(spread))
	faces := centre
	if lane, found := s.world.Lanes().Nearest(at, roadside); found {
		faces = s.world.Lanes().At(lane).At
	}
	return Site{k, at, faces.Sub(at).Heading()}
}

// isRoomy leaves gardens between buildings, keeps clear of places and of riders, and stays on the near side of water and cliffs.
func (s *steward) isRoomy(site Site, centre geom.Vec2) bool {
	const garden, clearOfSpots = 3.4, 5.5
	if site.Kind.Form == world.Addition {
		return true
	}
	footprint := site.Kind.Site(site.At, site.Heading)
	for other := range s.world.Near(site.At, footprint.Radius()+garden) {
		if other.Site.Overlaps(footprint.Grown(garden)) {
			return false
		}
	}
	isCovered := func(spot Spot) bool { return footprint.Dist(spot.At) < clearOfSpots }
	isInTheWay := func(p *Player) bool { return footprint.Dist(p.At) < garden }
	return !slices.ContainsFunc(s.scout.atlas.spots, isCovered) && !slices.ContainsFunc(s.players, isInTheWay) && s.isOnThisBank(centre, site.At)
}

func (s *steward) isOnThisBank(from, to geom.Vec2) bool {
	steps := math.Ceil(from.Dist(to) / geom.CellSize)
	for i := 1.0; i < steps; i++ {
		if !s.world.Land().Open(from.Lerp(to, i/steps).Cell()) {
			return false
		}
	}
	return true
}
