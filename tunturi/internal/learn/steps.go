package learn

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"pedalvale/tunturi/internal/wire"
)

// step is a request of the handshake or the release.
type step struct {
	wire.Exchange
	// reply is nil where the bike answered nothing.
	reply *shape
	pause time.Duration
	// unexplained means that nothing shows what the request does.
	unexplained bool
}

const mostSteps, mostRepeats = 15, 3

// findSteps takes the handshake from before the first load and poll, and the release from after the last poll.
func (s *study) findSteps(found *suspect) {
	isLoad := func(e wire.Exchange) bool { return found != nil && found.mayHold(e.Request.Body) }
	isPoll := func(e wire.Exchange) bool { return s.isPolled(e.Request.Body) }
	firstPoll, lastPoll := slices.IndexFunc(s.exchanges, isPoll), 0
	for i, e := range s.exchanges {
		if isPoll(e) {
			lastPoll = i
		}
	}
	greeted := firstPoll
	if s.load != nil {
		greeted = max(greeted, slices.IndexFunc(s.exchanges, isLoad))
	}
	var midway [][]byte
	for _, e := range s.exchanges[greeted:max(lastPoll, greeted)] {
		if !isLoad(e) && !isPoll(e) && len(midway) < 200 && !slices.ContainsFunc(midway, equalTo(e.Request.Body)) {
			midway = append(midway, e.Request.Body)
		}
	}
	s.handshake, s.release, s.leftOut = nil, nil, nil
	for i, e := range s.exchanges {
		// Among polls, an unanswered request with no checksum is more likely a damaged poll.
		damaged := i > firstPoll && len(e.Replies) == 0 && !s.talk.Requests.Checked() && s.resemblesRoutine(e.Request.Body)
		switch {
		case isLoad(e) || isPoll(e) || damaged || i >= greeted && i <= lastPoll:
		case s.mayBeLoad(e):
			s.leaveOut(e.Request.Body, "it may set a load")
		case i < greeted:
			s.handshake = s.addStep(s.handshake, i)
		default:
			s.release = s.addStep(s.release, i)
		}
	}
	for _, body := range midway[:min(len(midway), 3)] {
		if s.talk.Requests.Checked() || !s.resemblesRoutine(body) {
			s.leaveOut(body, "the software sent it during the session, for a reason not known")
		}
	}
	for _, p := range s.polls {
		if len(p.fields) == 0 {
			s.leaveOut(p.request, "the software repeats it, but no reading was found in its reply; add it to polls if the bike falls silent")
		}
	}
	s.shortenPauses()
	s.describeSteps()
}

func equalTo(body []byte) func([]byte) bool {
	return func(other []byte) bool { return bytes.Equal(body, other) }
}

// resemblesRoutine reports whether a request is a poll or a load but for one byte.
func (s *study) resemblesRoutine(body []byte) bool {
	return slices.ContainsFunc(s.polls, func(p *poll) bool {
		return len(body) > 2 && nearlyAlike(string(p.request), string(body)) && body[0] == p.request[0]
	})
}

func (s *study) leaveOut(request []byte, why string) {
	if note := s.showRequest(request) + " is left out: " + why + "."; !slices.Contains(s.leftOut, note) && len(s.leftOut) < 12 {
		s.leftOut = append(s.leftOut, note)
	}
}

// addStep adds the i'th exchange to steps. A request that has a reply counts once;
// one with none is repeated as captured, since some bikes need that.
func (s *study) addStep(steps []step, i int) []step {
	e := s.exchanges[i]
	next := step{Exchange: e, unexplained: !isQuestion(e)}
	if replies := s.usualReplies(s.exchanges[i : i+1]); len(replies) > 0 {
		next.reply = s.shapeOfGreeting(e.Request.Body, replies[len(replies)-1].body)
	}
	if i+1 < len(s.exchanges) {
		next.pause = s.exchanges[i+1].At - e.Ended
	}
	isSame := func(st step) bool { return bytes.Equal(st.Request.Body, e.Request.Body) }
	if next.reply != nil {
		steps = slices.DeleteFunc(steps, func(st step) bool { return isSame(st) && st.reply == nil })
	}
	switch {
	case next.reply == nil && len(e.Replies) > 0 && e.Replies[0].Body != nil:
		s.leaveOut(e.Request.Body, "the bike refused it")
	case slices.ContainsFunc(steps, func(st step) bool { return isSame(st) && st.reply != nil }) || countOf(steps, isSame) == mostRepeats:
	case len(steps) == mostSteps:
		s.leaveOut(e.Request.Body, "a dialect has no room for so many requests")
	default:
		steps = append(steps, next)
	}
	return steps
}

// shortenPauses keeps the waits that a bike may need, within the time that the guardian has to drop a load.
func (s *study) shortenPauses() {
	const shortest, budget = 150 * time.Millisecond, 2 * time.Second
	for _, steps := range [][]step{s.handshake, s.release} {
		for i := range steps {
			steps[i].pause = min(steps[i].pause, budget/time.Duration(len(steps))).Round(50 * time.Millisecond)
			if steps[i].pause < shortest {
				steps[i].pause = 0
			}
		}
	}
	if len(s.release) > 0 {
		s.release[len(s.release)-1].pause = 0
	}
}

func (s *study) describeSteps() {
	for i, steps := range [][]step{s.handshake, s.release} {
		title := [...]string{"Handshake", "Release"}[i]
		var all, unexplained []string
		for _, st := range steps {
			request := s.showRequest(st.Request.Body)
			all = append(all, request)
			if st.unexplained && !slices.Contains(unexplained, request) {
				unexplained = append(unexplained, request)
			}
		}
		if len(all) > 0 {
			s.sure("%s: the software sent %s.", title, strings.Join(all, ", then "))
		}
		if len(unexplained) > 0 {
			s.unsure("%s: nothing shows what %s does. It is sent as the software sent it, and might set a load or start a program; watch the console the first time.",
				title, strings.Join(unexplained, " or "))
		}
	}
	if len(s.handshake) == 0 {
		s.unsure("Handshake: none was captured, so a poll serves as one. If the software was already running, record again and start it after bike sniff.")
	}
	s.Unsure = append(s.Unsure, s.leftOut...)
}
