package kiosk

import (
	"strings"
	"time"

	"pedalvale/internal/base/qr"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// souvenirTime is how long the code with a visitor's figures stays after their ride, while they find their phone.
const souvenirTime = 45 * time.Second

// souvenir returns the code that holds a ride's figures as plain text. It says nothing of who rode, or of their pulse.
func (k *Kiosk) souvenir(ride *play.Ride) *menus.Code {
	book := k.options.Setup.Words
	lines := []string{play.Title, k.settings.Venue, k.Now().Format(time.DateOnly)}
	figures := append(k.figuresOf(ride), menus.Item{Label: k.say("kiosk.climbed"), Value: book.Quantity(k.units().Height(ride.Climb))})
	for _, figure := range figures {
		lines = append(lines, k.say("kiosk.figure", "name", figure.Label, "value", figure.Value))
	}
	text := strings.ReplaceAll(strings.Join(lines, "\n"), "\n\n", "\n")
	if k.lastCode != nil && k.lastCode.Text == text {
		return k.lastCode
	}
	squares, err := qr.Squares(text)
	if err != nil { // a translation is too long for any code
		return nil
	}
	k.lastCode = &menus.Code{Caption: k.say("kiosk.scan"), Text: text, Dark: squares}
	return k.lastCode
}

func (k *Kiosk) figuresOf(ride *play.Ride) []menus.Item {
	book := k.options.Setup.Words
	return []menus.Item{
		{Label: k.say("kiosk.pedalled"), Value: book.Duration(ride.Pedalling)},
		{Label: k.say("kiosk.distance"), Value: k.distance(ride.Distance)},
		{Label: k.say("kiosk.energy"), Value: string(book.AppendNumber(nil, ride.Energy, 0))},
	}
}

// readBoard returns a day's best climbs, each with the time at which its ride began. It is nil until someone has climbed.
// Most visits are too short for a named climb, so the metres that they climbed come first.
func (k *Kiosk) readBoard(day time.Time) (*menus.Board, error) {
	places := []string{k.say("kiosk.most_climbed"), k.say("kiosk.second"), k.say("kiosk.third")}
	bests, err := k.options.Rider.BestsOn(day, len(places))
	if err != nil || len(bests.Highest) == 0 {
		return nil, err
	}
	book := k.options.Setup.Words
	at := func(started time.Time) string { return k.say("kiosk.at", "time", book.TimeOfDay(started)) }
	board := &menus.Board{Caption: k.say("kiosk.best_climbs")}
	for i, ride := range bests.Highest {
		height := book.Quantity(k.units().Height(ride.Metres))
		board.Rows = append(board.Rows, menus.Row{Sign: menus.NewValley, Label: places[i], Aside: at(ride.Started), Value: height})
	}
	board.Rows[0].Sign = menus.Best
	for _, best := range bests.Climbs {
		board.Rows = append(board.Rows, menus.Row{Sign: menus.Training, Label: best.Name, Aside: at(best.Started), Value: book.Stopwatch(best.Time())})
	}
	return board, nil
}

func (k *Kiosk) units() words.Units { return words.UnitsNamed(k.options.Setup.Settings.Display.Units) }
