package world

// Lacks returns a good that a workshop has too little of for a batch, or "".
func (s *Structure) Lacks(goods []string) string {
	for _, good := range goods {
		if s.Kind.Makes != nil && s.Stock[good] < s.Kind.Makes.From[good] {
			return good
		}
	}
	return ""
}

// Full reports whether it is a workshop that has no room for another batch.
func (s *Structure) Full() bool {
	if s.Kind.Makes == nil {
		return false
	}
	for good, n := range s.Kind.Makes.Into {
		if s.Stock[good]+n > s.Kind.Holds[good] {
			return true
		}
	}
	return false
}

// CanMake reports whether it is an open workshop with the goods and the room for a batch.
func (s *Structure) CanMake() bool {
	if s.Kind.Makes == nil || !s.Finished || s.Closed || s.Full() {
		return false
	}
	for good, n := range s.Kind.Makes.From {
		if s.Stock[good] < n {
			return false
		}
	}
	return true
}

// CanMake is [Structure.CanMake] for an ID, from memory.
func (w *World) CanMake(id int) bool {
	i, found := w.indexOf(id)
	return found && w.canMake[i]
}

// Make turns out one batch, and reports whether it could.
func (w *World) Make(id int) bool {
	i, found := w.indexOf(id)
	if !found || !w.canMake[i] {
		return false
	}
	recipe := w.structures.items[i].Kind.Makes
	for good, n := range recipe.From { // goods are independent, so their order is of no account
		w.change(i, good, -n)
		w.ledger.Used[good] += n
	}
	for good, n := range recipe.Into {
		w.change(i, good, n)
		w.ledger.Made[good] += n
	}
	return true
}

// SetClosed closes a workshop, or opens it again.
func (w *World) SetClosed(id int, closed bool) {
	if i, found := w.indexOf(id); found {
		w.structures.edit(i).Closed = closed
		w.canMake[i] = w.structures.items[i].CanMake()
	}
}
