package pages

import (
	"slices"

	"pedalvale/internal/content/workout"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

// todaysRide sets the length and the shape of the ride that the Start menu offers, and remembers them.
func (p *Pages) todaysRide() menus.Content {
	const minutesInAStep = 5
	ride, chosen := p.Preferences.today(), &p.Preferences.chosen
	length := menus.Line{Sign: menus.Time, Label: p.say("shape.length"), About: p.say("shape.length_about"), Value: p.say("shape.minutes", "n", ride.Minutes)}
	length = dial(length, (ride.Minutes-coach.ShortestRide)/minutesInAStep, (coach.LongestRide-coach.ShortestRide)/minutesInAStep, func(step int) {
		chosen.RideMinutes = coach.ShortestRide + step*minutesInAStep
		p.applyPreferences("")
	})
	shape := menus.Line{
		Sign: menus.Training, Label: p.say("shape.shape"), About: p.Words.Name("shapes_about", string(ride.Shape)), Value: p.Words.Name("shapes", string(ride.Shape)),
	}
	shapes := p.now.Shapes
	shape = dial(shape, max(0, slices.Index(shapes, ride.Shape)), len(shapes)-1, func(i int) {
		chosen.RideShape = shapes[i]
		p.applyPreferences("")
	})
	ridden := menus.Line{Sign: menus.Ride, Label: p.say("shape.go"), About: p.say("shape.go_about"), Choose: func() { p.follow(coach.Plan{Shaped: ride}) }}
	if p.isInTraining() {
		length.About = p.say("fitness.own_ride")
	}
	return menus.Content{
		Sign: menus.Ride, Title: p.say("menu.today"), Lines: []menus.Line{length, shape, ridden, p.backLine()},
		Board: &menus.Board{Workout: outlineOf(ride), FTP: float64(p.session.Riders.Figures().LevelOrGentle())},
	}
}

// outlineOf is a shaped ride's load on the level, for drawing.
func outlineOf(ride coach.ShapedRide) *workout.Workout {
	outline := new(workout.Workout)
	for _, part := range ride.Parts() {
		outline.Steps = append(outline.Steps, workout.Step{Kind: workout.Share, Seconds: part.Length.Seconds(), From: part.From, To: part.To})
	}
	return outline
}
