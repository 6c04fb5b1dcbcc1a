package launch

import (
	"fmt"
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/session"
)

// checkCompany leaves a pair's visit to no one alone, unless it is a rehearsal. In a blind study
// every visit needs an address, since the experimenter must not learn which are ridden alone.
func (c visitRun) checkCompany(r study.Roster, v *study.Visit, a *study.Attendance) error {
	switch {
	case !r.Pairs && c.Company.isShared():
		return usage.Error("--host and --join are for a study of pairs, which has pairs: true")
	case !c.Company.isShared() && !a.Rehearsal && (v.IsShared() || r.Pairs && r.IsBlind()):
		return usage.Error(fmt.Sprintf("%s rides with %s; give one of them --host ADDRESS, and the other --join ADDRESS", a.Code, r.PartnerOf(a.Code)))
	}
	return nil
}

// pairUp returns an empty party for a visit that is ridden alone.
func (c visitRun) pairUp(r study.Roster, v *study.Visit, a *study.Attendance, o *session.Options) (*session.Party, error) {
	const forThePartner = 10 * time.Minute
	if !v.IsShared() || !c.Company.isShared() {
		return new(session.Party), nil
	}
	party, err := c.party(o)
	if err != nil {
		return nil, err
	}
	party.MostRiders = 2
	party.AwaitsGuest = true
	party.Trying = forThePartner
	party.Purpose = v.Purpose(r.PartnerOf(a.Code), a.Code)
	if party.IsHosting() {
		party.Purpose = v.Purpose(a.Code, r.PartnerOf(a.Code))
		r.HostPartner(v, a)
	}
	return party, nil
}
