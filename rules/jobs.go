package rules

import (
	"cmp"
	"regexp"
	"slices"

	"pedalvale/internal/base/yamlfile"
)

// Job is one that a rule file declares. Its symbol is job_ID, and is read-only. The
// symbols of a file's jobs follow the vocabulary's, in order.
type Job struct {
	ID    string `yaml:"id,required" help:"Small letters, digits and _. Rules read it as the symbol job_ID."`
	Title string `yaml:"title" help:"What one who does it is called. The default is the id."`
	Tool  string `yaml:"tool" help:"What they hold at work."`
	Hands int    `yaml:"hands" min:"1" max:"1000" help:"How many are given the job. The default is 1."`
}

// Jobs returns those that the file declares, with their defaults filled in.
func (s *Set[T]) Jobs() []Job { return slices.Clone(s.jobs) }

type jobText struct {
	Job
	node *yamlfile.Node
}

var jobName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

func readJobs(nodes []*yamlfile.Node, found *faults) (jobs []jobText) {
	for _, n := range nodes {
		if n == nil || found.full() {
			continue
		}
		job := Job{Hands: 1}
		found.adopt(n.Decode(&job))
		if jobName.MatchString(job.ID) {
			jobs = append(jobs, jobText{job, n})
		} else if id := n.Get("id"); id != nil && id.Kind == yamlfile.Scalar {
			found.add(id.Pos, "%.40q must be small letters, digits and _, as in night_watch", job.ID)
		}
	}
	return jobs
}

func (c *compiler[T]) declareJobs(jobs []jobText) {
	tools := c.set.vocabulary.Tools
	for i, job := range jobs {
		if i == maxJobs || len(tools) == 0 {
			c.found.add(job.node.Pos, "more than the limit of %d jobs", i)
			return
		}
		if err := c.scope.declare(&meaning{name: "job_" + job.ID, kind: symbolKind, readOnly: true, job: true}); err != nil {
			c.found.add(job.node.At("id"), "%v", err)
		}
		tool := indexFold(tools, cmp.Or(job.Tool, tools[0]))
		if tool < 0 {
			c.found.add(job.node.At("tool"), "there is no tool %.40q%s", job.Tool, yamlfile.Suggest(job.Tool, tools))
			continue
		}
		job.Title, job.Tool = cmp.Or(job.Title, job.ID), tools[tool]
		c.set.jobs = append(c.set.jobs, job.Job)
	}
}
