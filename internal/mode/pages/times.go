package pages

import (
	"cmp"
	"slices"
	"strconv"

	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/terrain/lanes"
)

func signOfSegment(kind lanes.SegmentKind) menus.Sign {
	if kind == lanes.Climb {
		return menus.NewValley
	}
	return menus.Power
}

// bestTimesLine leads from the history to the rider's best times, and shows the first of them beside it.
func (p *Pages) bestTimesLine() menus.Line {
	line := menus.Line{Sign: menus.Training, Form: menus.View, Label: p.say("history.times"), About: p.say("history.times_about"), Board: new(menus.Board), Choose: p.moveOn}
	rider := p.session.Riders.Current()
	own, err := rider.BestTimes()
	household, unread := rider.HouseholdTimes()
	switch failure := cmp.Or(err, unread); {
	case failure != nil:
		line.Board.Caption = p.sentence(failure.Error())
	case len(own) == 0:
		line.Board.Caption = p.say("history.no_times")
	default:
		line.Form = menus.Link
		line.Choose = func() { p.stack.Push(p.bestTimes(own, household)) }
	}
	for _, best := range own {
		line.Board.Rows = append(line.Board.Rows, p.timeRow(signOfSegment(best.Kind), best.Name, best))
	}
	return line
}

func (p *Pages) timeRow(sign menus.Sign, label string, best store.BestTime) menus.Row {
	row := menus.Row{Sign: sign, Label: label, Aside: p.Words.Date(best.Started.Local()), Value: p.Words.Stopwatch(best.Time())}
	if !best.Counted {
		row.Aside = p.say("history.practice")
	}
	return row
}

// bestTimes has a line for each segment, beside how the household stands on it.
func (p *Pages) bestTimes(own, household []store.BestTime) menus.Page {
	shown := menus.Content{Sign: menus.Training, Title: p.say("history.times")}
	for i, best := range own {
		line := p.segmentLine(i, best.Pass)
		line.About = p.say("history.standings")
		if !best.Counted {
			line.About = p.say("history.practice_about")
		}
		field := slices.DeleteFunc(slices.Clone(household), func(other store.BestTime) bool { return other.Key != best.Key || other.Counted != best.Counted })
		best.Rider = p.nameOf(p.session.Riders.Current())
		field = append(field, best)
		slices.SortStableFunc(field, func(a, b store.BestTime) int { return cmp.Compare(a.Time(), b.Time()) })
		for _, each := range field {
			line.Board.Rows = append(line.Board.Rows, p.timeRow(menus.Rider, each.Rider, each))
		}
		line.Board.Rows[0].Sign = menus.Best
		line.Board.Rows = append(line.Board.Rows, p.progressOn(best)...)
		shown.Lines = append(shown.Lines, line)
	}
	shown.Board = shown.Lines[0].Board
	shown.Lines = append(shown.Lines, p.backLine())
	return func() menus.Content { return shown }
}

// progressOn sets the rider's first time on a segment beside their latest, once there are two.
func (p *Pages) progressOn(best store.BestTime) []menus.Row {
	times, err := p.session.Riders.Current().TimesLike(best)
	if err != nil || len(times) < 2 {
		return nil
	}
	return []menus.Row{
		p.timeRow(menus.Time, p.say("fitness.first_time"), times[0]),
		p.timeRow(menus.Time, p.say("fitness.latest_time", "n", len(times)), times[len(times)-1]),
	}
}

func (p *Pages) segmentLine(nth int, pass store.Pass) menus.Line {
	board := &menus.Board{Tallies: []menus.Tally{
		{Sign: menus.Training, Value: p.Words.Stopwatch(pass.Time()), Name: p.say("history.your_time")},
		{Sign: menus.Bike, Value: p.Words.Quantity(p.units().Away(pass.Length)), Name: p.say("summary.distance")},
	}}
	if pass.Kind == lanes.Climb {
		board.Tallies = append(board.Tallies, menus.Tally{Sign: menus.NewValley, Value: p.Words.Quantity(p.units().Height(pass.Gain)), Name: p.say("summary.climbed")})
	}
	return menus.Line{Key: strconv.Itoa(nth), Sign: signOfSegment(pass.Kind), Form: menus.View, Label: pass.Name, Board: board, Choose: p.moveOn}
}

// passes lists those of one ride in order, with a cup for each that was a new best.
func (p *Pages) passes(title string, passes []store.Pass) menus.Page {
	shown := menus.Content{Sign: menus.Training, Title: title}
	for i, pass := range passes {
		line := menus.Line{
			Key: strconv.Itoa(i), Sign: signOfSegment(pass.Kind), Form: menus.View, Label: pass.Name, Value: p.Words.Stopwatch(pass.Time()),
			About: p.sentence(string(p.Words.AppendVerdict(nil, pass.Time(), pass.Best))), Choose: p.moveOn,
		}
		if pass.IsBest() {
			line.Sign = menus.Best
		}
		shown.Lines = append(shown.Lines, line)
	}
	shown.Lines = append(shown.Lines, p.backLine())
	return func() menus.Content { return shown }
}
