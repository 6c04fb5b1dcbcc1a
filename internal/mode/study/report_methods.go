package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/records/report"
)

// methodSections say how the visits were run. Those with nothing to say are left out.
func (f *findings) methodSections() []report.Section {
	sections := []report.Section{
		{
			Heading: "Amendments", Tables: withRows(f.amendmentTable()),
			Text: "What changed between visits, in order. A file is given by the start of its SHA-256. The same rows are in amendments.csv.",
		},
		{
			Heading: "Limits", Tables: withRows(f.limitTable()),
			Text: "Limits from the computer, the command line or the participant's own figures, and loads that a ceiling cut. A limit of 0 is none.",
		},
		{
			Heading: "Settings", Tables: withRows(f.settingTable()),
			Text: "Those that were not the defaults, wherever they came from. All are in settings.csv.",
		},
		{Heading: "Questions", Tables: withRows(f.questionTable()), Text: "As they were asked."},
		{Heading: "Items", Tables: withRows(f.itemTable()), Text: "The questionnaires as they were asked. A score needs more than half of its items."},
		{Heading: "Game logic", Tables: withRows(f.logicTable()), Text: "Visits with the same game logic were played by the same rules of the game itself."},
	}
	return slices.DeleteFunc(sections, func(s report.Section) bool { return len(s.Tables) == 0 })
}

func (f *findings) amendmentTable() report.Table {
	t := report.Table{{"From", "Reason", "What", "Was", "Became", "Applies to"}}
	for _, a := range f.history.amendments {
		from := fmt.Sprintf("%v, %s", a.from, a.from.Anchor.Format(time.DateOnly))
		reason := cmp.Or(a.reason, "Not declared")
		for _, c := range a.changes {
			t = append(t, []string{from, reason, c.Term, c.Was, c.Now, c.scope()})
			from = ""
			reason = ""
		}
	}
	return t
}

func (c scopedChange) scope() string {
	if c.personal {
		return "this participant"
	}
	return cmp.Or(strings.Join(c.conditions, ", "), "the whole study")
}

func (f *findings) limitTable() report.Table {
	var limits []change
	visits := map[change][]string{}
	for _, p := range f.parts {
		for _, limit := range p.limits {
			if visits[limit] == nil {
				limits = append(limits, limit)
			}
			if !slices.Contains(visits[limit], p.String()) {
				visits[limit] = append(visits[limit], p.String())
			}
		}
	}
	t := report.Table{{"Limit", "By the study file", "In force", "Visits"}}
	for _, limit := range limits {
		t = append(t, []string{limit.Term, limit.Was, limit.Now, strings.Join(visits[limit], "; ")})
	}
	return t
}

func (f *findings) settingTable() report.Table {
	usual := joined(usualSettings(), terms{"files.words": "", "files.sounds": "", "sound.music_folder": ""})
	t := report.Table{{"Condition", "Settings"}}
	for _, c := range f.Conditions {
		versions := f.history.versions[c.Name]
		for i, version := range versions {
			var settings []string
			for _, name := range sortedKeys(version) {
				if value, isSetting := usual[name]; isSetting && value != version[name] {
					settings = append(settings, name+": "+version[name])
				}
			}
			if len(settings) > 0 {
				t = append(t, []string{armName(c.Name, fmt.Sprint(i+1), len(versions)), strings.Join(settings, ", ")})
			}
		}
	}
	return t
}

func (f *findings) questionTable() report.Table {
	t := report.Table{{"Prompt", "Question", "Answers"}}
	for _, asked := range f.codebook.all() {
		if asked.Text == "" {
			const advice = "Not stored. To recover it, put a copy of the study file as it was then beside the present one, and export again."
			t = append(t, []string{asked.key(), advice, "Those given: " + cmp.Or(asked.offer(), "none")})
			continue
		}
		t = append(t, []string{asked.key(), asked.Text, asked.offer()})
	}
	return t
}

func (f *findings) itemTable() report.Table {
	t := report.Table{{"Questionnaire", "Item", "Question", "Answers", "Counts in"}}
	for _, asked := range f.forms {
		for _, item := range asked.Items {
			offer := wording{IsScale: item.Line != nil, Options: item.Labelled()}.offer()
			countsIn := asked.SubscalesOf(item)
			if item.Reversed {
				countsIn = strings.TrimSpace(countsIn + " (reversed)")
			}
			t = append(t, []string{asked.key(), item.Name, item.Text, cmp.Or(offer, "Free text"), countsIn})
		}
	}
	return t
}
