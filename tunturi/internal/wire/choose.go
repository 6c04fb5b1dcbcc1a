package wire

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
)

// account is an envelope with its best checksums.
type account struct {
	checksums
	rarity rarity
}

// checkedSides ranks accounts before their counts do, since a side with no checksum passes any frame.
func (a account) checkedSides() (weight int) {
	if a.replies.framing.Checked() {
		weight += 2
	}
	if a.requests.framing.Checked() {
		weight++
	}
	return weight
}

// merit is the frames explained, less what chance could add. Without a
// checksum, damage can pass for an escape.
func (a account) merit() float64 {
	doubt := [...]float64{standard: 0, unescaped: 0.1, familiar: 0.5, exotic: 2.5}[a.rarity]
	if a.checkedSides() > 0 {
		doubt = min(doubt, 0.7)
	}
	return float64(a.sound()) - doubt
}

// choose settles on the framing that explains the most frames, and keeps as
// rivals those that the capture does not tell from it.
func (c *Conversation) choose(turns []turn, envelopes []envelope) {
	accounts := weigh(turns, envelopes)
	most := 0
	for _, a := range accounts {
		most = max(most, a.checkedSides())
	}
	accounts = slices.DeleteFunc(accounts, func(a account) bool { return a.checkedSides() < most })
	if most == 0 {
		// With no checksum before it, an end that only one side has is just a part of the message.
		accounts = slices.DeleteFunc(accounts, func(a account) bool { return a.rarity == exotic && a.requests.framing.Escapes == nil })
	}
	if len(accounts) == 0 {
		return
	}
	slices.SortStableFunc(accounts, func(a, b account) int { return cmp.Compare(b.merit(), a.merit()) })
	// With no checksum, some of the damage will have put a reserved byte in a frame.
	best, requestSlack, slack := accounts[0], 0, 0
	if most == 0 {
		damaged := len(turns) + len(repliesOf(turns)) - best.sound()
		requestSlack, slack = damaged/24, damaged/12
		if best.rarity == unescaped {
			slack++
		}
	}
	c.Requests, c.Replies, c.Rivals = best.requests.framing, best.replies.framing, best.rivals
	for _, a := range accounts[1:] {
		ties := a.sound() >= best.sound()-slack && a.requests.sound >= best.requests.sound-requestSlack
		// It takes more than a few frames, which may be damaged, to rule out a published framing.
		ties = ties || most == 0 && a.rarity == standard && best.rarity == unescaped && 50*a.sound() >= 49*best.sound()
		// A CRC's own last byte and a byte of the end can pass for another CRC.
		readsEndAsChecksum := most > 0 && len(a.requests.framing.End) < len(c.Requests.End)
		if ties && !readsEndAsChecksum && (a.rarity < exotic || best.rarity == exotic && a.requests.framing.Escapes != nil) {
			c.Rivals = append(c.Rivals, a.requests.framing)
		}
	}
	if best.rarity == exotic { // nothing vouches for the pairs that were never seen
		seen := c.Requests
		seen.Escapes = seen.Escapes.used(turns)
		c.Rivals = append(c.Rivals, seen)
	}
}

// weigh finds the checksums of the envelopes that leave frames regular enough.
func weigh(turns []turn, envelopes []envelope) (accounts []account) {
	all, most := make([]opened, len(envelopes)), 0
	for i, e := range envelopes {
		all[i] = e.open(turns)
		most = max(most, all[i].regular)
	}
	found := map[uint64]checksums{}
	for i, e := range envelopes {
		if all[i].regular < most-most/20-3 {
			continue
		}
		// Tables of escapes that differ only in pairs never seen leave the same frames.
		key := fingerprint(e, all[i])
		c, known := found[key]
		if !known {
			c = findChecksums(newSide(e.requests, all[i].requests), newSide(e.replies, all[i].replies))
			found[key] = c
		}
		c.requests.framing.Escapes, c.replies.framing.Escapes = e.requests.Escapes, e.replies.Escapes
		c.rivals = slices.Clone(c.rivals)
		for r := range c.rivals {
			c.rivals[r].Escapes = e.requests.Escapes
		}
		if e.requests.After == 0 || c.requests.framing.Checked() && c.replies.framing.Checked() {
			accounts = append(accounts, account{c, e.rarity})
		}
	}
	return accounts
}

func fingerprint(e envelope, o opened) uint64 {
	h := fnv.New64a()
	fmt.Fprintf(h, "%X,%X,%X,%d", e.requests.Start, e.requests.End, e.replies.End, e.requests.After)
	h.Write(bytes.Join(slices.Concat(o.requests, o.replies), []byte("\n\n")))
	return h.Sum64()
}
