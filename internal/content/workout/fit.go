package workout

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/muktihari/fit/decoder"
	"github.com/muktihari/fit/profile/basetype"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"

	"pedalvale/internal/base/yamlfile"
)

// fitFile gathers what matters of a Garmin FIT file: a workout's steps, or the heights of a course or a recorded ride.
type fitFile struct {
	kind    typedef.File
	heading mesgdef.Workout
	steps   []*mesgdef.WorkoutStep
	// A recording gives distances, but a planned course may give only places.
	byDistance, byPlace route
}

// OnMesg is called by the decoder.
func (f *fitFile) OnMesg(m proto.Message) {
	switch m.Num {
	case typedef.MesgNumFileId:
		f.kind = mesgdef.NewFileId(&m).Type
	case typedef.MesgNumWorkout:
		f.heading = *mesgdef.NewWorkout(&m)
	case typedef.MesgNumCourse:
		f.heading.WktName = mesgdef.NewCourse(&m).Name
	case typedef.MesgNumWorkoutStep:
		f.steps = append(f.steps, mesgdef.NewWorkoutStep(&m))
	case typedef.MesgNumRecord:
		f.addRecord(mesgdef.NewRecord(&m))
	}
}

func (f *fitFile) addRecord(r *mesgdef.Record) {
	height := r.EnhancedAltitudeScaled()
	if math.IsNaN(height) {
		height = r.AltitudeScaled()
	}
	if r.Distance != basetype.Uint32Invalid {
		f.byDistance.addAt(float64(r.Distance)/100, height)
	}
	f.byPlace.add(place{r.PositionLatDegrees(), r.PositionLongDegrees()}, height)
}

func readFIT(file string, data []byte, d *draft) error {
	var f fitFile
	_, err := decoder.New(bytes.NewReader(data), decoder.WithMesgListener(&f), decoder.WithBroadcastOnly()).Decode()
	if err != nil {
		return yamlfile.Pos{File: file}.Errorf("this FIT file is damaged or cut short (%.80s); export it again", oneLine(err.Error()))
	}
	d.Name = oneLine(f.heading.WktName)
	d.Description = oneLine(f.heading.WktDescription)
	switch {
	case f.kind == typedef.FileWorkout:
		err = f.addSteps(d)
	case f.kind != typedef.FileCourse && f.kind != typedef.FileActivity:
		err = errors.New("is no workout, course or recorded ride; export one of those")
	case len(f.byDistance.points) > 1:
		err = f.byDistance.addTo(d)
	default:
		err = f.byPlace.addTo(d)
	}
	if err != nil {
		return yamlfile.Pos{File: file}.Errorf("this FIT file %v", err)
	}
	return nil
}

func (f *fitFile) addSteps(d *draft) error {
	switch f.heading.Sport {
	case typedef.SportCycling, typedef.SportEBiking, typedef.SportGeneric, typedef.SportFitnessEquipment, typedef.SportInvalid:
	default:
		return fmt.Errorf("is a workout for %v; use one for cycling", f.heading.Sport)
	}
	starts := map[uint32]mark{}
	for i, step := range f.steps {
		index := uint32(i)
		if step.MessageIndex != typedef.MessageIndexInvalid {
			index = uint32(step.MessageIndex & typedef.MessageIndexMask)
		}
		starts[index] = d.mark()
		if err := addFITStep(d, step, starts); err != nil {
			return fmt.Errorf("has a fault at step %d: %w", i+1, err)
		}
	}
	if len(d.Steps) == 0 {
		return errors.New("is a workout with no steps; add one, and export it again")
	}
	return nil
}

// openStepSeconds is the length given to a step that lasts until the lap button is pressed.
const openStepSeconds = 300

// addFITStep takes the marks at which the steps so far began, by their index.
func addFITStep(d *draft, from *mesgdef.WorkoutStep, starts map[uint32]mark) error {
	step, advice, err := fitTarget(from)
	switch from.DurationType {
	case typedef.WktStepDurationRepeatUntilStepsCmplt:
		start, known := starts[from.DurationValue]
		if !known || from.TargetValue > MaxSteps {
			return errors.New("it repeats steps that do not come before it, or repeats them without end; export the workout again")
		}
		return d.repeat(start, int(from.TargetValue))
	case typedef.WktStepDurationTime, typedef.WktStepDurationTimeOnly:
		step.Seconds = float64(from.DurationValue) / 1000
	case typedef.WktStepDurationOpen:
		step.Seconds = openStepSeconds
		// An effort that the rider was to end must not be held for a time that we made up.
		if from.Intensity != typedef.IntensityWarmup && from.Intensity != typedef.IntensityCooldown &&
			from.Intensity != typedef.IntensityRest && from.Intensity != typedef.IntensityRecovery {
			step = Step{Kind: Free, Seconds: openStepSeconds}
		}
	default:
		return fmt.Errorf("it ends by %v; give it a time instead", from.DurationType)
	}
	if err != nil {
		return err
	}
	for _, text := range []string{cmp.Or(from.Notes, from.WktStepName), advice} {
		if err := d.addCue(d.length, 0, text); err != nil {
			return err
		}
	}
	return d.addStep(step)
}

// fitAim is one of a step's two targets. It has a zone, or else a range.
type fitAim struct {
	kind            typedef.WktStepTarget
	zone, low, high uint32
}

// fitTarget returns a step with no length. A target that a bike cannot hold, such as a pulse, is left to the rider as advice.
func fitTarget(from *mesgdef.WorkoutStep) (step Step, advice string, err error) {
	step.Kind = Free
	for _, aim := range []fitAim{
		{from.SecondaryTargetType, from.SecondaryTargetValue, from.SecondaryCustomTargetValueLow, from.SecondaryCustomTargetValueHigh},
		{from.TargetType, from.TargetValue, from.CustomTargetValueLow, from.CustomTargetValueHigh},
	} {
		aim = aim.filledIn()
		switch aim.kind {
		case typedef.WktStepTargetPower, typedef.WktStepTargetPower3S, typedef.WktStepTargetPower10S, typedef.WktStepTargetPower30S, typedef.WktStepTargetPowerLap:
			step.Kind, step.From, err = aim.power()
			step.To = step.From
		case typedef.WktStepTargetCadence:
			step.Cadence = min((float64(aim.low)+float64(aim.high))/2, asCadence.most)
		case typedef.WktStepTargetHeartRate, typedef.WktStepTargetHeartRateLap:
			advice = aim.pulse()
		default:
		}
	}
	return step, advice, err
}

// filledIn has 0 for what the file leaves out, and takes a range with one end for a single value.
func (a fitAim) filledIn() fitAim {
	for _, value := range []*uint32{&a.zone, &a.low, &a.high} {
		if *value == basetype.Uint32Invalid {
			*value = 0
		}
	}
	a.high = cmp.Or(a.high, a.low)
	return a
}

// power returns the middle of the range. Values up to 1000 are percentages of FTP, and those above are watts plus 1000.
func (a fitAim) power() (Kind, float64, error) {
	const offset = uint32(typedef.WorkoutPowerWattsOffset)
	switch {
	case a.high == 0 && a.zone == 0:
		return Free, 0, nil
	case a.high == 0 && int(a.zone) <= len(zoneShares):
		return Share, zoneShares[a.zone-1], nil
	case a.high > 0 && max(a.low, a.high) <= offset:
		return Share, float64(a.low+a.high) / 200, nil
	case (a.low == 0 || a.low >= offset) && a.high >= offset && max(a.low, a.high) <= offset+MaxWatts:
		return Watts, float64(max(a.low, offset)+a.high-2*offset) / 2, nil
	}
	return Free, 0, fmt.Errorf("its power is out of range; give a zone from 1 to %d, a percentage of FTP, or up to %d W", len(zoneShares), MaxWatts)
}

// pulse words a target in figures, which need no translation. Values up to 100 are percentages of the highest pulse, and those above are bpm plus 100.
func (a fitAim) pulse() string {
	const offset = uint32(typedef.WorkoutHrBpmOffset)
	switch {
	case a.high > offset:
		return fmt.Sprintf("%d-%d bpm", max(a.low, offset)-offset, a.high-offset)
	case a.high > 0:
		return fmt.Sprintf("%d-%d%% HR", a.low, a.high)
	case a.zone > 0:
		return fmt.Sprintf("Z%d HR", a.zone)
	}
	return ""
}
