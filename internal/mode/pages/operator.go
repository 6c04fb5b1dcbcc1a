package pages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/base/prefs"
	"pedalvale/internal/base/yamlfile"
	contentfile "pedalvale/internal/content"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play/menus"
)

// OperatorsChoices are what a kiosk's operator has chosen on the screen. Each is empty for what the settings say.
type OperatorsChoices struct {
	Venue  string                `yaml:"venue,omitempty"`
	Hours  []config.OpeningHours `yaml:"hours,omitempty"`
	Notice string                `yaml:"notice,omitempty"`
	// Language is the path of a words file.
	Language string `yaml:"language,omitempty"`
}

// OperatorsFile is where they are kept.
func OperatorsFile(dataDir string) prefs.File[OperatorsChoices] {
	return prefs.File[OperatorsChoices]{Path: filepath.Join(dataDir, "kiosk.yaml"), About: "What the operator chose in the kiosk's menu. Delete this file to put it back."}
}

// Operator is the menu behind a kiosk's code.
type Operator struct {
	*Pages
	File   prefs.File[OperatorsChoices]
	Chosen OperatorsChoices
	// Dir has the folders languages and notices. Restart begins the kiosk afresh, which a new language needs.
	Dir     string
	Restart func()
	// Settings are the settings file's. Code is the one in force, and SetCode is nil if the settings give it.
	Settings config.Kiosk
	Code     config.KioskCode
	SetCode  func(config.KioskCode) error
	// ApplianceLines is nil on any other computer. An appliance has languages of its own.
	ApplianceLines func() []menus.Line
}

// Open shows its first page.
func (o *Operator) Open() { o.stack.Push(o.first) }

// IsOpen reports whether a page is showing.
func (o *Operator) IsOpen() bool { return o.isOpen() }

// Close shuts every page.
func (o *Operator) Close() {
	o.Buttons.stopWaiting()
	o.stack.BackTo(0)
}

// IsBusy reports whether a page waits for a job, or for a new code.
func (o *Operator) IsBusy() bool { return o.listener != nil }

// InForce returns the kiosk's settings, with what was chosen here.
func (o *Operator) InForce() config.Kiosk {
	settings := o.Settings
	settings.Venue = cmp.Or(o.Chosen.Venue, settings.Venue)
	settings.Notice = cmp.Or(o.Chosen.Notice, settings.Notice)
	settings.Code = o.Code
	if len(o.Chosen.Hours) > 0 {
		settings.Hours = o.Chosen.Hours
	}
	return settings
}

func (o *Operator) first() menus.Content {
	s, c := &o.Preferences.now, &o.Preferences.chosen
	lines := []menus.Line{
		{Sign: menus.History, Form: menus.Link, Label: o.say("visitors.title"), Choose: func() { o.stack.Push(o.visitors()) }},
		o.link(menus.Bike, o.say("menu.pages"), o.bikeInBrief(), o.home),
	}
	if o.ApplianceLines != nil {
		lines = append(lines, o.ApplianceLines()...)
	}
	lines = append(lines, o.VenueLines()...)
	lines = append(lines, menus.Line{
		Sign: menus.Warning, Form: menus.Link, Label: o.say("operator.notice"), About: cmp.Or(o.InForce().Notice, o.say("kiosk.notice")),
		Choose: func() { o.stack.Push(o.notices()) },
	})
	if o.ApplianceLines == nil {
		lines = append(lines, o.languageLine())
	}
	lines = append(lines, o.volumeLine(), o.slid(menus.Line{Sign: menus.Music, Label: o.say("settings.music")}, preference[float64]{&s.Sound.Music, &c.Music}), o.backLine())
	return menus.Content{Sign: menus.Settings, Title: o.say("operator.title"), Note: o.say("operator.about"), Lines: lines}
}

// VenueLines set the venue's name, the opening hours and the operator's code.
func (o *Operator) VenueLines() []menus.Line {
	name := func(text string) {
		o.Chosen.Venue = text
		o.stack.Back()
		o.remember()
	}
	venue := o.InForce().Venue
	return []menus.Line{
		{Sign: menus.Town, Form: menus.Link, Label: o.say("operator.venue"), Value: venue, About: o.say("operator.venue_about"), Choose: func() {
			o.stack.Push(o.typing(o.say("operator.venue"), venue, config.LongestVenue, name))
		}},
		o.link(menus.Calendar, o.say("hours.title"), o.hoursInBrief(), o.hours),
		o.codeLine(),
	}
}

func (o *Operator) remember() { o.report("", o.File.Write(o.Chosen)) }

func (o *Operator) languageLine() menus.Line {
	language := o.say("operator.as_set")
	if o.Chosen.Language != "" {
		language = stemOf(o.Chosen.Language)
	}
	return menus.Line{Sign: menus.Text, Form: menus.Link, Label: o.say("operator.language"), Value: language, Choose: func() { o.stack.Push(o.languages()) }}
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (o *Operator) notices() menus.Page {
	choose := func(text string) {
		o.Chosen.Notice = text
		o.stack.BackTo(1)
		o.remember()
	}
	lines := []menus.Line{
		{Sign: menus.Reset, Label: o.say("operator.as_set"), Choose: func() { choose("") }},
		{Sign: menus.Text, Form: menus.Link, Label: o.say("operator.type"), Choose: func() {
			o.stack.Push(o.typing(o.say("operator.notice"), o.Chosen.Notice, config.LongestNotice, choose))
		}},
	}
	for _, path := range filesIn(filepath.Join(o.Dir, "notices"), ".txt") {
		text, err := noticeIn(path)
		line := menus.Line{Key: path, Label: stemOf(path), About: text, Choose: func() { choose(text) }}
		if err != nil {
			line = barred(line, err.Error())
		}
		lines = append(lines, line)
	}
	return o.listing(o.say("operator.notice"), "notices", lines)
}

func noticeIn(path string) (text string, err error) {
	data, err := yamlfile.ReadFile(path)
	if err == nil {
		text, err = yamlfile.Text(path, data)
	}
	text = strings.Join(strings.Fields(text), " ")
	if err == nil && text == "" {
		return "", yamlfile.Pos{File: path}.Errorf("is empty")
	}
	if len([]rune(text)) > config.LongestNotice {
		return "", yamlfile.Pos{File: path}.Errorf("is longer than the limit of %d characters", config.LongestNotice)
	}
	return text, err
}

func (o *Operator) languages() menus.Page {
	choose := func(path string) {
		chosen := o.Chosen
		chosen.Language = path
		_, err := contentfile.Parse(path, nil, words.Parse)
		if err == nil {
			err = o.File.Write(chosen)
		}
		o.closeOr(err)
		if err == nil {
			o.Restart()
		}
	}
	lines := []menus.Line{{Sign: menus.Reset, Label: o.say("operator.as_set"), Choose: func() { choose("") }}}
	for _, path := range filesIn(filepath.Join(o.Dir, "languages"), ".yaml", ".yml") {
		lines = append(lines, menus.Line{Key: path, Label: stemOf(path), Choose: func() { choose(path) }})
	}
	return o.listing(o.say("operator.language"), "languages", lines)
}

func (o *Operator) listing(title, folder string, lines []menus.Line) menus.Page {
	note := o.say("operator.folder", "folder", filepath.Join(o.Dir, folder))
	if o.Appliance != nil {
		note = o.say("operator.folder_on_drive", "folder", folder)
	}
	return func() menus.Content {
		return menus.Content{Sign: menus.Text, Title: title, Note: note, Lines: append(slices.Clip(lines), o.backLine())}
	}
}
