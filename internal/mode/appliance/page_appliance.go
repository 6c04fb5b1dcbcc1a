package appliance

import (
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/device/machine"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/play/menus"
)

func (m *Menu) appliancePage() menus.Content {
	var lines []menus.Line
	if m.Operator == nil {
		lines = append(lines, m.stickLine())
	}
	lines = append(lines, m.computerLines()...)
	lines = append(lines,
		opening(menus.Text, m.Say("loaded.title"), m.Say("loaded.about"), func() { m.Push(m.loadedPage()) }),
		m.useLine(),
		menus.Line{Sign: menus.Reset, Label: m.Say("appliance.restart"), Choose: func() { m.leaving = ToRestart }},
		m.switchOffLine(),
		m.BackLine(),
	)
	note := append([]string{m.Say("appliance.version", "version", m.inUse.system.Version)}, m.warnings()...)
	return menus.Content{Sign: menus.Appliance, Title: m.Say("menu.appliance"), Note: strings.Join(note, " "), Lines: lines}
}

// computerLines are part of the set-up too.
func (m *Menu) computerLines() []menus.Line {
	pad := opening(menus.Pad, m.Say("pairing.title"), "", m.findPads)
	pad.Value = m.padName()
	return []menus.Line{pad, opening(menus.Volume, m.Say("appliance.sound"), "", m.findSoundOutputs), m.timeZoneLine(), m.clockLine()}
}

func (m *Menu) switchOffLine() menus.Line {
	return menus.Line{Sign: menus.Quit, Label: m.Say("menu.switch_off"), Choose: func() { m.leaving = ToSwitchOff }}
}

func (m *Menu) useLine() menus.Line {
	now, other := m.Say("appliance.home"), Kiosk
	label, about := m.Say("appliance.make_kiosk"), m.Say("appliance.make_kiosk_about")
	if m.inUse.Use == Kiosk {
		now, other = m.Say("appliance.kiosk"), Home
		label, about = m.Say("appliance.make_home"), m.Say("appliance.make_home_about")
	}
	change := menus.Line{Sign: menus.Chosen, Label: label, Choose: func() {
		m.chosen.KnowsCode = false // it may have been years
		m.setUse(other)
	}}
	return m.Link(menus.Town, m.Say("appliance.use"), now, m.confirming(label, about, change))
}

func (m *Menu) setUse(use Use) {
	if err := m.choose(func(c *choices) { c.Use = use }); err != nil {
		m.Tell(m.Sentence(err))
		return
	}
	m.startAgain(nil)
}

func (m *Menu) findSoundOutputs() {
	title := m.Say("appliance.sound")
	ask(m, title, "", m.Machine.SoundOutputs, func(outputs []machine.SoundOutput) {
		var lines []menus.Line
		for _, output := range outputs {
			line := menus.Line{Sign: menus.Volume, Label: output.Name, Choose: func() { m.chooseSoundOutput(output) }}
			if output.Chosen {
				line.Value = m.Say("devices.in_use")
			}
			lines = append(lines, line)
		}
		note := m.Say("appliance.sound_about")
		if len(outputs) == 0 {
			note = m.Say("appliance.no_sound")
		}
		m.Push(func() menus.Content {
			return menus.Content{Sign: menus.Volume, Title: title, Note: note, Lines: append(slices.Clip(lines), m.VolumeLine(), m.BackLine())}
		})
	})
}

func (m *Menu) chooseSoundOutput(output machine.SoundOutput) {
	order(m, m.Say("appliance.sound"), func(ctx context.Context) error { return m.Machine.ChooseSoundOutput(ctx, output) }, func() {
		m.changeAndStartAgain(func(c *choices) { c.SoundOutput = output.ID }, "appliance.sound", m.Say("appliance.sound_chosen", "output", output.Name))
	})
}

func (m *Menu) findPads() {
	const listen = 8 * time.Second
	title := m.Say("pairing.title")
	listenForPads := func(ctx context.Context) ([]machine.Pad, error) { return m.Machine.FindPads(ctx, listen) }
	ask(m, title, m.Say("pairing.how"), listenForPads, func(pads []machine.Pad) {
		var lines []menus.Line
		for _, pad := range pads {
			lines = append(lines, m.padLine(pad))
		}
		lines = append(lines, menus.Line{Sign: menus.Reset, Label: m.Say("pairing.look_again"), Choose: func() {
			m.Back()
			m.findPads()
		}})
		m.Push(m.listing(menus.Pad, title, m.Say("pairing.how"), lines))
	})
}

func (m *Menu) padLine(pad machine.Pad) menus.Line {
	doThen := func(change func(context.Context, machine.Pad) error, pagesBack int, said string) func() {
		return func() {
			order(m, pad.Name, func(ctx context.Context) error { return change(ctx, pad) }, func() {
				m.BackTo(m.Depth() - pagesBack)
				m.Tell(said)
			})
		}
	}
	if !pad.Paired {
		pair := doThen(m.Machine.PairPad, 1, m.Say("pairing.done", "pad", pad.Name))
		return menus.Line{Key: pad.Address, Sign: menus.Pad, Label: pad.Name, Value: m.Say("pairing.pair"), Choose: pair}
	}
	forget := menus.Line{Sign: menus.Delete, Label: m.Say("pairing.forget"), Choose: doThen(m.Machine.ForgetPad, 2, m.Say("pairing.forgotten", "pad", pad.Name))}
	line := m.Link(menus.Pad, pad.Name, m.Say("pairing.paired"), m.confirming(pad.Name, m.Say("pairing.forget_about"), forget))
	line.Key = pad.Address
	return line
}

// loadedPage chooses among the languages, and takes away what else was loaded.
func (m *Menu) loadedPage() menus.Page {
	filesIn := func(folder string, endings []string) []string {
		names, _ := find(context.Background(), m.inData(folder), endings...) // there may be no such folder
		return names
	}
	language := m.Link(menus.Text, m.Say("operator.language"), stemOf(m.chosen.Language), m.languagesPage(filesIn(languagesFolder, languageEndings)))
	lines := []menus.Line{language}
	removable := func(sign menus.Sign, label, value, folder string, change func(*choices)) {
		remove := menus.Line{Sign: menus.Delete, Label: m.Say("loaded.remove"), Choose: func() {
			order(m, label, func(context.Context) error { return outfile.RemoveAll(m.inData(folder)) }, func() {
				m.changeAndStartAgain(change, "loaded.title", m.Say("loaded.removed"))
			})
		}}
		lines = append(lines, m.Link(sign, label, value, m.confirming(label, m.Say("loaded.remove_about"), remove)))
	}
	if m.chosen.Rules != "" {
		removable(menus.Town, m.Say("loaded.rules"), stemOf(m.chosen.Rules), rulesFolder, func(c *choices) { c.Rules = "" })
	}
	if n := len(filesIn(workoutsFolder, workoutEndings)); n > 0 {
		removable(menus.Training, m.Say("training.workouts"), m.Say("stick.files", "n", n), workoutsFolder, func(*choices) {})
	}
	if n := len(filesIn(musicFolder, clip.Endings)); n > 0 {
		removable(menus.Music, m.Say("settings.music"), m.Say("stick.files", "n", n), musicFolder, func(*choices) {})
	}
	if len(m.restoredSettings()) > 0 {
		removable(menus.Settings, m.Say("loaded.settings"), "", restoredFolder, func(*choices) {})
	}
	return m.listing(menus.Text, m.Say("loaded.title"), m.Say("loaded.about"), lines)
}

func (m *Menu) languagesPage(files []string) menus.Page {
	choice := func(label, file string) menus.Line {
		return menus.Line{Key: "=" + file, Sign: menus.Text, Label: label, Choose: func() {
			m.changeAndStartAgain(func(c *choices) { c.Language = file }, "loaded.title", "")
		}}
	}
	lines := []menus.Line{choice(m.Say("operator.as_set"), "")}
	for _, name := range files {
		lines = append(lines, choice(stemOf(name), path.Join(languagesFolder, name)))
	}
	return m.listing(menus.Text, m.Say("operator.language"), m.Say("loaded.languages_about"), lines)
}

// stemOf returns a file's name without its folder and its ending.
func stemOf(name string) string {
	_, base := path.Split(name)
	return strings.TrimSuffix(base, path.Ext(base))
}
