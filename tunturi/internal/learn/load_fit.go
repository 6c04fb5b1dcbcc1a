package learn

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"slices"

	"pedalvale/tunturi/internal/tally"
)

var loadScales = []float64{1, 5, 0.1, 10, 0.5, 0.25, 2, 2.5, 0.2, 4, 3, 20, 25, 0.01, 0.05, 0.125, 0.0625}

// fewestLoads is how many different noted loads settle a field's scale and rule out an offset.
const fewestLoads = 3

// loadFit is one reading of the set-load request, measured against the noted targets.
type loadFit struct {
	slot slot
	// family is the requests that differ in nothing but the slot.
	family []sample
	// agreed is the loads that a note bears out, with repeats.
	agreed []float64
	exact  int
	bias   float64
	missed []mark
	// judged counts the notes that came after the family's first request.
	judged int
}

func (f *loadFit) encode(watts float64) []byte { return f.slot.write(f.family[0].body, watts) }

func (f *loadFit) holds(body []byte) bool {
	return !math.IsNaN(f.slot.raw(body)) && f.slot.surroundings(body) == f.slot.surroundings(f.family[0].body)
}

// mayHold also takes a request with more in a zero beside the slot, which may be the load's high byte.
func (f *loadFit) mayHold(body []byte) bool {
	model := f.family[0].body
	if f.slot.form == counted || len(body) != len(model) {
		return f.holds(body)
	}
	for i, b := range model {
		inSlot, beside := i >= f.slot.at && i < f.slot.at+f.slot.size, i == f.slot.at-1 || i == f.slot.at+f.slot.size
		if body[i] != b && !inSlot && (!beside || b != 0 && (f.slot.form == unsigned || b != '0')) {
			return false
		}
	}
	return true
}

func targetTolerance(watts float64) float64 { return max(3, 0.02*watts) }

// measure takes, for each mark, the unscaled numbers that were in force.
func (f *loadFit) measure(marks []mark, inForce [][]float64) {
	for i, m := range marks {
		nearest := math.Inf(1)
		for _, raw := range inForce[i] {
			if w := tidy(raw * f.slot.scale); math.Abs(w-m.value) < math.Abs(nearest-m.value) {
				nearest = w
			}
		}
		if len(inForce[i]) > 0 {
			f.judged++
		}
		off := nearest - m.value
		if math.Abs(off) > targetTolerance(m.value) {
			f.missed = append(f.missed, m)
			continue
		}
		f.agreed, f.bias = append(f.agreed, nearest), f.bias+off
		if off == 0 {
			f.exact++
		}
	}
}

// convinces allows for a wrong note in four, but not for notes that are all a
// little high or low: the request would then hold an offset or a check digit.
func (f *loadFit) convinces() bool {
	loads := filtered(distinct(f.agreed), func(w float64) bool { return w > 0 })
	if len(loads) < fewestLoads || loads[len(loads)-1] < 1.25*loads[0] || f.judged-len(f.agreed) > (f.judged+1)/4 {
		return false
	}
	fractional := slices.ContainsFunc(loads, func(w float64) bool { return w != math.Round(w) })
	if 2*f.exact > len(f.agreed) {
		return true
	}
	return !fractional && len(loads) >= 2*fewestLoads && math.Abs(f.bias) < 0.75*float64(len(f.agreed))
}

// fitLoads returns every convincing fit, the best first. Requests form a family
// where kinOf gives them the same key; an empty key leaves a request out.
func (s *study) fitLoads(marks []mark, kinOf func(slot, []byte) string) (fits []*loadFit) {
	const mostRequests = 2000
	sent := map[string][]sample{}
	for _, e := range s.exchanges {
		if body := string(e.Request.Body); len(body) <= longestSearched && (len(sent) < mostRequests || sent[body] != nil) {
			sent[body] = append(sent[body], sample{e.At, e.Request.Body})
		}
	}
	type kin struct {
		slot slot
		key  string
	}
	families := map[kin][]string{}
	var order []kin
	for _, body := range slices.Sorted(maps.Keys(sent)) {
		for _, place := range slotsOf([]byte(body), s.talk.Requests.Text) {
			if math.IsNaN(place.raw([]byte(body))) {
				continue
			}
			k := kin{place, kinOf(place, []byte(body))}
			families[k] = append(families[k], body)
			if len(families[k]) == fewestLoads && k.key != "" {
				order = append(order, k)
			}
		}
	}
	for _, k := range order {
		var family []sample
		for _, body := range families[k] {
			family = append(family, sent[body]...)
		}
		slices.SortStableFunc(family, func(a, b sample) int { return cmp.Compare(a.at, b.at) })
		fits = append(fits, fitFamily(k.slot, family, marks)...)
	}
	slices.SortStableFunc(fits, func(a, b *loadFit) int {
		return cmp.Or(len(b.agreed)-len(a.agreed), b.exact-a.exact, len(b.family)-len(a.family), int(a.slot.form-b.slot.form), a.slot.size-b.slot.size)
	})
	return fits
}

func fitFamily(place slot, family []sample, marks []mark) (fits []*loadFit) {
	inForce := make([][]float64, len(marks))
	for i, m := range marks {
		for _, request := range tally.Thin(m.during(family), 64) {
			inForce[i] = append(inForce[i], place.raw(request.body))
		}
	}
	for _, place.scale = range loadScales {
		fit := &loadFit{slot: place, family: family}
		fit.measure(marks, inForce)
		if fit.convinces() {
			fit.slot = place.speltAs(variety(family))
			// Each noted load must come out as it was once sent.
			if !slices.ContainsFunc(fit.agreed, fit.misspells) {
				fits = append(fits, fit)
			}
		}
	}
	return fits
}

func (f *loadFit) misspells(watts float64) bool {
	return !slices.ContainsFunc(f.family, func(r sample) bool { return bytes.Equal(f.slot.write(r.body, watts), r.body) })
}

// variety returns the different bodies among samples.
func variety(samples []sample) (bodies [][]byte) {
	for _, body := range tally.Of(samples, func(s sample) string { return string(s.body) }).Commonest(len(samples)) {
		bodies = append(bodies, []byte(body))
	}
	return bodies
}
