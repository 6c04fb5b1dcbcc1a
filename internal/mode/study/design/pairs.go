package design

// placesInAPair is 1 in a study that has none.
func (s *Study) placesInAPair() int {
	if s.Pairs {
		return 2
	}
	return 1
}

// PartnerOf returns the code that rides with one, or nothing if it has no partner.
func (s *Study) PartnerOf(code string) string {
	slot := s.ListedSlot(code)
	if !s.Pairs || slot == 0 {
		return ""
	}
	return s.Codes[(slot-1)^1]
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
