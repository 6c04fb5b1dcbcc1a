package kiosk_test

import (
	"strings"
	"testing"
	"time"
)

func TestWithNoPadTheLoadIsLightAndSlowingDownLightensIt(t *testing.T) {
	h := newHall(t, "load.base_w=200")
	h.cadence, h.padless = 80, true
	told := false
	h.run(2*time.Minute, func(second int) {
		told = told || h.shown.Lesson.Text == "Slowing down lightens the pedals"
		switch second {
		case 60:
			h.expect(second, "", 60)
			h.cadence = 42
		case 70:
			h.expect(second, "", 40)
		}
	})
	if h.most != 60 || !told {
		t.Errorf("up to %v W; the visitor was told to slow down: %v", h.most, told)
	}
}

func TestAReportedPulseOf160DropsTheLoadThoughNoneIsNeeded(t *testing.T) {
	h := newHall(t, "load.base_w=200")
	h.cadence, h.pulse = 80, 0
	h.run(3*time.Minute, func(second int) {
		switch second {
		case 40:
			h.expect(second, "", 100)
			h.pulse = 159
		case 50:
			h.pulse = 0 // hands off the grips
		case 90:
			h.expect(second, "", 100)
			h.pulse = 160
		case 91:
			h.expect(second, "", 25)
			h.pulse = 0
		case 170:
			h.expect(second, "", 25)
		}
	})
}

func TestAPulseLimitThatTheOperatorSetsNeedsAPulse(t *testing.T) {
	h := newHall(t, "rider.pulse_limit_bpm=140")
	h.cadence, h.pulse = 80, 0
	h.run(time.Minute, func(int) {})
	if eased := h.shown.Eased.Words; h.most > 25 || !strings.Contains(eased, "needs a pulse") {
		t.Errorf("up to %v W, and the screen says %q", h.most, eased)
	}
}
