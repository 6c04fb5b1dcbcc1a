package content

import (
	"os"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/testkit/programtest"
)

func TestSavedRulesKeepTheirParametersAndMayNotChangeTheirJobs(t *testing.T) {
	const text = "jobs: [{id: watch}]\nparams: {a: 1}\nrules: [{if: job_watch and a == 2, then: wave}, include: builtin]"
	path := programtest.WriteFile(t, "r.yaml", text)
	c, err := Load(config.Files{Rules: path})
	if err == nil {
		c, err = c.WithParams(map[string]float64{"a": 2})
	}
	if err != nil || c.Catalogue.JobIndex("watch") < 0 {
		t.Fatalf("the job is not in the catalogue: %v", err)
	}
	watch := c.WatchRules()
	save := func(from, to string) error {
		if err := os.WriteFile(path, []byte(strings.Replace(text, from, to, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _, _ = watch.Look() // a change counts at the second look
		var changed bool
		c, changed, err = watch.Look()
		if !changed {
			t.Fatal("the save was missed")
		}
		return err
	}
	if err := save("a: 1", "a: 0"); err != nil || len(c.Warnings()) > 0 {
		t.Fatalf("the file's value won, and the first rule is dead: %v", err)
	}
	if err := save("id: watch", "id: watch, hands: 2"); err == nil || !strings.Contains(err.Error(), "cannot change during a ride") {
		t.Errorf("other jobs gave %v", err)
	}
}
