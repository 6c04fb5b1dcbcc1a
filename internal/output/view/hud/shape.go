package hud

import (
	"time"

	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim/coach"
)

// drawnShape keeps a shaped ride's parts from frame to frame, and the same as steps to draw.
type drawnShape struct {
	ride  coach.ShapedRide
	parts []coach.Part
	steps []workout.Step
}

func (d *drawnShape) of(ride coach.ShapedRide) *drawnShape {
	if d.ride != ride {
		*d = drawnShape{ride: ride, parts: ride.Parts()}
		for _, part := range d.parts {
			d.steps = append(d.steps, workout.Step{Kind: workout.Share, Seconds: part.Length.Seconds(), From: part.From, To: part.To})
		}
	}
	return d
}

func (h *HUD) phaseName(phase coach.Phase) string {
	if phase == coach.Main {
		return h.capital(h.name("shapes", string(h.now.Coach.Plan.Shaped.Shape)))
	}
	return h.name("phases", string(phase))
}

// shapeCard has the phase and its time left, the whole ride with a line at now, and what comes next.
func (h *HUD) shapeCard(column *rect, c *coach.Status) {
	const stripRow, notice = 32, time.Minute
	shape, length := h.shape.of(c.Plan.Shaped), c.Plan.Length().Seconds()
	if c.Part.Phase == "" { // the plan has not had its first tick
		return
	}
	height, isChanging := float64(askRow+stripRow), c.Left <= notice
	if isChanging {
		height += lineRow
	}
	room := h.cardAtBottom(column, column.W, height-8).Inset(0, -4)
	h.ask(room.CutTop(askRow), h.phaseName(c.Part.Phase), canvas.Stopwatch, h.timeLeft(c.Left))
	strip := room.CutTop(stripRow).Inset(0, 2)
	h.steps(strip, stretch{shape.steps, 1, 0, length})
	ridden := strip.CutLeft((strip.W - 4) * min(1, c.Elapsed.Seconds()/length))
	h.Fill(ridden, palette.Paper.Faded(0.55))
	h.Round(strip.CutLeft(4), 2, palette.Ink)
	if !isChanging {
		return
	}
	next := h.say("coach.then_home")
	if c.Step+1 < len(shape.parts) {
		phase, lasts := h.nextStep(c)
		next = h.say("coach.next", "load", phase, "time", lasts)
	}
	h.Text(room, smallText, canvas.Left, palette.Ink, next)
}
