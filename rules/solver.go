package rules

// truth is what a formula comes to while some variables are undecided.
type truth uint8

const (
	no truth = iota
	yes
	open
)

// The effort, in parts of formulas looked at, after which a question or a whole file is given the benefit of the doubt.
const effortForAQuestion, effortForAFile = 200_000, 20_000_000

// solver searches for values that make formulas hold.
type solver struct {
	spent, limit int
	// wanted is a variable on which the last open formula waits.
	wanted *variable
}

func (s *solver) weigh(f *formula) truth {
	s.spent++
	if v := f.variable; v != nil {
		if !v.decided {
			s.wanted = v
			return open
		}
		return truthOf(compare(v.value, f.operator, f.constant))
	}
	switch f.operator {
	case "not":
		return [...]truth{no: yes, yes: no, open: open}[s.weigh(f.parts[0])]
	case "same":
		if a := s.weigh(f.parts[0]); a != open {
			if b := s.weigh(f.parts[1]); b != open {
				return truthOf(a == b)
			}
		}
		return open
	}
	deciding := truthOf(f.operator == "or")
	var waitsOn *variable
	for _, part := range f.parts {
		if t := s.weigh(part); t == deciding {
			return t
		} else if t == open && waitsOn == nil {
			waitsOn = s.wanted
		}
	}
	s.wanted = waitsOn
	if waitsOn != nil {
		return open
	}
	return truthOf(deciding == no)
}

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// impossible is true only if it is proved that the formulas cannot all hold.
func (s *solver) impossible(all ...*formula) bool {
	s.limit = min(s.spent+effortForAQuestion, effortForAFile)
	return !s.search(&formula{operator: "and", parts: all})
}

// search reports whether f may hold, and leaves the variables as it found them.
func (s *solver) search(f *formula) bool {
	if s.spent >= s.limit {
		return true
	}
	if t := s.weigh(f); t != open {
		return t == yes
	}
	v := s.wanted
	v.decided = true
	defer func() { v.decided = false }()
	for _, v.value = range v.values {
		if s.search(f) {
			return true
		}
	}
	return false
}
