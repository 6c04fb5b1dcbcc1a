package dialect

import (
	"bytes"
	"fmt"
	"slices"
)

// checkConversation finds what would make well-formed messages useless or unsafe together.
func (p *parser) checkConversation(d *Dialect) {
	if !d.ReadOnly() {
		if !d.SetLoad.Request.Carries(Target) || len(d.SetLoad.Request.fields) > 1 {
			p.failAt("set_load.send", "set_load must send one field, target")
			return
		}
		p.checkExchange(d, "set_load", d.SetLoad)
		p.checkLoads(d)
		p.checkStandIns(d)
		p.checkPauses(d)
	}
	p.checkList(d, "handshake", d.Handshake)
	p.checkList(d, "start", d.Start)
	p.checkList(d, "polls", d.Polls)
	p.checkList(d, "release", d.Release)
	p.checkReadsBack(d, "refusal", d.Refusal)
	if len(d.Polls) == 0 && d.Bluetooth != nil && !d.Serial {
		p.checkWithoutPolls(d)
		return
	}
	p.checkHandshake(d)
	if _, hasCadence := d.PollFor(Cadence); !hasCadence {
		p.failAt("polls", "no poll's reply has a cadence field, and without cadence no load is safe")
	}
}

// checkWithoutPolls is for a bike whose readings come by Bluetooth's standard services.
func (p *parser) checkWithoutPolls(d *Dialect) {
	switch {
	case d.SetLoad.Reply == nil:
		p.failAt("set_load", "with no polls, a dialect needs set_load with a reply")
	case len(d.Start) > 0:
		p.failAt("start", "start needs polls, since only a bike's reply shows that a start is safe")
	}
	p.checkAddress(d)
}

// checkHandshake makes the poll for cadence the handshake of a bike that has none.
func (p *parser) checkHandshake(d *Dialect) {
	if len(d.Handshake) == 0 {
		i := slices.IndexFunc(d.Polls, func(e Exchange) bool { return e.Reply.Carries(Cadence) })
		if i < 0 {
			return
		}
		d.Handshake = d.Polls[i : i+1 : i+1]
		if !d.identifies(d.Polls[i]) {
			p.failAt(fmt.Sprintf("polls.%d.reply", i), "with no handshake, this reply must tell the bike from noise and from an echo; give it starts, or add a handshake")
			return
		}
	}
	switch {
	case !slices.ContainsFunc(d.Handshake, d.identifies):
		p.failAt("handshake", "handshake needs a step whose reply tells this bike from noise and from an echo of the request")
	case d.Identifiable && !d.identifies(d.Handshake[0]):
		p.failAt("handshake.0.identify", "an identify request needs a reply that tells this bike from noise and from an echo")
	}
	p.checkAddress(d)
}

// checkAddress makes sure that the address is known before it is needed.
func (p *parser) checkAddress(d *Dialect) {
	const advice = "$address is not known yet; put it in the reply to an earlier step of the handshake, such as reply: 11 $address"
	for i, step := range d.Handshake {
		if step.Request.Carries(Address) {
			p.failAt(fmt.Sprintf("handshake.%d.send", i), advice)
			return
		}
		if step.Reply.Carries(Address) && !step.Optional {
			return
		}
	}
	check := func(path string, e Exchange) {
		if e.Request.Carries(Address) || e.Reply.Carries(Address) {
			p.failAt(path, advice)
		}
	}
	for i, step := range d.Start {
		check(fmt.Sprintf("start.%d", i), step)
	}
	for i, poll := range d.Polls {
		check(fmt.Sprintf("polls.%d", i), poll)
	}
	check("set_load", d.SetLoad)
	for i, step := range d.Release {
		check(fmt.Sprintf("release.%d", i), step)
	}
}

// identifies reports whether a step's reply is evidence of the right device.
func (d *Dialect) identifies(step Exchange) bool {
	reply := step.Reply
	if reply == nil || step.Optional || d.passesFor(step.Request, reply) {
		return false
	}
	isBlank := func(o opening) bool { return len(o.bytes) == 0 || o.free != nil && !slices.Contains(o.free, false) }
	return !slices.ContainsFunc(reply.layouts(), func(m *Message) bool {
		isDistinct := m.pattern != nil || m.framing.Checksum != "none" || m.framing.isText() && m.length > 1
		return !isDistinct && slices.ContainsFunc(m.openings, isBlank)
	})
}

// passesFor reports whether a driver that waits for want would find it in m,
// which in fixed framing need only begin like it.
func (d *Dialect) passesFor(m, want *Message) bool {
	if m == nil || want == nil {
		return false
	}
	frame, _ := d.Cut(m.Encode(nil), want)
	return want.Matches(frame)
}

func (p *parser) checkList(d *Dialect, key string, exchanges []Exchange) {
	const most = 16
	if len(exchanges) > most {
		p.failAt(key, "%s has more than the limit of %d requests", key, most)
		return
	}
	for i, e := range exchanges {
		path := fmt.Sprintf("%s.%d", key, i)
		p.checkExchange(d, path, e)
		if e.Request != nil && (len(e.Request.fields) > 0 || d.SetLoad.Request.Matches(e.Request.Encode(nil))) {
			p.failAt(path+".send", "only set_load may send a field or a load")
		}
		if key != "polls" && e.Request == nil {
			p.failAt(path+".send", "only a poll can do without send")
		}
		if key == "polls" && e.Reply == nil {
			p.failAt(path, "a poll needs a reply")
		}
	}
}

func (p *parser) checkExchange(d *Dialect, path string, e Exchange) {
	p.checkReadsBack(d, path+".send", e.Request)
	p.checkReadsBack(d, path+".reply", e.Reply)
	// The driver asks first whether a frame is the refusal, but by then a longer one is cut short.
	if d.passesFor(e.Reply, d.Refusal) || d.passesFor(d.Refusal, e.Reply) && !d.framing.isText() && d.Refusal.length > e.Reply.length {
		p.failAt(path+".reply", "this reply cannot be told from the refusal")
	}
}

func (p *parser) checkReadsBack(d *Dialect, path string, message *Message) {
	for _, m := range message.layouts() {
		wire := m.Encode(nil)
		if frame, _ := d.Cut(wire, message); len(wire) > longestFrame || !bytes.Equal(frame, wire) || !m.Matches(frame) {
			p.failAt(path, "this message cannot be read back as it is sent; leave out the start and end, which the framing adds")
		}
	}
}
