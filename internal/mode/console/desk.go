package console

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"

	"pedalvale/internal/base/qr"
	"pedalvale/internal/content/words"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/form"
	"pedalvale/internal/session"
)

// Desk serves a study's list of participants to the experimenter, and its questionnaires to the participants. It needs no ride.
type Desk struct {
	roster study.Roster
	// words are those of the participant's page.
	words  *words.Book
	alerts *session.Alerts

	// changing makes one change at a time, since each reads before it writes.
	changing sync.Mutex
}

// NewDesk takes the roster of a study that has been prepared.
func NewDesk(roster study.Roster, alerts *session.Alerts) *Desk {
	return &Desk{roster: roster, words: cmp.Or(roster.Conditions[0].Content.Words, words.BuiltIn()), alerts: alerts}
}

// Serve is [Console.Serve] for a desk alone.
func (d *Desk) Serve(a Access) (url string, stop func(), err error) {
	routes := http.NewServeMux()
	routes.Handle("GET /{file}", http.FileServerFS(pageFiles))
	routes.Handle("GET /{$}", http.RedirectHandler("/study.html", http.StatusSeeOther))
	d.addRoutes(routes)
	return serve(a, routes, d.roster.Dir, d.alerts)
}

// participantsPath begins all that a participant's page asks for. Those routes take a link's secret, and not the console's token.
const participantsPath = "/answer/"

func (d *Desk) addRoutes(routes *http.ServeMux) {
	routes.HandleFunc("GET /api/study", d.overview)
	routes.HandleFunc("POST /api/study/enrol", changing(d, d.enrol))
	routes.HandleFunc("POST /api/study/mark", changing(d, d.mark))
	routes.HandleFunc("POST /api/study/undo", changing(d, d.undo))
	routes.HandleFunc("POST /api/study/link", changing(d, d.link))
	routes.Handle("GET "+participantsPath+"{$}", http.FileServerFS(pageFiles))
	routes.Handle("GET "+participantsPath+"{file}", http.FileServerFS(pageFiles))
	routes.HandleFunc("GET "+participantsPath+"api/paper", d.paper)
	routes.HandleFunc("POST "+participantsPath+"api/answers", d.takeAnswers)
}

func (d *Desk) overview(w http.ResponseWriter, _ *http.Request) {
	overview, err := d.roster.Overview()
	if err != nil {
		refuse(w, http.StatusInternalServerError, "%v", err)
		return
	}
	reply(w, http.StatusOK, overview)
}

// changing reads a body, makes a change, and replies with what came of it.
func changing[T any](d *Desk, change func(T, *http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := bodyOf[T](r)
		if err != nil {
			refuse(w, http.StatusBadRequest, "%v", err)
			return
		}
		d.changing.Lock()
		result, err := change(body, r)
		d.changing.Unlock()
		if err != nil {
			refuse(w, http.StatusConflict, "%v", err)
			return
		}
		reply(w, http.StatusOK, result)
	}
}

// done says in words what a change did.
type done struct {
	Done string `json:"done"`
}

func (d *Desk) enrol(body struct {
	Participant string
	Strata      map[string]string
	Start       study.Day
}, _ *http.Request,
) (any, error) {
	a, err := d.roster.Enrol(study.Newcomer{Code: strings.TrimSpace(body.Participant), Strata: body.Strata, Start: body.Start})
	if err != nil {
		return nil, err
	}
	return done{d.roster.EnrolmentOf(a).String()}, nil
}

func (d *Desk) mark(body struct {
	Participant, As, Reason string
	Visit                   int
}, _ *http.Request,
) (any, error) {
	said, err := d.roster.Mark(body.Participant, body.As, body.Visit, strings.TrimSpace(body.Reason))
	return done{said}, err
}

func (d *Desk) undo(body struct{ Participant string }, _ *http.Request) (any, error) {
	said, err := d.roster.Unmark(body.Participant)
	return done{said}, err
}

// link goes by the address that the experimenter used, which is one that works. The secret is its fragment, which no log or other site gets.
func (d *Desk) link(body struct {
	Participant string
	study.Occasion
}, r *http.Request,
) (any, error) {
	secret, err := d.roster.Link(body.Participant, body.Occasion)
	if err != nil {
		return nil, err
	}
	url := "http://" + r.Host + participantsPath + "#" + secret
	squares, err := qr.Squares(url)
	if err != nil {
		return nil, err
	}
	return struct {
		URL string `json:"url"`
		// Code has the rows of its QR code, and Local means that only this computer can follow it.
		Code  [][]bool `json:"qr_code"`
		Local bool     `json:"local"`
	}{url, squares, isLoopback(hostOf(r.Host))}, nil
}

func (d *Desk) pageWords() map[string]string {
	w := d.words
	return map[string]string{
		"language": w.Language(), "next": w.Say("study.page_next"), "finish": w.Say("study.page_finish"), "unanswered": w.Say("study.page_unanswered"),
		"line": w.Say("study.page_line"), "clear": w.Say("study.page_clear"), "saved": w.Say("study.page_saved"), "saving": w.Say("study.page_saving"),
		"offline": w.Say("study.page_offline"), "done": w.Say("study.page_done"),
	}
}

func (d *Desk) paper(w http.ResponseWriter, r *http.Request) {
	d.changing.Lock()
	paper, err := d.roster.PaperFor(bearerOf(r))
	d.changing.Unlock()
	if err != nil {
		d.refuseParticipant(w, err)
		return
	}
	reply(w, http.StatusOK, struct {
		study.Paper
		Words   map[string]string `json:"words"`
		Longest int               `json:"longest_text"`
	}{paper, d.pageWords(), form.LongestAnswer})
}

func (d *Desk) takeAnswers(w http.ResponseWriter, r *http.Request) {
	sent, err := bodyOf[study.Answers](r)
	if err != nil {
		refuse(w, http.StatusBadRequest, "%v", err)
		return
	}
	d.changing.Lock()
	err = d.roster.TakeAnswers(bearerOf(r), sent)
	d.changing.Unlock()
	if err != nil {
		d.refuseParticipant(w, err)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

// refuseParticipant tells them nothing of the computer. A page tries again after a 503, and only then.
func (d *Desk) refuseParticipant(w http.ResponseWriter, err error) {
	switch {
	case errors.Is(err, study.ErrNoSuchLink):
		refuse(w, http.StatusNotFound, "%s", d.words.Say("study.page_no_link"))
	case errors.Is(err, study.ErrUnfit):
		refuse(w, http.StatusBadRequest, "%v", err)
	default:
		d.alerts.Notice("a participant's page is waiting, because of this: %v", err)
		refuse(w, http.StatusServiceUnavailable, "the answers cannot be stored just now")
	}
}

func bodyOf[T any](r *http.Request) (body T, err error) {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); !errors.Is(err, io.EOF) {
		return body, err
	}
	return body, nil
}
