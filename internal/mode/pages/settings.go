package pages

import (
	"math"
	"slices"

	"pedalvale/internal/content/words"
	"pedalvale/internal/play/menus"
)

func (p *Pages) settings() menus.Content {
	s, c := &p.Preferences.now, &p.Preferences.chosen
	reset := menus.Line{Sign: menus.Reset, Label: p.say("page.reset"), About: p.say("settings.reset_about"), Choose: func() {
		p.Preferences.reset()
		p.applyPreferences(p.say("settings.were_reset"))
	}}
	lines := []menus.Line{
		p.switched(menus.Line{Sign: menus.Text, Label: p.say("settings.large_text"), About: p.say("settings.large_text_about")},
			preference[bool]{&s.Display.LargeText, &c.LargeText}),
		p.dialled(menus.Line{Sign: menus.Units, Label: p.say("settings.units"), About: p.say("settings.units_about")},
			preference[string]{&s.Display.Units, &c.Units}, "metric", "imperial"),
		p.switched(menus.Line{Sign: menus.Figures, Label: p.say("settings.hide_figures"), About: p.say("settings.hide_figures_about")},
			preference[bool]{&s.Display.HideFigures, &c.HideFigures}),
		p.switched(menus.Line{Sign: menus.NextValley, Label: p.say("settings.hide_trail"), About: p.say("settings.hide_trail_about")},
			preference[bool]{&s.Display.HideTrail, &c.HideTrail}),
		p.switched(menus.Line{Sign: menus.Motion, Label: p.say("settings.reduced_motion"), About: p.say("settings.reduced_motion_about")},
			preference[bool]{&s.Display.ReducedMotion, &c.ReducedMotion}),
		p.switched(menus.Line{Sign: menus.Screen, Label: p.say("settings.fullscreen"), About: p.say("settings.fullscreen_about")},
			preference[bool]{&s.Display.Fullscreen, &c.Fullscreen}),
		p.dialled(menus.Line{Sign: menus.Quality, Label: p.say("settings.quality"), About: p.say("settings.quality_about")},
			preference[string]{&s.Display.Quality, &c.Quality}, "auto", "low", "medium", "high"),
		p.volumeLine(),
		p.slid(menus.Line{Sign: menus.Music, Label: p.say("settings.music"), About: p.say("settings.music_about")},
			preference[float64]{&s.Sound.Music, &c.Music}),
		p.slid(menus.Line{Sign: menus.Rumble, Label: p.say("settings.rumble"), About: p.say("settings.rumble_about")},
			preference[float64]{&s.Controls.Rumble, &c.Rumble}),
		reset, p.backLine(),
	}
	if p.Appliance != nil { // which has no desktop to show a window on
		lines = slices.DeleteFunc(lines, func(line menus.Line) bool { return line.Sign == menus.Screen })
	}
	return menus.Content{Sign: menus.Settings, Title: p.say("menu.settings"), Lines: lines}
}

func (p *Pages) volumeLine() menus.Line {
	return p.slid(menus.Line{Sign: menus.Volume, Label: p.say("settings.volume"), About: p.say("settings.volume_about")},
		preference[float64]{&p.Preferences.now.Sound.Volume, &p.Preferences.chosen.Volume})
}

func (p *Pages) autoSteerLine() menus.Line {
	return p.switched(menus.Line{Sign: menus.Steer, Label: p.say("settings.auto_steer"), About: p.say("settings.auto_steer_about")},
		preference[bool]{&p.Preferences.now.Controls.AutoSteer, &p.Preferences.chosen.AutoSteer})
}

func (p *Pages) handsFreeLine() menus.Line {
	return p.switched(menus.Line{Sign: menus.Steer, Label: p.say("settings.hands_free"), About: p.say("settings.hands_free_about")},
		preference[bool]{&p.Preferences.now.Controls.HandsFree, &p.Preferences.chosen.HandsFree})
}

func (p *Pages) applyPreferences(said string) {
	p.report(said, p.Preferences.apply())
}

func (p *Pages) units() words.Units { return words.UnitsNamed(p.Preferences.now.Display.Units) }

func (p *Pages) switched(line menus.Line, of preference[bool]) menus.Line {
	return p.toggle(line, *of.now, func(on bool) {
		of.set(on)
		p.applyPreferences("")
	})
}

func (p *Pages) dialled(line menus.Line, of preference[string], choices ...string) menus.Line {
	line.Value = p.Words.Name("choices", *of.now)
	return dial(line, slices.Index(choices, *of.now), len(choices)-1, func(i int) {
		of.set(choices[i])
		p.applyPreferences("")
	})
}

func (p *Pages) slid(line menus.Line, of preference[float64]) menus.Line {
	const steps = 10
	line = dial(line, int(math.Round(steps**of.now)), steps, func(step int) {
		of.set(float64(step) / steps)
		p.applyPreferences("")
	})
	line.Form = menus.Slider
	line.Share = *of.now
	line.Value = p.say("units.percent", "n", 100**of.now)
	if *of.now == 0 {
		line.Value = p.say("page.off")
	}
	return line
}
