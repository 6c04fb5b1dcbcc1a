// Package hud lays out everything flat: the figures, the map, prompts and menus.
// It is read from two metres by someone out of breath, so there is little of it
// and that is large, and colour is never the only signal.
package hud

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// Measures of the layout, in the canvas's units.
const (
	margin   = 16 // round the screen
	gap      = 12 // between cards
	padding  = 14 // within them
	rounding = 18

	smallText, bodyText, largeText = 21, 25, 32
	// leading is the height of a line, as a share of its text's size.
	leading   = 1.28
	largeZoom = 1.25
)

var (
	// accent marks what is chosen. White on it, and it on paper, have a contrast of over 4.5 to 1.
	accent = palette.Teal.Shade(0.82)
	// veil lies over the valley behind a menu, and a well holds a chart.
	veil, well = palette.Midnight.Faded(0.3), palette.Parchment.Mix(palette.Paper, 0.55)
)

// Style is how the rider has asked to be shown things.
type Style struct {
	Units words.Units
	// LargeText makes everything a quarter larger. HideFigures leaves out watts, cadence, pulse and speed while riding.
	LargeText, HideFigures bool
	// HideTrail leaves the trail off the maps, and has the pointer lead straight to the goal.
	HideTrail bool
	// ReducedMotion keeps the small map from turning.
	ReducedMotion bool
}

type (
	rect  = canvas.Rect
	point = canvas.Point
)

// HUD draws the overlay for a snapshot.
type HUD struct {
	*canvas.Canvas
	Style Style

	label    func(hw.Control) string
	phrases  map[string]string
	land     landMap
	townLand townLand
	fog      fog
	shape    drawnShape
	// These are storage, kept from frame to frame.
	draft    []byte
	labels   labels
	twoLines [2]string
	readings [4]labelled

	now     *play.View
	book    *words.Book
	outlook camera.Outlook
}

// New returns a HUD that names buttons by label, which returns "" for a control that has none. With a nil one, it names the controls.
func New(label func(hw.Control) string) (*HUD, error) {
	c, err := canvas.New()
	return &HUD{Canvas: c, label: label, phrases: map[string]string{}}, err
}

// Compose returns the overlay for a screen of a size in pixels. It is good until the next call.
func (h *HUD) Compose(width, height int, now *play.View, outlook camera.Outlook) *drawing.Overlay {
	h.now, h.book, h.outlook = now, cmp.Or(now.Words, words.BuiltIn()), outlook
	return h.paint(width, height, func() {
		room := h.Screen.Inset(margin, margin)
		if now.Host.Dark {
			h.Fill(h.Screen, palette.Ink.Shade(0))
			return
		}
		if now.Constraints.Plain {
			h.Fill(h.Screen, palette.Midnight.Mix(palette.Teal, 0.25))
		}
		if now.Host.Bare {
			whole := room
			h.warningCard(&room, 2)
			h.questionCard(&room)
			h.venueCards(&room)
			whole.X, whole.W = room.X, room.W
			h.hostsCard(whole)
			return
		}
		defer h.hostsCard(room)
		if now.Menu.Page || now.State == play.Paused {
			h.Fill(h.Screen, veil)
		}
		if now.Menu.Page || now.State == play.Paused || now.State == play.Start || now.State == play.Summary {
			h.warningCard(&room, 2)
		}
		if now.Menu.Page {
			h.page(room)
			return
		}
		switch now.State {
		case play.Start:
			h.start(room)
		case play.Paused:
			h.paused(room)
		case play.Summary:
			h.summary(room)
		default:
			h.playing(room)
		}
	})
}

func (h *HUD) paint(width, height int, draw func()) *drawing.Overlay {
	if h.Zoom = 1; h.Style.LargeText {
		h.Zoom = largeZoom
	}
	return h.Paint(width, height, draw)
}

// sideWidth is that of the columns at the left and the right.
func (h *HUD) sideWidth() float64 { return min(318, 0.28*h.Screen.W) }

func (h *HUD) playing(room rect) {
	switch seen := h.now.Inspection; {
	case h.now.Constraints.Plain:
		h.plain(room)
	case h.now.Host.Question != nil:
		h.questionCard(&room)
		left, right := room.CutLeft(h.sideWidth()), room.CutRight(h.sideWidth())
		if middle := room.Inset(gap, 0); fits(&left, figureRow+stripRow) {
			h.effortCard(&left)
			h.roadCard(&right)
			h.easedCard(&middle)
		}
	case h.now.State == play.InsertBuilding:
		h.building(room)
	case seen != nil && !seen.Unseen:
		h.overlays(seen)
		h.inspectorCard(room.CutLeft(min(470, 0.45*room.W)), seen)
		room.CutLeft(gap)
		h.easedCard(&room)
		h.warningCard(&room, 5)
		right := room.CutRight(h.sideWidth())
		h.effortCard(&right)
		h.toasts(&right, false)
	default:
		h.riding(room)
	}
}

// riding has three columns. Each card is cut from its column's room, so none can overlap another.
func (h *HUD) riding(room rect) {
	left, right := room.CutLeft(h.sideWidth()), room.CutRight(h.sideWidth())
	middle := room.Centred(min(room.W-2*gap, 680), room.H)
	h.nameTags()
	h.effortCard(&left)
	h.coachCard(&left)
	h.roadCard(&right)
	isChoosing := h.planCards(&left, &middle)
	if h.now.MapOpen {
		h.overMap(left, middle, right)
		return
	}
	h.cartCard(&left)
	if !isChoosing {
		h.progressCard(&left)
	}
	if !isChoosing && h.isNearTown() {
		h.shortagesInBrief(&left)
	}
	h.timeCard(&right)
	h.smallMap(&right)
	h.groupCard(&right)
	h.questsCard(&right)
	h.nextSegmentCard(&right)
	if left.H < oneToast && right.H > left.H { // as under large text, in a workout
		h.toasts(&right, false)
	} else {
		h.toasts(&left, false)
	}

	isArriving := h.now.Arrival.Name != ""
	if !isArriving && !isChoosing && !h.followsSegment() {
		h.goalCard(&middle)
	}
	h.easedCard(&middle)
	h.warningCard(&middle, 5)
	h.countdownCard(&middle)
	h.shortfallCard(&middle)
	h.promptCard(&middle)
	h.cueCard(&middle)
	h.arrivalCard(&middle)
	h.contestCard(&middle)
	h.heistCard(&middle)
	h.companyCard(&middle)
	if isChoosing { // which is enough to read
		return
	}
	h.speechCard(&middle)
	if !isArriving {
		h.banner(&middle)
		h.lessonCard(&middle)
	}
}

// overMap has the village's figures on both sides of the large map.
func (h *HUD) overMap(left, middle, right rect) {
	h.villageCard(&left)
	h.shortagesInFull(&left)
	h.questsCard(&left)
	h.toasts(&left, true)
	closing := button(hw.Map, h.say("hint.close_map"))
	h.hint(h.cardAtBottom(&right, right.W, keyHeight-padding).Inset(0, -padding/2), closing)
	h.reportCard(right)
	if len(h.now.Plans.Cards) == 0 {
		h.goalCard(&middle)
	}
	h.easedCard(&middle)
	h.warningCard(&middle, 5)
	h.countdownCard(&middle)
	h.promptCard(&middle)
	h.cueCard(&middle)
	if !h.chaseCard(&middle) {
		h.rivalCard(&middle)
	}
	h.largeMap(middle)
}

// isHandsFree means that the game steers, hears requests and builds.
func (h *HUD) isHandsFree() bool { return h.now.Constraints.Assist == sim.HandsFree }
