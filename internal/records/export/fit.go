package export

import (
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"strings"
	"time"

	"github.com/muktihari/fit/encoder"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"
)

const (
	productName  = "Pedalvale"
	mostCalories = math.MaxUint16 - 1
	// FIT takes a time before July 1998 for the seconds since a device was switched on.
	firstYear, lastYear = 1999, 2124
)

func writeFIT(w io.Writer, r *Ride) error {
	if year := r.Start.Year(); year < firstYear || year > lastYear {
		return fmt.Errorf("the ride is dated %d, and FIT holds the years %d to %d; use TCX or CSV, and check the computer's clock", year, firstYear, lastYear)
	}
	start, t := r.timeAt(0), r.totals()
	end := r.timeAt(t.elapsed.Round(time.Second))
	// Sites tell files apart by serial number and time, so two riders who start together must differ.
	serial := crc32.ChecksumIEEE([]byte(r.Rider)) | 1
	messages := []proto.Message{mesgdef.NewFileId(nil).SetType(typedef.FileActivity).SetManufacturer(typedef.ManufacturerDevelopment).
		SetProduct(1).SetProductName(productName).SetSerialNumber(serial).SetTimeCreated(start).ToMesg(nil)}
	if name := fitText(r.Rider); name != "" {
		messages = append(messages, mesgdef.NewUserProfile(nil).SetFriendlyName(name).ToMesg(nil))
	}
	stretches := r.stretches()
	for i, stretch := range stretches {
		// The timer runs through the second of a stretch's last sample.
		from, to := r.timeAt(stretch[0].second()), r.timeAt(stretch[len(stretch)-1].second()+time.Second)
		if i == 0 {
			from = r.timeAt(t.timerStart)
		}
		if i == len(stretches)-1 {
			to = r.timeAt(t.timerStop.Round(time.Second))
		}
		messages = append(messages, timerEvent(from, typedef.EventTypeStart))
		for _, s := range stretch {
			messages = append(messages, record(r.timeAt(s.second()), s))
		}
		messages = append(messages, timerEvent(to, typedef.EventTypeStopAll))
	}
	_, zone := r.Start.Zone()
	lap := wholeLap(r, t).SetStartTime(start).SetTimestamp(end)
	messages = append(messages, lap.ToMesg(nil), sessionOf(lap).ToMesg(nil),
		mesgdef.NewActivity(nil).SetTimestamp(end).SetLocalTimestamp(end.Add(time.Duration(zone)*time.Second)).SetTotalTimerTime(lap.TotalTimerTime).
			SetNumSessions(1).SetType(typedef.ActivityManual).SetEvent(typedef.EventActivity).SetEventType(typedef.EventTypeStop).ToMesg(nil))
	return encoder.New(w).Encode(&proto.FIT{Messages: messages})
}

// fitText cuts text to what a field holds.
func fitText(text string) string {
	const longest = 200
	return strings.ToValidUTF8(strings.ReplaceAll(text[:min(len(text), longest)], "\x00", ""), "")
}

func timerEvent(at time.Time, kind typedef.EventType) proto.Message {
	return mesgdef.NewEvent(nil).SetTimestamp(at).SetEvent(typedef.EventTimer).SetEventType(kind).ToMesg(nil)
}

// unsigned is a FIT field, whose largest value means that it is left out.
type unsigned interface{ uint8 | uint16 | uint32 }

// whole rounds into a field's range. The library's own scaling cuts off, and wraps a negative value round.
func whole[T unsigned](value float64) T { return T(math.Round(min(max(value, 0), float64(^T(0)-1)))) }

func ifKnown[T unsigned](r reading) T {
	if !r.known {
		return ^T(0)
	}
	return T(r.value)
}

func record(at time.Time, s Sample) proto.Message {
	return mesgdef.NewRecord(nil).SetTimestamp(at).SetDistance(whole[uint32](100 * s.DistanceM)).
		SetSpeed(whole[uint16](1000 * s.metresPerSecond())).SetAltitude(whole[uint16](5 * (s.AltitudeM + 500))).
		SetGrade(int16(math.Round(100 * min(max(s.GradePct, -300), 300)))).
		SetCadence(ifKnown[uint8](s.cadence())).SetPower(ifKnown[uint16](s.power())).SetHeartRate(ifKnown[uint8](s.pulse())).ToMesg(nil)
}

func wholeLap(r *Ride, t totals) *mesgdef.Lap {
	milliseconds := func(d time.Duration) uint32 { return whole[uint32](float64(d.Milliseconds())) }
	lap := mesgdef.NewLap(nil).SetMessageIndex(0).SetEvent(typedef.EventLap).SetEventType(typedef.EventTypeStop).SetLapTrigger(typedef.LapTriggerSessionEnd).
		SetSport(typedef.SportCycling).SetSubSport(typedef.SubSportVirtualActivity).
		SetTotalElapsedTime(milliseconds(t.elapsed)).SetTotalTimerTime(milliseconds(t.timer)).SetTotalMovingTime(milliseconds(min(r.Moving, t.timer))).
		SetTotalDistance(whole[uint32](100 * r.DistanceM)).SetTotalAscent(whole[uint16](r.ClimbM)).
		SetAvgSpeed(whole[uint16](1000 * t.meanSpeed)).SetMaxSpeed(whole[uint16](1000 * t.topSpeed)).
		SetAvgCadence(ifKnown[uint8](t.cadence.mean())).SetMaxCadence(ifKnown[uint8](t.cadence.top())).
		SetAvgPower(ifKnown[uint16](t.power.mean())).SetMaxPower(ifKnown[uint16](t.power.top())).
		SetAvgHeartRate(ifKnown[uint8](t.pulse.mean())).SetMaxHeartRate(ifKnown[uint8](t.pulse.top()))
	if r.WorkKJ > 0 {
		lap.SetTotalWork(whole[uint32](1000 * r.WorkKJ))
	}
	if r.Calories > 0 {
		lap.SetTotalCalories(whole[uint16](r.Calories))
	}
	return lap
}

func sessionOf(lap *mesgdef.Lap) *mesgdef.Session {
	return mesgdef.NewSession(nil).SetMessageIndex(0).SetEvent(typedef.EventSession).SetEventType(typedef.EventTypeStop).SetTrigger(typedef.SessionTriggerActivityEnd).
		SetFirstLapIndex(0).SetNumLaps(1).SetSport(lap.Sport).SetSubSport(lap.SubSport).SetStartTime(lap.StartTime).SetTimestamp(lap.Timestamp).
		SetTotalElapsedTime(lap.TotalElapsedTime).SetTotalTimerTime(lap.TotalTimerTime).SetTotalMovingTime(lap.TotalMovingTime).
		SetTotalDistance(lap.TotalDistance).SetTotalAscent(lap.TotalAscent).SetTotalWork(lap.TotalWork).SetTotalCalories(lap.TotalCalories).
		SetAvgSpeed(lap.AvgSpeed).SetMaxSpeed(lap.MaxSpeed).SetAvgCadence(lap.AvgCadence).SetMaxCadence(lap.MaxCadence).
		SetAvgPower(lap.AvgPower).SetMaxPower(lap.MaxPower).SetAvgHeartRate(lap.AvgHeartRate).SetMaxHeartRate(lap.MaxHeartRate)
}
