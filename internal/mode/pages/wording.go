package pages

import (
	"strings"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
)

// say returns a phrase of the words file.
func (p *Pages) say(key string, blanks ...any) string { return p.Words.Say(key, blanks...) }

// tellOf shows an error on the open page.
func (p *Pages) tellOf(err error) { p.stack.Tell(p.sentence(err.Error())) }

// report tells of a change, and of why it will not be there next time.
func (p *Pages) report(said string, notRemembered error) {
	if notRemembered != nil {
		said = p.both(said, p.say("page.not_remembered", "cause", notRemembered.Error()))
	}
	p.stack.Tell(said)
}

func (p *Pages) both(first, second string) string {
	return strings.TrimSpace(p.say("page.sentences", "first", first, "second", second))
}

// sentence makes one of an error's text. If that begins with a file's name, the name stays as it is.
func (p *Pages) sentence(text string) string {
	if text == "" {
		return ""
	}
	text = strings.ReplaceAll(text, "`", "")
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, "./") {
		text = words.Capital(text)
	}
	if strings.HasSuffix(text, "?") {
		return text
	}
	return p.say("page.sentence", "text", text)
}

func (p *Pages) watts(w float64) string { return p.Words.Quantity(words.Whole(w, "units.watts")) }

func (p *Pages) rpm(cadence hw.RPM) string {
	return p.Words.Quantity(words.Whole(cadence, "units.rpm"))
}

func (p *Pages) whole(n float64) string { return string(p.Words.AppendNumber(nil, n, 0)) }
