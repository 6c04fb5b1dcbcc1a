package pages

import (
	"math"
	"slices"

	"pedalvale/internal/menus"
	"pedalvale/internal/words"
)

func (p *Pages) settings() content {
	s, c := &p.Preferences.now, &p.Preferences.chosen
	reset := item{sign: menus.Reset, label: p.say("page.reset"), about: p.say("settings.reset_about"), choose: func() {
		p.Preferences.reset()
		p.applyPreferences(p.say("settings.were_reset"))
	}}
	return content{sign: menus.Settings, title: p.say("menu.settings"), items: []item{
		p.switched(item{sign: menus.Text, label: p.say("settings.large_text"), about: p.say("settings.large_text_about")},
			preference[bool]{&s.Display.LargeText, &c.LargeText}),
		p.dialled(item{sign: menus.Units, label: p.say("settings.units"), about: p.say("settings.units_about")},
			preference[string]{&s.Display.Units, &c.Units}, "metric", "imperial"),
		p.switched(item{sign: menus.Figures, label: p.say("settings.hide_figures"), about: p.say("settings.hide_figures_about")},
			preference[bool]{&s.Display.HideFigures, &c.HideFigures}),
		p.switched(item{sign: menus.NextValley, label: p.say("settings.hide_trail"), about: p.say("settings.hide_trail_about")},
			preference[bool]{&s.Display.HideTrail, &c.HideTrail}),
		p.switched(item{sign: menus.Motion, label: p.say("settings.reduced_motion"), about: p.say("settings.reduced_motion_about")},
			preference[bool]{&s.Display.ReducedMotion, &c.ReducedMotion}),
		p.switched(item{sign: menus.Screen, label: p.say("settings.fullscreen"), about: p.say("settings.fullscreen_about")},
			preference[bool]{&s.Display.Fullscreen, &c.Fullscreen}),
		p.dialled(item{sign: menus.Quality, label: p.say("settings.quality"), about: p.say("settings.quality_about")},
			preference[string]{&s.Display.Quality, &c.Quality}, "auto", "low", "medium", "high"),
		p.slid(item{sign: menus.Volume, label: p.say("settings.volume"), about: p.say("settings.volume_about")},
			preference[float64]{&s.Sound.Volume, &c.Volume}),
		p.slid(item{sign: menus.Music, label: p.say("settings.music"), about: p.say("settings.music_about")},
			preference[float64]{&s.Sound.Music, &c.Music}),
		p.slid(item{sign: menus.Rumble, label: p.say("settings.rumble"), about: p.say("settings.rumble_about")},
			preference[float64]{&s.Controls.Rumble, &c.Rumble}),
		p.autoSteerItem(), reset, p.backItem(),
	}}
}

func (p *Pages) autoSteerItem() item {
	return p.switched(item{sign: menus.Steer, label: p.say("settings.auto_steer"), about: p.say("settings.auto_steer_about")},
		preference[bool]{&p.Preferences.now.Controls.AutoSteer, &p.Preferences.chosen.AutoSteer})
}

func (p *Pages) applyPreferences(said string) {
	p.Session.Setup.Settings.Controls.AutoSteer = p.Preferences.now.Controls.AutoSteer
	p.report(said, p.Preferences.apply())
}

func (p *Pages) units() words.Units { return words.UnitsNamed(p.Preferences.now.Display.Units) }

func (p *Pages) switched(line item, of preference[bool]) item {
	return p.toggle(line, *of.now, func(on bool) {
		of.set(on)
		p.applyPreferences("")
	})
}

func (p *Pages) dialled(line item, of preference[string], choices ...string) item {
	line.value = p.Words.Name("choices", *of.now)
	return dial(line, slices.Index(choices, *of.now), len(choices)-1, func(i int) {
		of.set(choices[i])
		p.applyPreferences("")
	})
}

func (p *Pages) slid(line item, of preference[float64]) item {
	const steps = 10
	line = dial(line, int(math.Round(steps**of.now)), steps, func(step int) {
		of.set(float64(step) / steps)
		p.applyPreferences("")
	})
	line.form, line.share, line.value = menus.Slider, *of.now, p.say("units.percent", "n", 100**of.now)
	if *of.now == 0 {
		line.value = p.say("page.off")
	}
	return line
}
