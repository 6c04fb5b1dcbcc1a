package console

import (
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
)

// Access says where a console listens, and who may use it.
type Access struct {
	// Address is host:port.
	Address string
	// Token is needed by every request, but for a few that come from this computer.
	// If it is empty, the console uses the data folder's own.
	Token string
	// Hosts are further names that the console may be reached by.
	Hosts []string
}

const shortestToken = 16

// Check refuses an address that is not one, a weak token, and an address that others could reach with no token chosen for it.
func (a Access) Check() error {
	switch host, _, err := net.SplitHostPort(a.Address); {
	case err != nil:
		return fmt.Errorf("the console's address %.60q is not like 127.0.0.1:7878", a.Address)
	case a.Token == "" && !isLoopback(host):
		return fmt.Errorf("others could reach the console at %s, so it needs a token: make up %d or more letters and digits, and put them in PEDALVALE_CONSOLE_TOKEN or in the file that console.token_file names",
			a.Address, shortestToken)
	case a.Token != "" && !isFit(a.Token):
		return fmt.Errorf("the console's token needs at least %d letters and digits, and no spaces", shortestToken)
	}
	return nil
}

// cookieName differs between consoles, since a browser shares its cookies among the ports of one computer.
func (a Access) cookieName() string {
	_, port, _ := net.SplitHostPort(a.Address) // it has been checked
	return "pedalvale_console_" + port
}

func hostOf(address string) string {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return strings.Trim(address, "[]")
	}
	return host
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// knows reports whether a Host header names this computer. A page elsewhere
// can point its own name here, but then sends that name; it cannot send an address.
func (a Access) knows(header string) bool {
	host := hostOf(header)
	names := slices.Clone(a.Hosts)
	if own, err := os.Hostname(); err == nil {
		names = append(names, own, own+".local")
	}
	_, notAddress := netip.ParseAddr(host)
	return isLoopback(host) || notAddress == nil || slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, host) })
}

func (a Access) isToken(given string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(a.Token)) == 1
}

func (a Access) admits(r *http.Request) bool {
	cookie, err := r.Cookie(a.cookieName())
	return needsNoToken(r) || isForParticipants(r) || a.isToken(bearerOf(r)) || err == nil && a.isToken(cookie.Value)
}

func bearerOf(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// participantsRoutes are all that a participant's page needs. Those with data ask for a link's secret themselves.
var participantsRoutes = []string{"/answer/", "/answer/answer.css", "/answer/answer.js", "/answer/items.js", "/answer/outbox.js", "/answer/api/paper", "/answer/api/answers", "/dom.js", "/icon.svg"}

func isForParticipants(r *http.Request) bool { return slices.Contains(participantsRoutes, r.URL.Path) }

// needsNoToken is for what anyone at this computer may do: drop the load, and watch over the program's health.
func needsNoToken(r *http.Request) bool {
	isFromHere := isLoopback(hostOf(r.RemoteAddr)) && isLoopback(hostOf(r.Host))
	return isFromHere && slices.Contains([]string{"/api/stop", "/healthz", "/metrics"}, r.URL.Path)
}

// guard stands before every route.
func (a Access) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		largestBody := int64(4 << 10)
		if isForParticipants(r) {
			largestBody = 16 << 10 // which holds the longest answer in any script
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		// A link from elsewhere may open the page. Nothing else from there may even hold a stream.
		site := r.Header.Get("Sec-Fetch-Site")
		isPage := slices.Contains([]string{"/", "/study.html", participantsPath}, r.URL.Path)
		foreign := origins.Check(r) != nil || !isPage && (site == "cross-site" || site == "same-site")
		switch {
		case !a.knows(r.Host):
			refuse(w, http.StatusForbidden, "this console does not go by that name; add it to console.hosts")
		case foreign:
			refuse(w, http.StatusForbidden, "the console takes no requests from another site's page")
		case r.URL.Path == "/" && a.isToken(r.URL.Query().Get("token")):
			http.SetCookie(w, &http.Cookie{Name: a.cookieName(), Value: a.Token, HttpOnly: true, SameSite: http.SameSiteLaxMode})
			http.Redirect(w, r, "/", http.StatusSeeOther) // which takes the token out of the address bar
		case !a.admits(r):
			header.Set("WWW-Authenticate", "Bearer")
			refuse(w, http.StatusUnauthorized, "open the address that the game printed, which ends in /?token=TOKEN, or send the header Authorization: Bearer TOKEN")
		case r.ContentLength > largestBody:
			refuse(w, http.StatusRequestEntityTooLarge, "the limit on a body is %d bytes", largestBody)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, largestBody)
			next.ServeHTTP(w, r)
		}
	})
}
