package export

import (
	"encoding/xml"
	"io"
	"time"
)

const (
	tcxSchema          = "http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2"
	tcxExtensionSchema = "http://www.garmin.com/xmlschemas/ActivityExtension/v2"
	// tcxOpening is how every file that writeTCX makes begins.
	tcxOpening = xml.Header + `<TrainingCenterDatabase xmlns="` + tcxSchema + `" xmlns:ns3="` + tcxExtensionSchema + `">` + "\n <Activities>\n  <Activity "
)

// The schema fixes the order of these types' fields. An empty string is left out.

type tcxFile struct {
	XMLName  xml.Name    `xml:"http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2 TrainingCenterDatabase"`
	Prefix   string      `xml:"xmlns:ns3,attr"`
	Activity tcxActivity `xml:"Activities>Activity"`
}

type tcxActivity struct {
	Sport string    `xml:",attr"`
	ID    time.Time `xml:"Id"`
	Lap   tcxLap
	Notes string `xml:",omitempty"`
}

type tcxLap struct {
	StartTime                                                time.Time `xml:",attr"`
	TotalTimeSeconds, DistanceMeters, MaximumSpeed, Calories string
	AverageHeartRateBpm, MaximumHeartRateBpm                 *tcxPulse
	Intensity                                                string
	Cadence                                                  string `xml:",omitempty"`
	TriggerMethod                                            string
	Track                                                    []tcxTrack
	MeanSpeed                                                string `xml:"Extensions>ns3:LX>ns3:AvgSpeed"`
	MeanPower                                                string `xml:"Extensions>ns3:LX>ns3:AvgWatts,omitempty"`
	TopPower                                                 string `xml:"Extensions>ns3:LX>ns3:MaxWatts,omitempty"`
}

type tcxTrack struct{ Trackpoint []tcxPoint }

type tcxPoint struct {
	Time                           time.Time
	AltitudeMeters, DistanceMeters string
	HeartRateBpm                   *tcxPulse
	Cadence                        string `xml:",omitempty"`
	Speed                          string `xml:"Extensions>ns3:TPX>ns3:Speed"`
	Power                          string `xml:"Extensions>ns3:TPX>ns3:Watts,omitempty"`
}

type tcxPulse struct{ Value int }

func (r reading) tcxPulse() *tcxPulse {
	if !r.known {
		return nil
	}
	return &tcxPulse{r.value}
}

func writeTCX(w io.Writer, r *Ride) error {
	t := r.totals()
	lap := tcxLap{
		StartTime: r.timeAt(0), TotalTimeSeconds: decimals(t.timer.Seconds(), 1), DistanceMeters: decimals(r.DistanceM, 1),
		MaximumSpeed: decimals(t.topSpeed, 3), Calories: decimals(min(r.Calories, mostCalories), 0),
		AverageHeartRateBpm: t.pulse.mean().tcxPulse(), MaximumHeartRateBpm: t.pulse.top().tcxPulse(),
		Intensity: "Active", Cadence: t.cadence.mean().String(), TriggerMethod: "Manual",
		MeanSpeed: decimals(t.meanSpeed, 3), MeanPower: t.power.mean().String(), TopPower: t.power.top().String(),
	}
	for _, stretch := range r.stretches() {
		var track tcxTrack
		for _, s := range stretch {
			track.Trackpoint = append(track.Trackpoint, tcxPoint{
				Time: r.timeAt(s.second()), AltitudeMeters: decimals(s.AltitudeM, 1), DistanceMeters: decimals(s.DistanceM, 1),
				HeartRateBpm: s.pulse().tcxPulse(), Cadence: s.cadence().String(), Speed: decimals(s.metresPerSecond(), 3), Power: s.power().String(),
			})
		}
		lap.Track = append(lap.Track, track)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	return encoder.Encode(tcxFile{
		Prefix:   tcxExtensionSchema,
		Activity: tcxActivity{Sport: "Biking", ID: r.timeAt(0), Lap: lap, Notes: r.Rider},
	})
}
