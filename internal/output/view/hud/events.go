package hud

import (
	"slices"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// voice is the way that an event is told. Each has its own place on the screen, so that none pushes out another.
type voice uint8

const (
	asToast voice = iota
	asSpeech
	asBanner
	unsaid
)

func (h *HUD) voiceOf(kind sim.EventKind) voice {
	switch kind {
	case sim.Said, sim.Completed:
		return asSpeech
	case sim.Entered: // the card under the small map names the place
		return unsaid
	case sim.Unlocked, sim.Found:
		if !slices.ContainsFunc(h.now.Quests, isChase) { // under whose card a banner would hide the road
			return asBanner
		}
	}
	return asToast
}

// fading returns the opacity of an event's words, which last long enough for someone who is also steering to read them.
func (h *HUD) fading(e *play.Event) float64 {
	const glance, lettersPerSecond, longest, fanfare = 3.5, 9, 20, 3
	age, life := float64(h.now.Tick-e.Tick)/gametime.TicksPerSecond, min(glance+float64(len(e.Text))/lettersPerSecond, longest)
	if e.Kind == sim.Unlocked {
		life += fanfare
	}
	if e.Text == "" {
		return 0
	}
	return geom.Smoothstep(-0.1, 0.15, age) * geom.Smoothstep(life, life-0.4, age)
}

// oneToast is the room that one of two lines takes.
const oneToast = 94

// toasts shows what has just happened, the newest first. With all, that includes what would be speech or a banner.
func (h *HUD) toasts(column *rect, all bool) {
	const most, iconSize = 3, 26
	shown, last := 0, ""
	for i := len(h.now.Events) - 1; i >= 0 && shown < most; i-- {
		e := &h.now.Events[i]
		opacity := h.fading(e)
		if told := h.voiceOf(e.Kind); opacity == 0 || e.Text == last || told == unsaid || !all && told != asToast {
			continue
		}
		lines := h.Wrap(smallText, column.W-2*padding-1.25*iconSize, 6, e.Text)
		if !fits(column, heightOf(lines, smallText)) {
			break
		}
		h.Opacity = opacity
		room, sign := h.cardAtTop(column, column.W, heightOf(lines, smallText), palette.Ink), eventEmblem(e.Kind)
		h.iconAtLeft(&room, sign.icon, iconSize, sign.colour)
		h.paragraph(&room, smallText, canvas.Left, palette.Paper, lines)
		shown, last, h.Opacity = shown+1, e.Text, 1
	}
}

func eventEmblem(kind sim.EventKind) emblem {
	switch kind {
	case sim.Refused:
		return emblem{canvas.Warning, palette.Orange}
	case sim.Caught:
		return emblem{canvas.Goat, palette.Orange}
	case sim.Chopped, sim.Delivered:
		return emblem{canvas.Logs, palette.Board}
	case sim.Assigned:
		return emblem{canvas.Fir, palette.Meadow}
	case sim.Placed, sim.Finished, sim.Undone:
		return emblem{canvas.House, palette.Gold}
	case sim.Opened:
		return emblem{canvas.Bow, palette.Pink}
	case sim.Asked:
		return emblem{canvas.Exclamation, palette.Gold}
	case sim.Completed:
		return emblem{canvas.Tick, palette.Meadow}
	case sim.Unlocked:
		return emblem{canvas.Scroll, palette.Glass}
	case sim.PickedUp, sim.Found:
		return emblem{canvas.Star, palette.Gold}
	}
	return emblem{canvas.Person, palette.Glass}
}

// speechCard holds the latest thing that a villager said. A shout goes at the foot, so as not to hide those who shout.
func (h *HUD) speechCard(column *rect) {
	const iconSize, extra = 32, 2*padding + 40
	if h.taleCard(column) {
		return
	}
	size := sizeIn(column, bodyText)
	for i := len(h.now.Events) - 1; i >= 0; i-- {
		e := &h.now.Events[i]
		if h.voiceOf(e.Kind) != asSpeech {
			continue
		}
		lines := h.Wrap(size, column.W-extra, 7, e.Text)
		if opacity := h.fading(e); opacity > 0 && fits(column, heightOf(lines, size)) {
			h.Opacity = opacity
			width, height := min(column.W, h.widest(size, lines)+extra), heightOf(lines, size)
			ink, sign := palette.Paper, eventEmblem(e.Kind)
			var room rect
			if e.Rule == "" {
				room = h.cardAtTop(column, width, height, palette.Ink)
			} else {
				room = h.colouredCardAtBottom(column, width, height, palette.Gold)
				ink, sign.colour = palette.Ink, palette.Ink
			}
			h.iconAtLeft(&room, sign.icon, iconSize, sign.colour)
			h.paragraph(&room, size, canvas.Left, ink, lines)
			h.Opacity = 1
		}
		return
	}
}

// banner makes a moment of a new blueprint or rank, or else of a place found.
func (h *HUD) banner(column *rect) {
	for _, kind := range [...]sim.EventKind{sim.Unlocked, sim.Found} {
		for i := len(h.now.Events) - 1; i >= 0; i-- {
			if e := &h.now.Events[i]; e.Kind == kind && h.voiceOf(kind) == asBanner && h.fading(e) > 0 {
				h.Opacity = h.fading(e)
				h.announce(column, e)
				h.Opacity = 1
				return
			}
		}
	}
}

func (h *HUD) announce(column *rect, e *play.Event) {
	size, iconSize, icon, fill, ink := 38.0, 64.0, canvas.Scroll, palette.Blue, palette.White
	if e.Kind == sim.Found {
		size, iconSize, icon, fill, ink = 34, 52, canvas.Star, palette.Gold, palette.Ink
		if i := slices.IndexFunc(h.now.Spots, func(s sim.Spot) bool { return s.At == e.At }); i >= 0 {
			icon = spotMarker(&sim.Spot{Resource: h.now.Spots[i].Resource, Landmark: h.now.Spots[i].Landmark}).icon // as it was when found
		}
	}
	// A festival is there to be seen, so a banner then keeps to one small line.
	isModest := h.now.Town.Festival != nil
	if isModest {
		size, iconSize = bodyText, 30
	}
	size, iconSize = sizeIn(column, size), sizeIn(column, iconSize)
	extra := 2*padding + 1.25*iconSize
	lines := h.Wrap(size, column.W-extra, 2, e.Text)
	if heading, name, split := strings.Cut(e.Text, ": "); split && !isModest {
		lines = append(append(h.twoLines[:0], heading), name)
	}
	height := max(iconSize, heightOf(lines, size))
	if !fits(column, height) {
		return
	}
	room := h.cardAtTop(column, min(column.W, h.widest(size, lines)+extra), height, fill)
	h.iconAtLeft(&room, icon, iconSize, ink)
	room = room.Centred(room.W, heightOf(lines, size))
	h.paragraph(&room, size, canvas.Left, ink, lines)
}
