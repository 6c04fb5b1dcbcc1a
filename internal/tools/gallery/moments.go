package gallery

import (
	"context"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/villagers"
	"pedalvale/world"
)

// moments are caught in a ride of the autopilot's, with nothing arranged. Of the ticks at which one holds, the handsomest is kept.
var moments = []struct {
	name  string
	holds func(*play.View) bool
}{
	{"homecoming", isJustRiding},
	{"plans", isChoosingAPlan},
	{"hauling", isHauling},
	{"opening", isAtAnOpening},
	{"tale", isHearingATale},
	{"festival", isComingToAFestival},
}

const summaryPicture = "summary"

// catchMoments has the autopilot take the town's next ride. It returns the moments that came, and the ride's summary.
func catchMoments(ctx context.Context, town Town) ([]Picture, error) {
	const ticksBetweenLooks = 10
	g, err := town.open()
	if err != nil {
		return nil, err
	}
	best := make([]*play.View, len(moments))
	nearlyAtTheAim := &sim.Recall{Week: sim.Week{Pedalled: town.Setup.Settings.Rider.WeeklyAim() - rideLength/2, Month: time.May}}
	summary, err := rideOnce(ctx, town.Setup, g, nearlyAtTheAim, func(now *play.View) {
		if now.Tick%ticksBetweenLooks != 0 {
			return
		}
		for i, moment := range moments {
			if moment.holds(now) && (best[i] == nil || charm(now) > charm(best[i])) {
				best[i] = now
			}
		}
	})
	if err != nil {
		return nil, err
	}
	var pictures []Picture
	for i, moment := range moments {
		if best[i] != nil {
			pictures = append(pictures, Picture{moment.name, best[i]})
		}
	}
	return append(pictures, Picture{summaryPicture, summary}), nil
}

func isJustRiding(now *play.View) bool {
	const cruising, newsLasts = 5, 8 * time.Second
	isNews := func(e play.Event) bool { return e.Text != "" && gametime.At(now.Tick-e.Tick) < newsLasts }
	me := now.Me()
	return me.Speed > cruising && me.OnRoad && me.Cart == nil && len(now.Plans.Cards) == 0 && !slices.ContainsFunc(now.Events, isNews)
}

func isChoosingAPlan(now *play.View) bool { return len(now.Plans.Cards) == sim.PlansInAChoice }

func isHauling(now *play.View) bool { return now.Me().CartWeight > 0 && len(now.Plans.Cards) == 0 }

func isAtAnOpening(now *play.View) bool {
	return len(now.Plans.Cards) == 0 && slices.ContainsFunc(now.Events, func(e play.Event) bool {
		age := gametime.At(now.Tick - e.Tick)
		return e.Kind == sim.Opened && age > time.Second/2 && age < 2*time.Second && isInSight(now, e.At)
	})
}

func isHearingATale(now *play.View) bool {
	const beside = 4
	isBeside := func(v sim.Villager) bool { return v.Person != nil && v.At.Within(beside, now.Me().At) }
	return slices.ContainsFunc(now.Villagers, isBeside) && slices.ContainsFunc(now.Events, func(e play.Event) bool {
		age := gametime.At(now.Tick - e.Tick)
		return e.Tale != nil && age > time.Second/2 && age < 3*time.Second
	})
}

func isComingToAFestival(now *play.View) bool {
	const nearest, furthest = 17, 26
	isMerry := func(v sim.Villager) bool { return v.Activity == villagers.Cheering }
	merry := len(slices.DeleteFunc(slices.Clone(now.Villagers), func(v sim.Villager) bool { return !isMerry(v) }))
	away := now.Me().At.Dist(now.Town.Square)
	return now.Town.Festival != nil && away > nearest && away < furthest && isInSight(now, now.Town.Square) && 2*merry > len(now.Villagers)
}

// charm counts the buildings in sight, and the nearest for most. Darkness, rain and anyone who stands in the way take from it.
func charm(now *play.View) (charm float64) {
	const elbowRoom, halfAsNear = 7, 25
	me := now.Me()
	for i := range now.Structures {
		if built := &now.Structures[i]; built.Kind.Form == world.Building && isInSight(now, built.At) {
			charm += built.Site.Radius() / (1 + built.At.Dist(me.At)/halfAsNear)
		}
	}
	if now.Hour < 8 || now.Hour > 19 || now.Weather.Rain > 0 {
		charm /= 10
	}
	if slices.ContainsFunc(now.Villagers, func(v sim.Villager) bool { return !v.Indoors && v.At.Within(elbowRoom, me.At) }) {
		charm /= 2
	}
	return charm
}

// isInSight reports whether a spot is in front of the rider, and near enough to make out.
func isInSight(now *play.View, at geom.Vec2) bool {
	const nearest, furthest = 3, 60
	aside, ahead := geom.Box{Centre: now.Me().At, Facing: geom.Dir(now.Me().Heading)}.Local(at)
	return ahead > nearest && ahead < furthest && max(aside, -aside) < nearest+ahead/2
}
