package hud

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/rules"
)

func hosted(plain bool, host menus.Host) *play.View {
	s := village.Snapshot(play.Standard)
	s.Constraints.Plain, s.Host, s.Me().Speed, s.Me().Effort = plain, host, 87/3.6, sim.InZone
	s.Me().Reading = hw.Reading{Power: hw.Measured[hw.Watts](234), Cadence: hw.Measured[hw.RPM](76), Pulse: hw.Measured[hw.BPM](143)}
	return s
}

func TestAStudyShowsEachFigureOnlyIfItMay(t *testing.T) {
	h := newHUD(t, nil)
	texts := []string{"76", "234", "143", "87", words.BuiltIn().Say("effort.in_zone"), "12:34"}
	for hidden := range menus.Figure(1 << len(texts)) {
		for _, plain := range []bool{false, true} {
			marks := compose(h, screens[0], hosted(plain, menus.Host{Hidden: hidden, Title: "play", Left: 754 * time.Second}))
			checkLayout(t, fmt.Sprint(hidden, plain), h.Screen, marks)
			for bit, text := range texts {
				ofTheGame := 1<<bit == menus.ShownSpeed || 1<<bit == menus.ShownEffort
				if shown := slices.ContainsFunc(marks, func(m canvas.Mark) bool { return m.Text == text }); shown != (hidden&(1<<bit) == 0 && (!plain || !ofTheGame)) {
					t.Errorf("hiding %06b, plain %v: %s shows: %v", hidden, plain, menus.FigureNames[bit], shown)
				}
			}
		}
	}
}

func TestTheInspectorFoldsRulesThatFailAlikeOnlyWhenItMust(t *testing.T) {
	for stories, want := range map[int]string{3: "3. story", 60: "Rules 2 to 61"} {
		verdicts := []rules.Verdict{{Label: rules.Label{Number: 1, Name: "eat"}, Failed: "hungry"}}
		for range stories {
			verdicts = append(verdicts, rules.Verdict{Label: rules.Label{Number: len(verdicts) + 1, Name: "story"}, Failed: "has_story"})
		}
		s := hosted(false, menus.Host{})
		s.Inspection = &play.Inspection{Who: s.Villagers[0], Verdicts: append(verdicts, rules.Verdict{Label: rules.Label{Number: 99, Name: "chop"}})}
		checkSays(t, newHUD(t, nil), s, "1. eat", want, "99. chop")
	}
}

func TestACrowdedInspectorKeepsTheFirstRulesAndTheOneThatFired(t *testing.T) {
	var verdicts []rules.Verdict
	for n := 1; n < 99; n++ {
		verdicts = append(verdicts, rules.Verdict{Label: rules.Label{Number: n, Name: "mine"}, Failed: strconv.Itoa(n)})
	}
	s := hosted(false, menus.Host{})
	s.Inspection = &play.Inspection{Who: s.Villagers[0], Verdicts: append(verdicts, rules.Verdict{Label: rules.Label{Number: 99, Name: "chop"}})}
	checkSays(t, newHUD(t, nil), s, "1. mine", "2. mine", "99. chop")
}

func TestCardsQuestionsAndTheInspectorFitEveryScreen(t *testing.T) {
	h, long := newHUD(t, nil), strings.Repeat("Überlångé wörds ", 25)
	figures := slices.Repeat([]menus.Item{{Label: long, Value: long}}, 3)
	inspected := hosted(false, menus.Host{})
	inspected.Inspection = &play.Inspection{Who: inspected.Villagers[0], Symbols: []string{long}, Verdicts: slices.Repeat([]rules.Verdict{{Label: rules.Label{Name: long}, Failed: long}, {Failed: "x"}}, 45)}
	for i, screen := range slices.Concat(screens, screens) {
		h.Style.LargeText = i >= len(screens)
		for name, s := range map[string]*play.View{
			"card": hosted(false, menus.Host{Bare: true, Card: &menus.Card{Title: long, Text: long + long + long, Footer: long, Figures: figures}}),
			"venue": hosted(false, menus.Host{
				Bare: true, Venue: long, Card: &menus.Card{Title: long, Text: long[:60], Figures: figures[:2], Aside: true},
				Code: &menus.Code{Caption: long, Dark: [][]bool{{true}}}, Board: &menus.Board{Caption: long, Rows: slices.Repeat([]menus.Row{{Label: long, Aside: "14:05", Value: "1:23.4"}}, 6)},
			}),
			"farewell":  hosted(false, menus.Host{Bare: true, Card: &menus.Card{Title: long, Text: long, Footer: long, Figures: figures}, Code: &menus.Code{Caption: long}}),
			"scale":     hosted(false, menus.Host{Question: &menus.Question{Text: long, Scale: true, Low: long, High: long, Choices: slices.Repeat([]string{"-10"}, 21)}}),
			"choices":   hosted(true, menus.Host{Left: time.Hour, Question: &menus.Question{Text: long, Choices: []string{long, long}, Chosen: -1}}),
			"item":      hosted(true, menus.Host{Bare: true, Question: &menus.Question{Intro: long, Text: long, Choices: slices.Repeat([]string{long}, 7), MaySkip: true}}),
			"inspector": inspected,
		} {
			checkLayout(t, fmt.Sprint(name, screen, h.Style), h.Screen, compose(h, screen, s))
		}
	}
	if marks := compose(h, screens[0], hosted(false, menus.Host{Dark: true})); len(marks) > 0 {
		t.Errorf("a dark screen has %+v", marks)
	}
}
