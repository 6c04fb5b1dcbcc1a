package appliance

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/device/machine"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

func (m *Menu) stickLine() menus.Line {
	line := m.Link(menus.Stick, m.Say("stick.title"), "", m.stickPage)
	line.About = m.Say("stick.about")
	return line
}

// stickPage touches no stick until one of its lines is chosen.
func (m *Menu) stickPage() menus.Content {
	lines := []menus.Line{
		m.taskLine(menus.Stick, m.Say("stick.back_up"), m.Say("stick.back_up_about"), "backup", m.usingData(m.backUp)),
		m.restoreLine(),
		m.taskLine(menus.History, m.Say("stick.export"), m.Say("stick.export_about"), "export", m.usingData(m.exportRides)),
	}
	if m.inUse.Use == Kiosk {
		lines = append(lines, m.taskLine(menus.Rider, m.Say("stick.visitors"), m.Say("stick.visitors_about"), "visitors", m.usingData(exportVisitors)))
	} else {
		lines = append(lines, m.folderLine(menus.Training, m.Say("stick.workouts"), m.Say("stick.workouts_about"), "workouts", workoutEndings, m.loadWorkouts))
	}
	lines = append(lines,
		m.fileLine(menus.Town, m.Say("stick.rules"), m.Say("stick.rules_about"), "rules", rulesEndings, m.loadRules),
		m.folderLine(menus.Music, m.Say("stick.music"), m.Say("stick.music_about"), "music", slices.Concat(clip.Endings, clip.ForeignEndings), m.loadMusic),
		m.fileLine(menus.Text, m.Say("stick.language"), m.Say("stick.language_about"), "language", languageEndings, m.loadLanguage),
		m.reportLine(),
		m.updateLine(),
		m.BackLine(),
	)
	return menus.Content{Sign: menus.Stick, Title: m.Say("stick.title"), Note: m.Say("stick.about"), Lines: lines}
}

// stickUser returns a line that first finds the stick, and asks which if there are several.
func (m *Menu) stickUser(sign menus.Sign, label, about string, use func(machine.Stick)) menus.Line {
	return opening(sign, label, about, func() {
		ask(m, label, "", m.Machine.Sticks, func(sticks []machine.Stick) {
			var lines []menus.Line
			for _, stick := range sticks {
				size := m.Say("stick.gigabytes", "n", float64(stick.Bytes)/1e9)
				lines = append(lines, menus.Line{Key: stick.ID, Sign: menus.Stick, Label: stick.Name, Value: size, Choose: func() {
					m.Back()
					use(stick)
				}})
			}
			switch len(sticks) {
			case 0:
				m.Tell(m.Say("stick.none"))
			case 1:
				use(sticks[0])
			default:
				m.Push(m.listing(menus.Stick, label, m.Say("stick.which"), lines))
			}
		})
	})
}

// perform does a task, and shows its outcome. The name is for the log.
func (m *Menu) perform(title, name string, stick machine.Stick, do task) {
	m.Run(title, m.Say("stick.leave_in"), func(ctx context.Context, tell func(string)) func() {
		done, err := m.withStick(ctx, stick, m.Pages.Words, tell, do)
		return func() {
			if err == nil && done.then != nil {
				err = done.then()
			}
			m.logTask(name, done, err)
			show := func(m *Menu) { m.Push(m.outcomePage(title, done, err)) }
			if done.restarts {
				m.startAgain(show)
			} else {
				show(m)
			}
		}
	})
}

// outcomePage has a line for each file that was passed over, which gives the cause when it is chosen.
func (m *Menu) outcomePage(title string, done outcome, err error) menus.Page {
	sign, said := menus.Chosen, done.said
	if err != nil {
		sign, said = menus.Warning, append([]string{m.fault(err)}, said...)
	}
	if len(done.refused) > 0 {
		sign, said = menus.Warning, append(said, m.Say("stick.refused", "n", len(done.refused)))
	}
	if len(done.remarks) > 0 {
		sign, said = menus.Warning, append(said, m.Say("stick.remarks", "n", len(done.remarks)))
	}
	if err == nil {
		said = append(said, m.Say("stick.take_out"))
	}
	lines := []menus.Line{m.BackLine()}
	for _, remark := range done.remarks {
		text := m.Sentence(errors.New(remark))
		lines = append(lines, menus.Line{Sign: menus.Warning, Form: menus.View, Label: text, About: text, Choose: func() {}})
	}
	for _, file := range done.refused[:min(len(done.refused), mostListed)] {
		lines = append(lines, menus.Line{Form: menus.Barred, Label: file.name, About: m.fault(file.cause), Choose: func() {}})
	}
	return fixed(menus.Content{Sign: sign, Title: title, Note: strings.Join(said, " "), Lines: lines})
}

func (m *Menu) taskLine(sign menus.Sign, label, about, name string, do task) menus.Line {
	return m.stickUser(sign, label, about, func(stick machine.Stick) { m.perform(label, name, stick, do) })
}

// usingData opens the store for a task, unless the game has it open.
func (m *Menu) usingData(do func(context.Context, mounted, *store.Store) (outcome, error)) task {
	open := m.data
	return func(ctx context.Context, on mounted) (outcome, error) {
		if open != nil {
			return do(ctx, on, open)
		}
		data, err := store.OpenExisting(m.DataDir)
		if err != nil {
			return outcome{}, err
		}
		defer data.Close()
		return do(ctx, on, data)
	}
}

// offering returns a line that looks through a stick, and lists what it finds there.
func (m *Menu) offering(sign menus.Sign, label, about, none string, look func(context.Context, machine.Stick, mounted) ([]menus.Line, error)) menus.Line {
	return m.stickUser(sign, label, about, func(stick machine.Stick) {
		search := func(ctx context.Context) (lines []menus.Line, err error) {
			_, err = m.withStick(ctx, stick, m.Pages.Words, nil, func(ctx context.Context, on mounted) (_ outcome, err error) {
				lines, err = look(ctx, stick, on)
				return outcome{}, err
			})
			return lines, err
		}
		ask(m, label, m.Say("stick.leave_in"), search, func(lines []menus.Line) {
			switch {
			case len(lines) == 0:
				m.Tell(none)
			case len(lines) > mostListed:
				m.Push(m.listing(sign, label, m.Say("stick.first_only", "n", mostListed), lines[:mostListed]))
			default:
				m.Push(m.listing(sign, label, about, lines))
			}
		})
	})
}

func (m *Menu) noneEndingIn(endings []string) string {
	return m.Say("stick.no_files", "endings", m.Pages.Words.List(endings[:min(len(endings), 7)]))
}

func (m *Menu) fileLine(sign menus.Sign, label, about, name string, endings []string, load func(mounted, string) (outcome, error)) menus.Line {
	return m.offering(sign, label, about, m.noneEndingIn(endings), func(ctx context.Context, stick machine.Stick, on mounted) (lines []menus.Line, err error) {
		files, err := find(ctx, on.dir, endings...)
		slices.SortStableFunc(files, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
		for _, file := range files {
			lines = append(lines, menus.Line{Sign: sign, Label: file, Choose: func() {
				m.perform(label, name, stick, func(_ context.Context, from mounted) (outcome, error) { return load(from, file) })
			}})
		}
		return lines, err
	})
}

// folderLine offers the whole stick, and each folder that has such files in it or under it.
func (m *Menu) folderLine(sign menus.Sign, label, about, name string, endings []string, load func(context.Context, mounted, string) (outcome, error)) menus.Line {
	return m.offering(sign, label, about, m.noneEndingIn(endings), func(ctx context.Context, stick machine.Stick, on mounted) (lines []menus.Line, err error) {
		files, err := find(ctx, on.dir, endings...)
		counts := map[string]int{}
		for _, file := range files {
			for file != "." {
				file = path.Dir(file)
				counts[file]++
			}
		}
		for _, folder := range slices.Sorted(maps.Keys(counts)) {
			line := menus.Line{Key: folder, Sign: sign, Label: folder, Value: on.say("stick.files", "n", counts[folder]), Choose: func() {
				m.Back()
				m.perform(label, name, stick, func(ctx context.Context, from mounted) (outcome, error) { return load(ctx, from, folder) })
			}}
			if folder != "." {
				lines = append(lines, line)
				continue
			}
			line.Label = on.say("stick.whole")
			lines = slices.Insert(lines, 0, line)
		}
		return lines, err
	})
}

func (m *Menu) restoreLine() menus.Line {
	label, endings := m.Say("stick.restore"), []string{".db"}
	return m.offering(menus.Reset, label, m.Say("stick.restore_about"), m.noneEndingIn(endings), func(ctx context.Context, stick machine.Stick, on mounted) ([]menus.Line, error) {
		files, err := find(ctx, on.dir, endings...)
		made := map[string]time.Time{}
		for _, file := range files {
			if info, err := os.Stat(on.path(file)); err == nil {
				made[file] = info.ModTime()
			}
		}
		slices.SortStableFunc(files, func(a, b string) int { return made[b].Compare(made[a]) })
		var lines []menus.Line
		for _, file := range files {
			restore := menus.Line{Sign: menus.Reset, Label: on.say("stick.restore_it"), Choose: func() {
				m.toRestore = &onStick{stick, file}
				m.startAgain(nil)
			}}
			confirm := m.confirming(label, on.say("stick.restore_warning", "file", file), restore)
			lines = append(lines, m.Link(menus.Reset, file, m.Pages.Words.DateAndTime(made[file]), confirm))
		}
		return lines, err
	})
}

func (m *Menu) reportLine() menus.Line {
	label := m.Say("stick.report")
	return m.stickUser(menus.Warning, label, m.Say("stick.report_about"), func(stick machine.Stick) {
		bikes := m.Pages.Bikes
		status := bikes.Status()
		devices := fmt.Sprintf("pad: %q\nbike: %+v\nlive: %v\nproblem: %q\ntuning: %+v\nin reach: %+v",
			m.padName(), bikes.InUse(), status.Live, status.Problem, bikes.Tuning(), bikes.Survey())
		m.perform(label, "report", stick, func(ctx context.Context, to mounted) (outcome, error) { return m.saveReport(ctx, to, devices) })
	})
}

func (m *Menu) updateLine() menus.Line {
	label, running := m.Say("stick.update"), m.inUse.system
	about := m.Say("stick.update_about", "version", running.Version)
	return m.offering(menus.Add, label, about, m.Say("stick.no_update"), func(_ context.Context, stick machine.Stick, on mounted) (lines []menus.Line, err error) {
		updates, err := machine.FindUpdates(on.dir)
		for _, update := range updates {
			install := menus.Line{Sign: menus.Add, Label: on.say("stick.install"), Choose: func() { m.install(stick, update) }}
			line := m.Link(menus.Add, update.Version, "", m.confirming(label, on.say("stick.update_warning", "version", update.Version), install))
			if !update.NewerThan(running) {
				line.Form, line.About, line.Choose = menus.Barred, m.Sentence(machine.ErrUpdateNotNewer), func() {}
			}
			lines = append(lines, line)
		}
		return lines, err
	})
}

// install cannot be stopped, since the computer would go on reading the stick. It restarts the computer if all went well.
func (m *Menu) install(stick machine.Stick, update machine.Update) {
	m.Back()
	m.perform(m.Say("stick.update"), "update", stick, func(ctx context.Context, from mounted) (outcome, error) {
		update.Path = from.path(filepath.Base(update.Path))
		from.tell(from.say("stick.installing"))
		if err := m.Machine.InstallUpdate(context.WithoutCancel(ctx), update); err != nil {
			return outcome{}, err
		}
		done := told(from.say("stick.installed", "version", update.Version))
		done.then = func() error {
			m.leaving = ToRestart
			return nil
		}
		return done, nil
	})
}
