package study

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/session/recording"
)

// shaping is what a part was ridden with.
type shaping struct {
	// edition has only its digest if the part did not store it and no copy is at hand.
	edition *edition
	// protocol has the terms of each condition of which the part knows. Those of the whole study are under wholeStudy.
	protocol map[string]terms
	// lacksSettings means that the part did not store them, and its replay has gone.
	lacksSettings bool
	// limits are those in force that the study file did not ask for.
	limits []change
	// version counts the protocols of its condition from 1. Parts of one version are alike in all that is known of them. It is 0 for one that never got under way.
	version int
}

// wholeStudy stands where a condition's name would.
const wholeStudy = ""

// amendment is what changed from one part on.
type amendment struct {
	from    *part
	changes []scopedChange
	// reason is empty if no one declared it.
	reason string
}

// scopedChange is a change in some conditions, or in the whole study, or in one participant's figures.
type scopedChange struct {
	change
	conditions []string
	personal   bool
}

func (c scopedChange) String() string {
	switch {
	case c.personal:
		return "the participant's " + c.change.String()
	case len(c.conditions) > 0:
		return fmt.Sprintf("%v (in %s)", c.change, strings.Join(c.conditions, ", "))
	}
	return c.change.String()
}

// history follows a study's protocol through its parts, oldest first.
type history struct {
	roster     Roster
	amendments []amendment
	// versions has the terms of each version of each condition.
	versions map[string][]terms

	editions map[string]*edition
	// current is the protocol as it last stood, and reason that of the amendment which made it so.
	current map[string]terms
	reason  string
	lastOf  map[string]*part // by code
}

// historyOf fills in the shaping of some parts, which come oldest first.
func (r Roster) historyOf(parts []*part) *history {
	today := editionOf(r.Study)
	h := &history{
		roster: r, versions: map[string][]terms{}, editions: map[string]*edition{today.Digest: today},
		current: map[string]terms{}, lastOf: map[string]*part{},
	}
	for _, p := range parts {
		if p.Edition != nil {
			h.editions[p.Edition.Digest] = p.Edition
		}
	}
	for _, p := range parts {
		if p.gotUnderWay() {
			h.add(p)
		} else { // a false start binds no one
			p.shaping = h.shapingOf(p)
		}
	}
	return h
}

// add takes the next part, and returns how it differs from those before: in the protocol, and in its rider's own figures.
func (h *history) add(p *part) (protocol, figures []scopedChange) {
	p.shaping = h.shapingOf(p)
	p.version = h.versionOf(p.Condition, p.protocol[p.Condition])
	protocol = h.advanceTo(p.protocol)
	if len(protocol) > 0 {
		h.amendments = append(h.amendments, amendment{p, protocol, p.Amendment})
	}
	figures = figureChanges(h.lastOf[p.code], p)
	if len(figures) > 0 {
		h.amendments = append(h.amendments, amendment{p, figures, p.FiguresAmendment})
	}
	h.reason = p.Amendment
	h.lastOf[p.code] = p
	return protocol, figures
}

func (h *history) shapingOf(p *part) shaping {
	s := shaping{edition: p.Edition, limits: p.Limits}
	inForce := p.InForce
	if p.Edition == nil {
		s.edition = h.editionOf(p)
		var recorded terms
		recorded, s.limits = h.fromReplay(p)
		s.lacksSettings = recorded == nil
		inForce = map[string]terms{}
		for name := range s.edition.Conditions {
			inForce[name] = nil
		}
		inForce[p.Condition] = recorded
	}
	s.protocol = map[string]terms{wholeStudy: s.edition.Study}
	common := terms{studyFileTerm: short(s.edition.Digest), logicTerm: strconv.Itoa(p.Logic)}
	for name := range inForce {
		s.protocol[name] = joined(s.edition.Conditions[name], inForce[name], common)
	}
	s.protocol[p.Condition] = joined(s.protocol[p.Condition], s.edition.fileTerms(p.Condition, p.Files))
	return s
}

// editionOf finds that of a part which stored only its files' digests.
func (h *history) editionOf(p *part) *edition {
	var studyDigest string
	for path, digest := range p.Files {
		if known := h.editions[digest]; known != nil {
			return known
		}
		if filepath.Base(path) == filepath.Base(h.roster.Path) {
			studyDigest = digest
		}
	}
	found := editionBeside(h.roster.Study, slices.Collect(maps.Values(p.Files)))
	if found == nil && studyDigest == "" {
		// The study file had another name then. All of the files together tell its versions apart.
		studyDigest = design.DigestOf(fmt.Append(nil, slices.Sorted(maps.Values(p.Files))))
	}
	if found == nil {
		found = &edition{Digest: studyDigest}
	}
	h.editions[found.Digest] = found
	return found
}

// fromReplay recovers the settings and limits of a part that did not store them. Without the replay, only the rider's limits are known.
func (h *history) fromReplay(p *part) (recorded terms, limits []change) {
	r := h.roster
	planned := r.Planned(r.Condition(p.Condition))
	inForce := planned
	if opening, err := recording.ReadOpening(r.replayOf(p)); err == nil {
		inForce = opening.Settings
		recorded = shapingSettings(inForce, planned)
		maps.DeleteFunc(recorded, func(name, _ string) bool {
			section, _, _ := strings.Cut(name, ".")
			return !slices.Contains(recordedSections, section)
		})
	}
	inForce.Rider = p.Rider
	return recorded, unplannedLimits(inForce, planned)
}

// versionOf prefers the latest version that some terms agree with.
func (h *history) versionOf(condition string, t terms) int {
	versions := h.versions[condition]
	for i, version := range slices.Backward(versions) {
		if len(version.changesTo(t)) == 0 {
			versions[i] = joined(version, t)
			return i + 1
		}
	}
	h.versions[condition] = append(versions, t)
	return len(versions) + 1
}

// advanceTo makes a protocol the current one, and returns what that changes.
func (h *history) advanceTo(protocol map[string]terms) (all []scopedChange) {
	for _, name := range sortedKeys(protocol) {
		changes := h.current[name].changesTo(protocol[name])
		if len(changes) == 0 {
			h.current[name] = joined(h.current[name], protocol[name])
			continue
		}
		// What the new terms leave out, such as the starting village, may have changed with them.
		h.current[name] = protocol[name]
		for _, c := range changes {
			i := slices.IndexFunc(all, func(other scopedChange) bool { return other.change == c })
			if i < 0 {
				i = len(all)
				all = append(all, scopedChange{change: c})
			}
			if name != wholeStudy {
				all[i].conditions = append(all[i].conditions, name)
			}
		}
	}
	return all
}

// figureChanges compares a rider's figures in two parts, of which the first may be nil. It passes over their limits, and figures that the conditions set apart.
func figureChanges(before, now *part) (changes []scopedChange) {
	if before == nil {
		return nil
	}
	given := func(p *part, term string) string { return cmp.Or(p.protocol[p.Condition][term], usualSettings()[term]) }
	for _, c := range figureTerms(before.Rider).changesTo(figureTerms(now.Rider)) {
		if given(before, c.Term) == given(now, c.Term) {
			changes = append(changes, scopedChange{change: c, personal: true})
		}
	}
	return changes
}

func figureTerms(r config.Rider) terms {
	t := settingTerms(config.Settings{Rider: r})
	maps.DeleteFunc(t, func(name, _ string) bool { return !strings.HasPrefix(name, "rider.") })
	t.take(riderLimits...)
	if r.Floor >= r.MostLoad() {
		t.take("rider.floor_w") // which a low ceiling has brought down with it
	}
	return t
}

// unplannedLimits lists the limits on a rider that differ from those which the study file alone would give them.
func unplannedLimits(inForce, planned config.Settings) []change {
	limitsIn := func(s config.Settings) terms {
		s.Rider.Level = inForce.Rider.Level
		s.Rider.Ceiling = s.Rider.MostLoad()
		return settingTerms(s).take(slices.Concat(riderLimits, []string{"load.torque_cap_nm", "load.rise_w_per_s"})...)
	}
	return limitsIn(planned).changesTo(limitsIn(inForce))
}
