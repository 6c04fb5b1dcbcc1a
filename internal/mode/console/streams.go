package console

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"
)

// Limits on streams. A client that falls this many lines behind, or takes no bytes for this long, is dropped.
const (
	mostStreams   = 16
	mostBehind    = 1024
	longestStall  = 10 * time.Second
	streamContent = "application/x-ndjson"
)

// streams are the clients that are listening.
type streams struct {
	mu      sync.Mutex
	clients map[chan []byte]bool
}

// send never waits.
func (s *streams) send(value any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.clients) == 0 {
		return
	}
	line, _ := json.Marshal(value) // plain, finite values cannot fail
	line = append(line, '\n')
	for client := range s.clients {
		select {
		case client <- line:
		default:
			delete(s.clients, client)
			close(client)
		}
	}
}

func (s *streams) join() (client chan []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.clients == nil {
		s.clients = map[chan []byte]bool{}
	}
	if len(s.clients) < mostStreams {
		client = make(chan []byte, mostBehind)
		s.clients[client] = true
	}
	return client
}

func (s *streams) leave(client chan []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.clients, client)
}

func (s *streams) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	client := s.join()
	if client == nil {
		refuse(w, http.StatusServiceUnavailable, "there are %d streams already; close one", mostStreams)
		return
	}
	defer s.leave(client)
	w.Header().Set("Content-Type", streamContent)
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{}) // the request has been read, and a stream has no end
	for control.Flush() == nil {
		select {
		case <-r.Context().Done():
			return
		case line, open := <-client:
			_ = control.SetWriteDeadline(time.Now().Add(longestStall))
			if _, err := w.Write(line); err != nil || !open {
				return
			}
		}
	}
}
