package gallery

import (
	"context"
	"math"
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
	const cruising = 5
	me := now.Me()
	isBusy := me.Cart != nil || me.HasPrize || len(now.Plans.Cards) > 0 || now.Attempt != nil
	return me.Speed > cruising && me.OnRoad && !isBusy && !hasNews(now)
}

func hasNews(now *play.View) bool {
	return slices.ContainsFunc(now.Events, func(e play.Event) bool { return e.Text != "" && gametime.At(now.Tick-e.Tick) < newsTime })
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
	const near, furthestBehind, leastAside = 4, 1.5, 1 // metres
	me := geom.Box{Centre: now.Me().At, Facing: geom.Dir(now.Me().Heading)}
	isBeside := func(v sim.Villager) bool {
		aside, ahead := me.Local(v.At)
		return v.Person != nil && v.At.Within(near, me.Centre) && ahead > -furthestBehind && math.Abs(aside) > leastAside
	}
	isCameraBehind := now.Arrival.Name == "" && now.Delivery.Tick == 0
	return isCameraBehind && slices.ContainsFunc(now.Villagers, isBeside) && slices.ContainsFunc(now.Events, func(e play.Event) bool {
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

// charm is greatest in a street that has houses close on both sides. Darkness, cloud and anyone who stands in the way take from it.
func charm(now *play.View) float64 {
	const elbowRoom, halfAsNear = 7, 18
	me := now.Me()
	left, right := 0.1, 0.1
	for i := range now.Structures {
		built := &now.Structures[i]
		if built.Kind.Group != world.Homes && built.Kind.Group != world.Shops || built.Kind.Form != world.Building || !isInSight(now, built.At) {
			continue
		}
		worth := 1 / (1 + math.Pow(built.At.Dist(me.At)/halfAsNear, 2))
		if built.At.Sub(me.At).Dot(geom.Dir(me.Heading).Right()) < 0 {
			left += worth
		} else {
			right += worth
		}
	}
	charm := left * right * (1.1 - now.Weather.Cloud)
	if now.Hour < 8 || now.Hour > 19 {
		charm /= 100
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
	return ahead > nearest && ahead < furthest && math.Abs(aside) < nearest+ahead/2
}
