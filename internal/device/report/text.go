package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pedalvale/hw"
	"pedalvale/hw/ble"
)

// Heading is how every report begins.
const Heading = "Pedalvale bike report"

// Text returns the report, as written by a version of the program.
func (r *Report) Text(version string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	lines := []string{
		Heading,
		"Version: " + version,
		"Link: " + r.link,
		"Left out: addresses (xx), serial numbers (#), paths, the date, and each pulse that the program can read (shown as 0).",
	}
	if r.profile != nil {
		lines = append(lines, r.profileLines(*r.profile)...)
	}
	lines = append(lines, "", "Conversation, in seconds; > is to the bike")
	for _, e := range r.entries {
		lines = append(lines, fmt.Sprintf("%8.3f %s", e.at.Sub(r.began).Seconds(), r.describe(e)))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (r *Report) profileLines(p ble.Profile) []string {
	lines := []string{"Name: " + maskName(p.Name)}
	if p.Dialect != "" {
		lines = append(lines, "Dialect: "+p.Dialect)
	}
	lines = append(lines, "", "Advertised")
	for _, service := range slices.Sorted(maps.Keys(p.Services)) {
		lines = append(lines, strings.TrimRight("  service "+service+"  "+r.secrets.hexOf(p.Services[service]), " "))
	}
	for _, data := range p.Makers {
		lines = append(lines, "  maker's data  "+r.secrets.hexOf(data))
	}
	lines = append(lines, "", "Services and characteristics")
	for _, c := range p.Characteristics {
		line := fmt.Sprintf("  %s  %s  %s", c.Service, c.UUID, strings.Join(c.Flags, ","))
		const deviceInformation = "180a"
		switch {
		case len(c.Value) == 0:
		case c.Service == deviceInformation:
			line += "  " + strconv.Quote(string(c.Value))
		default:
			line += "  " + r.secrets.hexOf(c.Value)
		}
		lines = append(lines, line)
	}
	return lines
}

func (r *Report) describe(e entry) string {
	if e.remark != "" {
		return "# " + r.secrets.maskText(e.remark)
	}
	direction, data := ">", e.bytes
	if e.heard {
		direction = "<"
		for _, d := range r.dialects {
			data = d.WithoutPulse(data)
		}
	}
	line := direction + " " + r.secrets.hexOf(data)
	if e.channel != "" {
		const enoughOfAUUID = 13
		line += "  # " + e.channel[:min(len(e.channel), enoughOfAUUID)]
	}
	if e.channel != "" && len(e.parts) > 1 {
		line += fmt.Sprint(", in parts of ", e.parts)
	}
	return line
}

// verdictOn names the readings and gives none, so that it changes seldom and holds no pulse.
func verdictOn(s hw.Status) string {
	if !s.Live {
		return "not ready: " + s.Problem
	}
	verdict := "ready, and takes no load"
	switch s.Drive {
	case hw.ByWatts:
		verdict = fmt.Sprintf("ready, and takes %g to %g W", s.Range.Min, s.Range.Max)
	case hw.ByLevel:
		verdict = fmt.Sprintf("ready, and takes %d levels", s.Levels)
	}
	var given []string
	for name, known := range map[string]bool{"cadence": s.Reading.Cadence.Known, "power": s.Reading.Power.Known, "speed": s.Reading.Speed.Known} {
		if known {
			given = append(given, name)
		}
	}
	slices.Sort(given)
	return verdict + "; gives " + strings.Join(given, ", ")
}
