package pages

import (
	"pedalvale/config"
	"pedalvale/internal/content/training"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// fitnessNote is the rider's fitness as it was last read.
type fitnessNote struct {
	session.Fitness
	of     *store.Rider
	readIn play.State
	// age is in ticks.
	age int
}

// noteFitness reads it again for another rider, on coming to a menu, and now and then while one waits, since the day may change.
func (p *Pages) noteFitness() {
	const stale = 60 * gametime.TicksPerSecond
	note, rider := &p.fitness, p.session.Riders.Current()
	note.age++
	state := play.Start
	if p.now != nil {
		state = p.now.State
	}
	isInAMenu := state == play.Start || state == play.Summary
	if note.of != rider || isInAMenu && (state != note.readIn || note.age > stale) {
		fitness, _ := p.session.Riders.Fitness() // if the store cannot be read, the rider's own choice of ride is offered
		*note = fitnessNote{Fitness: fitness, of: rider}
	}
	note.readIn = state
}

func (p *Pages) rereadFitness() {
	p.fitness.of = nil
	p.noteFitness()
}

// today is the ride that the Start menu offers: the next of the rider's plan, a short easy one if they have made that today, or else their own choice.
func (p *Pages) today() coach.ShapedRide {
	switch progress := p.fitness.Progress; {
	case !p.isInTraining():
		return p.Preferences.today()
	case progress.IsDoneToday:
		return coach.ShapedRide{Minutes: coach.ShortestRide, Shape: coach.Easy}
	default:
		return shaped(progress.Next)
	}
}

func (p *Pages) isInTraining() bool { return p.fitness.Plan != nil && !p.fitness.Progress.IsFinished() }

func shaped(r training.Ride) coach.ShapedRide {
	return coach.ShapedRide{Minutes: r.Minutes, Shape: coach.Shape(r.Shape)}
}

// trainingInBrief is empty for a rider with no plan.
func (p *Pages) trainingInBrief() string {
	switch progress := p.fitness.Progress; {
	case p.fitness.Plan == nil:
		return ""
	case progress.IsFinished():
		return p.say("fitness.finished")
	default:
		return p.say("fitness.place", "week", progress.Week, "ride", progress.Nth)
	}
}

func (p *Pages) trainingPlansLine() menus.Line {
	line := p.link(menus.History, p.say("fitness.plans"), p.trainingInBrief(), p.trainingPlans)
	line.About = p.say("fitness.plans_about")
	if p.session.Riders.Current().IsGuest() {
		return barred(line, p.say("fitness.needs_rider"))
	}
	return line
}

func (p *Pages) trainingPlans() menus.Content {
	takeUp := func(id string) func() {
		return func() {
			err := p.session.Riders.Current().TakeUp(id)
			p.rereadFitness()
			p.closeOr(err)
		}
	}
	var lines []menus.Line
	plans := p.session.Riders.TrainingPlans()
	for i := range plans {
		plan := &plans[i]
		line := menus.Line{Key: plan.ID, Sign: menus.Training, Label: plan.Name, About: plan.About, Board: p.weeksOf(plan), Choose: takeUp(plan.ID)}
		if plan == p.fitness.Plan {
			line.Sign = menus.Chosen
			line.Value = p.trainingInBrief()
		}
		if plan == p.fitness.Plan && p.isInTraining() { // so that a stray press does not begin it again
			line.About = p.aboutProgress()
			line.Choose = func() { p.closeOr(nil) }
		}
		lines = append(lines, line)
	}
	if p.fitness.Plan != nil {
		lines = append(lines, menus.Line{Sign: menus.Reset, Label: p.say("fitness.stop"), About: p.say("fitness.stop_about"), Choose: takeUp("")})
	}
	return menus.Content{Sign: menus.Training, Title: p.say("fitness.plans"), Note: p.say("fitness.plans_about"), Lines: append(lines, p.backLine())}
}

func (p *Pages) aboutProgress() string {
	switch progress := p.fitness.Progress; {
	case progress.Repeats > 0:
		return p.say("fitness.eased")
	case progress.IsDoneToday:
		return p.say("fitness.done_today", "ride", play.RideInBrief(p.Words, shaped(progress.Next)))
	default:
		return p.say("fitness.progress", "done", progress.Done, "all", progress.Of)
	}
}

// weeksOf has a row for each week, and marks those that the rider has behind them.
func (p *Pages) weeksOf(plan *training.Plan) *menus.Board {
	board, rides := new(menus.Board), 0
	for i, week := range plan.Weeks {
		minutes := 0
		for _, r := range week {
			minutes += r.Minutes
		}
		rides += len(week)
		row := menus.Row{Sign: menus.Time, Label: p.say("fitness.week", "n", i+1), Aside: p.say("fitness.rides", "n", len(week)), Value: p.say("shape.minutes", "n", minutes)}
		if plan == p.fitness.Plan && rides <= p.fitness.Progress.Done {
			row.Sign = menus.Chosen
		}
		board.Rows = append(board.Rows, row)
	}
	return board
}

// offeredProfile returns the rider's figures with the level that their rides support, if that would change the one in force.
func (p *Pages) offeredProfile() (profile config.Rider, offered bool) {
	profile = p.session.Riders.Profile()
	offered = p.fitness.Level > profile.Level && profile.Level == p.session.Riders.Figures().Level
	profile.Level = p.fitness.Level
	return profile, offered
}

// newLevel says what a higher level would do to the load before it asks.
func (p *Pages) newLevel() menus.Content {
	profile, _ := p.offeredProfile()
	before := p.session.Riders.Profile()
	note := p.say("fitness.level_about", "from", float64(before.Level), "to", float64(profile.Level))
	if profile.MostLoad() > before.MostLoad() {
		note = p.say("fitness.level_and_ceiling", "from", float64(before.Level), "to", float64(profile.Level), "ceiling", float64(profile.MostLoad()))
	}
	take := func() {
		err := p.session.Riders.SetProfile(profile)
		p.rereadFitness()
		p.closeOr(err)
	}
	return menus.Content{Sign: menus.Level, Title: p.say("fitness.level"), Note: note, Lines: []menus.Line{
		{Sign: menus.Back, Label: p.say("fitness.keep_level"), Choose: p.stack.Back},
		{Sign: menus.Level, Label: p.say("fitness.take_level", "watts", float64(profile.Level)), Choose: take},
	}}
}
