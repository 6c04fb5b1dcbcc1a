package study

import (
	"fmt"
	"path/filepath"
	"strings"

	"pedalvale/internal/records/store"
)

// IsShared reports whether the participant rides this visit with their partner.
func (v *Visit) IsShared() bool { return v.Pairs && !v.Condition.Alone }

// Purpose is the same on the two computers of a pair who are due to ride together, and on no others.
func (v *Visit) Purpose(host, guest string) string {
	return fmt.Sprintf("visit %d of the study %s, where %s hosts %s", v.began.Visit, v.Name, host, guest)
}

// HostPartner names a visit's recording for the partner too, so that their withdrawal finds it. The
// partner is enrolled here as they join, since they may have their own data on another computer.
func (r Roster) HostPartner(v *Visit, host *Attendance) {
	partner := r.PartnerOf(host.Code)
	v.began.Replay = r.unusedReplay(host.Code, store.SharedWith(partner)+strings.TrimSuffix(v.began.Replay, ".rec"))
	v.Replay = filepath.Join(r.folder(host.Code), v.began.Replay)
	v.enrolPartner = func() error {
		person, rehearsal, err := r.findBoth(partner)
		switch {
		case err != nil || person != nil:
		case !host.Rehearsal:
			_, err = r.EnrolAtFirstVisit(partner)
		case rehearsal == nil:
			_, err = r.Rehearse(partner)
		}
		return err
	}
}

// meetPartner ends a visit whose recording could not be withdrawn from.
func (v *Visit) meetPartner() {
	if err := v.enrolPartner(); err != nil {
		v.session.Alerts.Notice("the partner could not be enrolled here, so the visit stops: %v", err)
		v.end(Interrupted, 0)
	}
	v.enrolPartner = nil
}
