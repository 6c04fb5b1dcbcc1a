package hud

import (
	"time"
	"unicode"
	"unicode/utf8"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
)

// kept makes a string only the first time that it is needed, so a steady frame allocates nothing. Text must extend h.draft[:0].
func (h *HUD) kept(text []byte) string {
	const most = 4096
	h.draft = text
	phrase, known := h.phrases[string(text)]
	if !known {
		if len(h.phrases) >= most {
			clear(h.phrases)
		}
		phrase = string(text)
		h.phrases[phrase] = phrase
	}
	return phrase
}

// say is [words.Book.Say].
func (h *HUD) say(key string, blanks ...any) string {
	return h.kept(h.book.Append(h.draft[:0], key, blanks...))
}

func (h *HUD) whole(value float64) string { return h.kept(h.book.AppendNumber(h.draft[:0], value, 0)) }

func (h *HUD) quantity(q words.Quantity) string { return h.kept(h.book.AppendQuantity(h.draft[:0], q)) }

func (h *HUD) duration(d time.Duration) string { return h.kept(h.book.AppendDuration(h.draft[:0], d)) }

func (h *HUD) stopwatch(d time.Duration) string {
	return h.kept(h.book.AppendStopwatch(h.draft[:0], d))
}

// timeLeft rounds up, so that it reaches 0:00 as the time does.
func (h *HUD) timeLeft(d time.Duration) string { return h.duration(d + time.Second - 1) }

func (h *HUD) outOf(n, all int) string { return h.say("hud.out_of", "n", n, "all", all) }

func (h *HUD) percent(share float64) string { return h.say("units.percent", "n", 100*share) }

// capital is words.Capital with no allocation.
func (h *HUD) capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return h.kept(append(utf8.AppendRune(h.draft[:0], unicode.ToUpper(first)), text[size:]...))
}

// name is [words.Book.Name].
func (h *HUD) name(section, id string) string {
	return h.kept(h.book.AppendName(h.draft[:0], section, id))
}

func (h *HUD) goodName(good string) string { return h.capital(h.name("goods", good)) }

func reading[T ~float64](h *HUD, m hw.Measure[T]) string {
	switch {
	case !m.Known:
		return h.say("common.unknown")
	case m.Estimated:
		return h.say("hud.about", "n", float64(m.Value))
	}
	return h.whole(float64(m.Value))
}
