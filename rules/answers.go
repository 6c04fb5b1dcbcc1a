package rules

// Answers has a bit in yes or no for each question that has been asked of the built-ins. Nothing changes until a rule
// fires, so a step asks each question once, and passes over the rules that its answer rules out. The zero Answers has none.
type Answers struct{ yes, no uint64 }

func (a Answers) contradict(other Answers) bool { return a.yes&other.no|a.no&other.yes != 0 }

func (a *Answers) note(bit uint64, holds bool) {
	if holds {
		a.yes |= bit
	} else {
		a.no |= bit
	}
}

// needs is some of what must be so for a rule to hold: answers, and symbols among the first 64.
type needs struct {
	Answers
	mask, want uint64
}

// shareAnswers gives bits to the first 64 questions that are common or are asked twice, and notes what each rule needs.
func (s *Set[T]) shareAnswers() {
	bits, next := map[string]uint64{}, uint64(1)
	asked := map[string]int{}
	seen := map[*check[T]]bool{}
	var visit func(*check[T])
	visit = func(k *check[T]) {
		if k == nil || seen[k] {
			return
		}
		seen[k] = true
		asked[k.question]++
		if k.question != "" && bits[k.question] == 0 && (k.isCommon || asked[k.question] > 1) {
			bits[k.question] = next
			next <<= 1
		}
		if k.isCommon {
			s.common |= bits[k.question]
		}
		visit(k.yes)
		visit(k.no)
	}
	for i := range s.rules {
		visit(s.rules[i].first)
	}
	for k := range seen {
		k.bit = bits[k.question]
	}
	s.needs = make([]needs, len(s.rules))
	for i := range s.rules {
		s.needs[i] = needsOf(s.rules[i].first)
	}
}

// needsOf follows a condition for as long as only one answer can lead to its holding.
func needsOf[T any](k *check[T]) (n needs) {
	for k != nil {
		switch {
		case k.no == nil && !k.holdsIfNo:
			n.note(k.bit, true)
			if k.kind == symbolsCheck && k.word == 0 && n.mask == 0 {
				n.mask, n.want = k.mask, k.want
			}
			k = k.yes
		case k.yes == nil && !k.holdsIfYes:
			n.note(k.bit, false)
			k = k.no
		default:
			return n
		}
	}
	return n
}
