package menus_test

import (
	"slices"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
)

func press(s *menus.Stack, controls ...hw.Control) {
	for _, control := range controls {
		s.Work(hw.Controls{Pressed: hw.Presses(0).With(control)})
	}
}

// listing is a page whose lines follow some labels as they change, and note which was chosen.
func listing(labels *[]string, chosen *int) menus.Page {
	return func() (page menus.Content) {
		for i, label := range *labels {
			page.Lines = append(page.Lines, menus.Line{Label: label, Choose: func() { *chosen = i }})
		}
		return page
	}
}

func opened(page menus.Content) *menus.Stack {
	s := new(menus.Stack)
	s.Push(func() menus.Content { return page })
	return s
}

func TestTheChoiceWrapsGoingDownButNotGoingUp(t *testing.T) {
	s := opened(menus.Content{Lines: []menus.Line{{Label: "Ride"}, {Label: "Ride"}, {Label: "Quit"}}})
	for i, c := range []struct {
		control hw.Control
		want    int
	}{{hw.Forward, 0}, {hw.Next, 1}, {hw.Brake, 2}, {hw.Previous, 1}, {hw.Right, 2}, {hw.Next, 0}} {
		press(s, c.control)
		if got := s.Menu().Chosen; got != c.want {
			t.Fatalf("press %d, %v, chose line %d; want %d", i, c.control, got, c.want)
		}
	}
}

func TestTheChoiceKeepsToItsLineAndFallsToTheLastWhenThatGoes(t *testing.T) {
	labels, chosen := []string{"Bike A", "Bike B", "Back"}, -1
	var s menus.Stack
	s.Push(listing(&labels, &chosen))
	press(&s, hw.Next)

	labels = []string{"Bike C", "Bike A", "Bike B", "Back"}
	press(&s, hw.Action)
	if labels[chosen] != "Bike B" {
		t.Errorf("after a line was added, %s was chosen", labels[chosen])
	}

	labels = []string{"Bike C", "Bike A", "Bike D", "Back"}
	press(&s, hw.Action)
	if labels[chosen] != "Back" {
		t.Errorf("after the line had gone, %s was chosen", labels[chosen])
	}
}

func TestGoingBackReturnsToTheLineThatWasLeftAndStopsAtAFixedMenu(t *testing.T) {
	for _, back := range []hw.Control{hw.Cancel, hw.Pause} {
		s := opened(menus.Content{Fixed: true, First: "Settings", Lines: []menus.Line{{Label: "Ride"}, {Label: "Settings"}}})
		s.Push(func() menus.Content { return menus.Content{Lines: []menus.Line{{Label: "Back"}}} })
		if !s.Menu().Page {
			t.Error("a page that is not fixed does not cover the game's menu")
		}
		press(s, back, back)
		if s.Depth() != 1 || s.Menu().Chosen != 1 || s.Menu().Page {
			t.Errorf("after %v twice, %d pages are open", back, s.Depth())
		}
	}
}

func TestAPageCanTakeCancelForItself(t *testing.T) {
	cancelled := false
	s := opened(menus.Content{Cancel: func() { cancelled = true }, Lines: []menus.Line{{Label: "Done"}}})
	press(s, hw.Cancel)
	if !cancelled || s.Depth() != 1 {
		t.Errorf("cancelled %v, with %d pages open", cancelled, s.Depth())
	}
}

func TestADialIsTurnedByStepsAndLeapsAndCleared(t *testing.T) {
	value := 0
	dial := menus.Line{Label: "Weight", Turn: func(steps int) { value += steps }, Clear: func() { value = 0 }}
	s := opened(menus.Content{Lines: []menus.Line{dial, {Label: "Back"}}})
	press(s, hw.GearUp, hw.Right, hw.Right, hw.Left)
	if menu := s.Menu(); value != 6 || menu.Chosen != 0 || !menu.Items[0].Clears {
		t.Errorf("the dial stands at %d, in %+v", value, menu)
	}
	press(s, hw.Undo)
	if value != 0 {
		t.Errorf("after clearing, it stands at %d", value)
	}
}

func TestWhatIsToldStandsInForTheNoteUntilTheNextPress(t *testing.T) {
	s := opened(menus.Content{Note: "The page", Lines: []menus.Line{{Label: "Save", About: "The line"}, {Label: "Back"}}})
	notes := []string{s.Menu().Note}
	s.Tell("Saved")
	s.Work(hw.Controls{})
	notes = append(notes, s.Menu().Note)
	press(s, hw.Next)
	notes = append(notes, s.Menu().Note)
	if want := []string{"The line", "Saved", "The page"}; !slices.Equal(notes, want) {
		t.Errorf("got %q, want %q", notes, want)
	}
}
