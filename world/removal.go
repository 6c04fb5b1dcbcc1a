package world

import "slices"

// Remove takes a structure down with its additions, and returns them as they
// were. All that they cost and held goes to the stores, or lies where they stood.
func (w *World) Remove(id int) (removed []Structure) {
	if w.Structure(id) == nil {
		return nil
	}
	back := Goods{}
	rest := slices.DeleteFunc(slices.Clone(w.structures.items), func(s Structure) bool {
		if s.ID != id && s.Host != id {
			return false
		}
		for good, n := range s.Stock {
			back[good] += n
		}
		for good, n := range s.Kind.Cost {
			if s.Finished {
				back[good] += n
				w.ledger.Used[good] -= n
			}
		}
		removed = append(removed, s)
		return true
	})
	w.structures = shared[Structure]{items: rest}
	w.rebuild()
	w.Stow(back, removed[0].Door())
	return removed
}

// PutBack raises again what [World.Remove] took down, from the stock and at once, and returns the
// new structure. Where the stock falls short it is a site. The caller has asked [World.Refusal].
func (w *World) PutBack(was Structure) Structure {
	s := w.Plan(was.Kind, was.At, was.Heading)
	if w.affords(s.Kind.Cost) && was.Finished && !s.Finished {
		w.Furnish(s.ID)
		i, _ := w.indexOf(s.ID)
		w.complete(i)
	}
	return w.copyOf(s.ID)
}
