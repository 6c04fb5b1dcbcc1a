package main

import (
	"fmt"
	"path/filepath"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/records/report"
)

type studyExportCommand struct {
	studyArgument
	Out string `required:"" placeholder:"DIR" help:"A new or empty folder, or an earlier export of this study."`
	unblindFlag
	JSON bool `help:"Print what was done as JSON."`
}

type studyExport struct {
	Participants int    `json:"participants"`
	Report       string `json:"report"`
}

func (e studyExport) String() string { return "Exported. Open " + e.Report }

func (c *studyExportCommand) Run(g *globals) error {
	return c.withRoster(g, func(r study.Roster) error {
		everyone, err := r.Everyone()
		if err != nil {
			return err
		} else if len(everyone) == 0 {
			return fmt.Errorf("no one has taken part in %s yet; check --data", r.Name)
		}
		page := filepath.Join(c.Out, "report.html")
		if err := report.StudyExport.Claim(page); err != nil {
			return err
		}
		if err := c.allow(r, everyone); err != nil {
			return err
		}
		dieAtSignals() // each file is replaced whole or not at all
		show, wipe := showProgress("Exporting")
		err = r.Export(c.Out, show)
		wipe()
		if err != nil {
			return err
		}
		return printResult(c.JSON, studyExport{len(everyone), page})
	})
}

type studyWithdrawCommand struct {
	studyArgument
	Participant string `required:"" placeholder:"CODE" help:"Who withdraws."`
	Yes         bool   `help:"Do it. It cannot be undone."`
	JSON        bool   `help:"Print what was done as JSON."`
}

type withdrawal struct {
	Participant string `json:"participant"`
	// Untouched are the files and folders that may still hold their data.
	Untouched []string `json:"untouched"`
}

func (w withdrawal) String() string {
	return w.Participant + " is withdrawn. Copies that were made by hand are yours to remove."
}

func (c *studyWithdrawCommand) Run(g *globals) error {
	if !c.Yes {
		return usage.Error(fmt.Sprintf("this would remove all data of %.40q for good; add --yes to do it", c.Participant))
	}
	return c.withRoster(g, func(r study.Roster) error {
		untouched, err := r.Withdraw(c.Participant)
		for _, path := range untouched {
			notice("%s was left as it is, or has moved, and may still hold data of %s", path, c.Participant)
		}
		if partner := r.PartnerOf(c.Participant); partner != "" {
			notice("if %s rides on another computer, withdraw %s there too: it may hold recordings of them both", partner, c.Participant)
		}
		if err != nil {
			return err
		}
		return printResult(c.JSON, withdrawal{c.Participant, append([]string{}, untouched...)})
	})
}
