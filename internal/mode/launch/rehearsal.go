package launch

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// Rehearsal is what `pedalvale study rehearse` asks for.
type Rehearsal struct {
	Study        *design.Study
	Participants int
	// Out is the folder of its export. Workers is how many ride at once.
	Out     string
	Workers int
	Land    LandChooser
}

// rehearsalRun is one on its way.
type rehearsalRun struct {
	*Launcher
	Rehearsal
	// villages are each condition's starting one, and its digest.
	villages map[string]*store.Village
	digests  map[string]string

	mu sync.Mutex
	// reached has each participant's last visit, and ended is the latest moment on anyone's calendar.
	reached map[string]int
	ended   time.Time
	show    func(share float64)
}

// Rehearse has made-up participants go through a whole study on a simulated calendar, and exports what comes of it.
// It has a data folder of its own, which it then removes.
func (l *Launcher) Rehearse(ctx context.Context, asked Rehearsal) error {
	dir, err := os.MkdirTemp("", "pedalvale-rehearsal")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	data, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer data.Close()
	roster := study.Roster{Study: asked.Study, Data: data, Dir: dir, Build: l.Build}
	if err := roster.CheckRehearsalFolder(asked.Out); err != nil {
		return err
	}
	run := &rehearsalRun{Launcher: l, Rehearsal: asked, reached: map[string]int{}}
	if err := run.makeVillages(); err != nil {
		return err
	}
	show, wipe := l.Progress("Rehearsing")
	defer wipe()
	run.show = show
	if err := run.liveThrough(ctx, roster); err != nil {
		return err
	}
	roster.Now = func() time.Time { return run.ended }
	return roster.ExportRehearsal(asked.Out)
}

func (r *rehearsalRun) makeVillages() (err error) {
	r.villages = map[string]*store.Village{}
	r.digests = map[string]string{}
	for i := range r.Study.Conditions {
		c := &r.Study.Conditions[i]
		r.villages[c.Name], r.digests[c.Name], err = StartingVillage(c, play.Setup{Settings: c.InForce, Content: c.Content}, r.Land, r.Notice)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *rehearsalRun) liveThrough(ctx context.Context, roster study.Roster) error {
	const morning = 10 * time.Hour
	start := store.Monday(time.Now()).Add(morning)
	var everyone []*study.MadeUp
	for n := range r.Participants {
		who, err := roster.MakeUp(n+1, start)
		if err != nil {
			return err
		}
		everyone = append(everyone, who)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, r.Workers))
	for _, who := range everyone {
		group.Go(func() error {
			defer r.advance(who, roster.VisitsEach())
			return who.Live(func(a *study.Attendance, visit int, cutAt time.Duration) error {
				r.advance(who, visit-1)
				return cmp.Or(r.ride(ctx, who, a, visit, cutAt), ctx.Err())
			})
		})
	}
	return group.Wait()
}

func (r *rehearsalRun) advance(who *study.MadeUp, visits int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.reached[who.Code] = visits
	if who.End().After(r.ended) {
		r.ended = who.End()
	}
	done := 0
	for _, n := range r.reached {
		done += n
	}
	r.show(float64(done) / float64(r.Participants*r.Study.VisitsEach()))
}

func (r *rehearsalRun) ride(ctx context.Context, who *study.MadeUp, a *study.Attendance, number int, cutAt time.Duration) error {
	v, err := who.Visit(a, number, r.Build)
	if err != nil {
		return err
	}
	s, err := r.options(play.Setup{Settings: v.Condition.InForce, Content: v.Condition.Content})
	if err != nil {
		return err
	}
	v.StartsFrom(r.digests[v.Condition.Name])
	s.Data = who.Data
	s.Rider = a.Rider
	s.Founding = r.villages[v.Condition.Name]
	s.Bike = newMadeUpBody(who.Pace, who.Code+filepath.Base(v.Replay))
	s.Unwatched = true
	s.For = cutAt
	s.Now = who.Now
	v.Prepare(s)
	s.Record = r.recorder(ctx, s, v.Replay, func(file io.WriteCloser) io.WriteCloser { return file })
	_, err = session.Run(ctx, *s)
	return err
}
