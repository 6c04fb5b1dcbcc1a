package gallery

import (
	"context"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/villagers"
)

const crowdPicture = "crowd"

// throughACrowd stages nothing: the bot takes a hilly ride, and the villagers follow their rules.
// It returns the moment at which most of the first good crowd is just ahead, or nil if none gathers.
func (s *set) throughACrowd(ctx context.Context) (best *play.View) {
	const goodCrowd, patience = 20, 9 * 60 * gametime.TicksPerSecond
	s.press(hw.Action)
	bot, plan, most := new(autopilot.Bot), &coach.Plan{Shaped: coach.ShapedRide{Minutes: 15, Shape: coach.Hills}}, 0
	for s.now.Tick < patience && ctx.Err() == nil {
		frame := bot.Frame(s.now)
		frame.Changes.Plan, plan = plan, nil
		s.now = s.rig.Step(s.seat, frame, 0)
		s.now.Weather = play.WeatherAt("fair", s.now.Seed, s.now.VillageTime)
		ahead := cheeringAhead(s.now)
		if ahead >= most && ahead > 0 {
			best, most = s.now, ahead
		}
		if ahead == 0 && most >= goodCrowd {
			break
		}
	}
	return best
}

func cheeringAhead(now *play.View) (count int) {
	const justBehind, ahead, aside = -3.0, 22.0, 9.0
	way := geom.Box{Centre: now.Me().At, Facing: geom.Dir(now.Me().Heading)}
	for i := range now.Villagers {
		v := &now.Villagers[i]
		if right, along := way.Local(v.At); v.Activity == villagers.Cheering && along > justBehind && along < ahead && max(right, -right) < aside {
			count++
		}
	}
	return count
}
