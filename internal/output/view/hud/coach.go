package hud

import (
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

const askRow, lineRow = 42, 28

var cueColour = palette.Blue.Shade(0.9)

// coachCard says what a plan asks for now. It stands over the effort card, which says what the rider gives.
func (h *HUD) coachCard(column *rect) {
	switch c := &h.now.Coach; {
	case !c.Active(), c.Plan.Strict: // a study says for itself what may be seen
	case c.Plan.Kind() == coach.Workout:
		h.workoutCard(column, c)
	case c.Plan.Kind() == coach.Shaped:
		h.shapeCard(column, c)
	case c.Plan.Kind() == coach.HoldPulse:
		h.pulseCard(column, c)
	case c.Plan.Kind() == coach.Calibration:
		h.calibrationCard(column, c)
	}
}

// gearsReachThePlan is false while building, when they turn the cursor.
func (h *HUD) gearsReachThePlan() bool {
	return h.now.Coach.TakesGears() && h.now.State != play.InsertBuilding
}

// ask draws what is asked for, and for how much longer or further.
func (h *HUD) ask(row rect, what string, until canvas.Icon, left string) {
	if !h.hides(menus.ShownTime) {
		clock := row.CutRight(130)
		width := h.Text(rect{X: clock.X + 32, Y: clock.Y, W: clock.W - 32, H: clock.H}, smallFigure, canvas.Right, palette.Ink, left)
		h.Icon(until, point{X: clock.Right() - width - 19, Y: clock.Centre().Y}, 28, 0, palette.Blue)
		row.W += clock.W - width - 46
	}
	if what != "" && h.Width(smallFigure-2, what) < row.W-32 {
		h.iconAtLeft(&row, canvas.Target, 26, palette.Orange)
	}
	h.Text(row, smallFigure, canvas.Left, palette.Ink, what)
}

// load names a step that asks for some watts. With the figures hidden, it says how hard that is for the rider.
func (h *HUD) load(step workout.Step, watts float64) string {
	switch share := watts / float64(h.now.Coach.FTP); {
	case step.Kind == workout.Grade:
		return h.say("coach.grade", "n", step.GradePct)
	case step.Kind == workout.Free:
		return h.say("coach.free")
	case step.Kind == workout.Max:
		return h.say("coach.max")
	case !h.Style.HideFigures:
		return h.quantity(words.Whole(watts, "units.watts"))
	case share < 0.5:
		return h.say("effort.easy")
	case share <= 0.85:
		return h.say("coach.steady")
	}
	return h.say("effort.hard")
}

func (h *HUD) workoutCard(column *rect, c *coach.Status) {
	const stripRow, ahead = 40, 10 * time.Minute
	w := c.Plan.Workout
	step, ftp, target, left := w.Steps[c.Step], float64(c.FTP), float64(c.Target), c.Left
	if ftp == 0 { // the plan has not had its first tick
		return
	}
	height := float64(askRow + stripRow + lineRow)
	if c.Sets {
		height += keyHeight
	}
	if step.Cadence > 0 && !h.Style.HideFigures {
		height += lineRow
	}
	room := h.cardAtBottom(column, column.W, height-8).Inset(0, -4)
	until, remains := canvas.Stopwatch, h.timeLeft(left)
	if step.Metres > 0 {
		until, remains = canvas.Flag, h.quantity(h.Style.Units.Away(metresLeft(c)))
	}
	h.ask(room.CutTop(askRow), h.load(step, target), until, remains)
	if step.Cadence > 0 && !h.Style.HideFigures {
		row := room.CutTop(lineRow)
		h.iconAtLeft(&row, canvas.Turning, 22, palette.Teal)
		h.Text(row, smallText, canvas.Left, palette.Ink, h.say("coach.cadence", "n", step.Cadence))
	}
	strip := room.CutTop(stripRow).Inset(0, 2)
	h.steps(strip, stretch{w.Steps[c.Step:], ftp, (step.Duration() - left).Seconds(), ahead.Seconds()})
	h.Round(strip.CutLeft(4), 2, palette.Ink)

	next := h.say("coach.last_step")
	if c.Step+1 < len(w.Steps) {
		load, length := h.nextStep(c)
		next = h.say("coach.next", "load", load, "time", length)
	}
	h.Text(room.CutTop(lineRow+2), smallText, canvas.Left, palette.Ink, next)
	if c.Sets {
		h.bias(room, c.Bias)
	}
}

// nextStep words the one after this, of a workout or a shaped ride that has another.
func (h *HUD) nextStep(c *coach.Status) (load, length string) {
	if c.Plan.Kind() == coach.Shaped {
		coming := h.shape.of(c.Plan.Shaped).parts[c.Step+1]
		return h.phaseName(coming.Phase), h.duration(coming.Length.Round(time.Second))
	}
	coming := c.Plan.Workout.Steps[c.Step+1]
	watts, _ := coming.Watts(float64(c.FTP))
	length = h.duration(coming.Duration())
	if coming.Metres > 0 {
		length = h.quantity(h.Style.Units.Away(coming.Metres))
	}
	return h.load(coming, watts*c.Bias), length
}

func (h *HUD) bias(row rect, share float64) {
	bias := hint{does: h.percent(share), first: hw.GearDown, second: hw.GearUp, idle: !h.gearsReachThePlan()}
	if width := h.hintWidth(bias); width > 0 && width <= row.W {
		h.hint(row, bias)
		return
	}
	h.iconAtLeft(&row, canvas.Cog, 26, palette.Teal) // the buttons' names are too long
	h.Text(row, smallText, canvas.Left, palette.Ink, bias.does)
}

// countdownCard counts the last seconds before a much harder step, and says what that is.
func (h *HUD) countdownCard(column *rect) {
	const dial, titleRow = 96, 50
	seconds := h.now.Countdown()
	if seconds == 0 || !fits(column, dial) {
		return
	}
	load, length := h.nextStep(&h.now.Coach)
	room := h.cardAtTop(column, min(column.W, 420), dial, cueColour)
	disc := room.CutLeft(dial)
	h.Icon(canvas.Disc, disc.Centre(), dial, 0, palette.Paper)
	h.Text(disc, largeFigure, canvas.Middle, palette.Ink, h.whole(float64(seconds)))
	room.CutLeft(padding)
	room = room.Centred(room.W, titleRow+lineRow)
	h.Text(room.CutTop(titleRow), smallFigure, canvas.Left, palette.White, h.say("coach.get_ready"))
	h.Text(room, bodyText, canvas.Left, palette.White, h.say("coach.coming", "load", load, "time", length))
}

// pulseCard shows the pulse as a heart on a track, in or out of its zone.
func (h *HUD) pulseCard(column *rect, c *coach.Status) {
	const trackRow, beyond = 36, 20 // the second in beats a minute
	zone, pulse := c.Plan.Pulse, h.now.Me().Reading.Pulse
	room := h.cardAtBottom(column, column.W, askRow+trackRow+lineRow-8).Inset(0, -4)
	aim, verdict := h.say("coach.zone", "low", float64(zone.Low), "high", float64(zone.High)), h.say("coach.within")
	switch {
	case !pulse.Known:
		verdict = h.say("coach.no_pulse")
	case pulse.Value < zone.Low:
		verdict = h.say("coach.below")
	case pulse.Value > zone.High:
		verdict = h.say("coach.above")
	}
	if h.Style.HideFigures {
		aim = h.say("training.zone")
	}
	h.Text(room.CutTop(askRow), largeText, canvas.Left, palette.Ink, aim)
	track := room.CutTop(trackRow).Centred(room.W-gap, 14)
	place := func(bpm hw.BPM) float64 {
		return track.X + track.W*geom.Clamp(float64(bpm-zone.Low+beyond)/float64(zone.High-zone.Low+2*beyond), 0, 1)
	}
	h.Round(track, 7, palette.Parchment)
	h.Round(rect{X: place(zone.Low), Y: track.Y - 3, W: place(zone.High) - place(zone.Low), H: track.H + 6}, 5, palette.Lush)
	if pulse.Known {
		h.marker(point{X: place(pulse.Value), Y: track.Centre().Y}, marker{canvas.Heart, 36, palette.Red, palette.Paper}, 1, 0)
	}
	h.Text(room, smallText, canvas.Left, palette.Ink, verdict)
}

func (h *HUD) calibrationCard(column *rect, c *coach.Status) {
	const gaugeRow, stepLength = 20, time.Minute
	advice := h.Wrap(smallText, column.W-2*padding-h.keyWidth(hw.GearDown)-hintGap, 4, h.say("coach.enough"))
	room := h.cardAtBottom(column, column.W, lineRow+askRow+gaugeRow+max(hintRow, heightOf(advice, smallText))-8).Inset(0, -4)
	title, load := h.say("coach.calibrating", "n", c.Step+1), h.quantity(words.Whole(c.Target, "units.watts"))
	if h.Style.HideFigures {
		load = ""
	}
	h.Text(room.CutTop(lineRow), smallText, canvas.Left, palette.FadedInk, title)
	h.ask(room.CutTop(askRow), load, canvas.Stopwatch, h.timeLeft(c.Left))
	h.gauge(room.CutTop(gaugeRow).Inset(0, 4), 1-float64(c.Left)/float64(stepLength), palette.Orange)
	ink := palette.Ink
	if !h.gearsReachThePlan() {
		ink = idleInk
	}
	h.key(&room, hw.GearDown, ink)
	room.CutLeft(hintGap)
	h.paragraph(&room, smallText, canvas.Left, ink, advice)
}

// cueCard has a workout's words, or what the plan waits for.
func (h *HUD) cueCard(column *rect) {
	switch c := &h.now.Coach; {
	case !c.Active(), h.now.Eased.Holds:
	case c.AtCeiling:
		h.teach(column, h.say("coach.at_ceiling"), []hw.Control{hw.GearDown, hw.GearUp}, cueColour)
	case c.Waiting && c.Plan.Kind() == coach.HoldPulse && !h.now.Me().Reading.Pulse.Known:
		h.teach(column, h.say("coach.waits_for_pulse"), nil, cueColour)
	case c.Waiting && h.now.Lesson.Text == "": // which says as much
		h.teach(column, h.say("coach.waits"), nil, cueColour)
	default:
		h.teach(column, c.Cue, nil, cueColour)
	}
}
