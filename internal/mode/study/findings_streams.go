package study

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/records/report"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim/gametime"
)

// streams reads the notes of visits as the export gives them. Its tables and its means both come from here.
type streams struct {
	data     *store.Store
	codebook codebook
}

// emit gives the rows of one of a part's streams.
func (s streams) emit(p *part, stream string, emit emitter) error {
	amend, err := s.amender(p, stream)
	if err != nil {
		return err
	}
	return s.emitAsStored(p, stream, func(cells row) error {
		amend(cells)
		return emit(cells)
	})
}

func (s streams) amender(p *part, stream string) (func(row), error) {
	switch stream {
	case readings:
		estimates, err := s.estimatesAmongReadings(p)
		return func(cells row) {
			if !hw.BPM(number(cells["hr_bpm"])).Possible() {
				delete(cells, "hr_bpm")
			}
			if estimates[cells.tick()] != nil {
				delete(cells, "power_w")
			}
		}, err
	case derived:
		estimates, errEstimates := s.estimatesAmongReadings(p)
		before, errSums := s.sumsBefore(p)
		return func(cells row) {
			if watts := estimates[cells.tick()]; watts != nil {
				cells["estimated_power_w"] = watts
			}
			for key, sum := range before {
				if cells[key] != nil {
					cells[key] = report.Number(number(cells[key]) + sum)
				}
			}
		}, errors.Join(errEstimates, errSums)
	case answers:
		return func(cells row) {
			asked := s.codebook.lookUp(p, text(cells["prompt"]))
			cells["prompt"] = asked.key()
			cells["text"] = asked.Text
		}, nil
	}
	return func(row) {}, nil
}

// sums are the columns of derived that the game counts from 0 in each part.
var sums = []string{"work_kj", "calories_kcal", "distance_m", "energy_earned"}

// sumsBefore adds up those of a visit's earlier parts.
func (s streams) sumsBefore(p *part) (map[string]float64, error) {
	total := map[string]float64{}
	for _, earlier := range p.earlier {
		last := map[string]float64{}
		err := s.emitAsStored(earlier, derived, func(cells row) error {
			for _, key := range sums {
				if cells[key] != nil { // plain cycling has no distance
					last[key] = number(cells[key])
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		for key, sum := range last {
			total[key] += sum
		}
	}
	return total, nil
}

// estimatesAmongReadings finds, by tick, the watts that the first release noted as measured though the ride's samples mark them as estimated.
func (s streams) estimatesAmongReadings(p *part) (map[int64]any, error) {
	if p.Edition != nil {
		return nil, nil
	}
	samples, err := s.data.Samples(p.ride.ID)
	samples = slices.DeleteFunc(samples, func(each store.Sample) bool { return !each.Power.Known })
	if err != nil || len(samples) == 0 {
		return nil, err
	}
	estimates := map[int64]any{}
	err = s.emitAsStored(p, readings, func(cells row) error {
		// A pause has no samples, so its readings go by the next one, or the last.
		for len(samples) > 1 && int64(samples[0].Second)*gametime.TicksPerSecond < cells.tick() {
			samples = samples[1:]
		}
		if samples[0].Power.Estimated {
			estimates[cells.tick()] = cells["power_w"]
		}
		return nil
	})
	return estimates, err
}

func (s streams) emitAsStored(p *part, stream string, emit emitter) error {
	notes, err := s.data.Notes(p.ride.ID, stream)
	if err != nil {
		return err
	}
	for _, note := range notes {
		cells, err := rowOf(note.Data, nil)
		if err != nil {
			return err
		}
		cells["t_s"] = note.Time
		cells["tick"] = note.Tick
		if err := emit(cells); err != nil {
			return err
		}
	}
	return nil
}

func (r row) tick() int64 {
	tick, _ := r["tick"].(int64)
	return tick
}

// rowOf keeps numbers as JSON wrote them.
func rowOf(object []byte, err error) (row, error) {
	r, decoder := row{}, json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	return r, errors.Join(err, decoder.Decode(&r))
}

func text(cell any) string {
	words, _ := cell.(string)
	return words
}

// number is NaN for an empty cell.
func number(cell any) float64 {
	if written, is := cell.(json.Number); is {
		if value, err := written.Float64(); err == nil {
			return value
		}
	}
	return math.NaN()
}
