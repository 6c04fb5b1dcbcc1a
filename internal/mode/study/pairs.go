package study

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/internal/records/store"
)

// placesInAPair is 1 in a study that has none.
func (s *Study) placesInAPair() int {
	if s.Pairs {
		return 2
	}
	return 1
}

// PartnerOf returns the code that rides with one, or nothing if it has no partner.
func (s *Study) PartnerOf(code string) string {
	slot := s.listedSlot(code)
	if !s.Pairs || slot == 0 {
		return ""
	}
	return s.Codes[(slot-1)^1]
}

// pairOf counts from 1. It is 0 in a study that has no pairs.
func (s *Study) pairOf(a *Attendance) int {
	if !s.Pairs {
		return 0
	}
	return (a.Place() + 1) / 2
}

// unitOf returns the place in everyone under which a participant's values count. Partners share their
// conditions and shape each other's rides, so an interval that took them for strangers would be too narrow.
func (f *findings) unitOf(who int) int {
	if f.Pairs && who > 0 && f.pairOf(&f.everyone[who].Attendance) == f.pairOf(&f.everyone[who-1].Attendance) {
		return who - 1
	}
	return who
}

func (f *findings) pairCaution() string {
	if !f.Pairs {
		return ""
	}
	return "Partners are not independent, so a pair counts as one participant in every mean, interval and n."
}

func (r *reader) checkPairs() {
	switch at := r.root.At("pairs"); {
	case !r.Pairs:
		for i := range r.Conditions {
			if r.Conditions[i].Alone {
				r.fail(r.item("conditions", i).At("alone"), "alone is for a study of pairs; add pairs: true, or remove it")
			}
		}
	case len(r.Codes) == 0 || len(r.Codes)%2 != 0:
		r.fail(at, "a study of pairs lists an even number of codes, of which the first two are a pair, and so on")
	case r.Allocation != nil:
		r.fail(at, "a pair must ride the same conditions, which an allocation would draw for each alone; remove one of the two")
	}
}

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

// removeSharedFromExport removes the recordings in which a participant was the guest.
func (r Roster) removeSharedFromExport(folder, code string) error {
	return store.RemoveSharedReplays(filepath.Join(folder, replaysFolder), code)
}

func isSharedWith(replay os.DirEntry, code string) bool {
	return code != "" && strings.HasPrefix(replay.Name(), store.SharedWith(code))
}
