package console

import (
	"net/http"
	"time"

	"pedalvale/internal/base/system"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// longestQuiet is longer than a valley takes to load on a small computer.
const longestQuiet = 20 * time.Second

// health fails only for what needs a person. A bike that is asleep does not.
func (c *Console) health(w http.ResponseWriter, _ *http.Request) {
	now := c.now()
	state := struct {
		OK       bool   `json:"ok"`
		Problem  string `json:"problem,omitempty"`
		BikeLive bool   `json:"bike_live"`
	}{BikeLive: now.status.BikeLive}
	if time.Since(now.at) > longestQuiet {
		state.Problem = "the game has stalled"
	} else if fault := c.options.Alerts.Fault(); fault != nil {
		state.Problem = fault.Error()
	}
	state.OK = state.Problem == ""
	if state.OK {
		reply(w, http.StatusOK, state)
	} else {
		reply(w, http.StatusServiceUnavailable, state)
	}
}

// metrics hold nothing of any one rider.
type metrics struct {
	registry        *prometheus.Registry
	frames          prometheus.Histogram
	rides, dropouts prometheus.Counter
	metres          prometheus.Counter
}

func newMetrics(c *Console) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("pedalvale_", m.registry))
	m.frames = add.NewHistogram(prometheus.HistogramOpts{
		Name: "frame_seconds", Help: "The time to draw a frame.", Buckets: []float64{0.004, 0.008, 0.017, 0.025, 0.034, 0.05, 0.1, 0.25},
	})
	m.rides = add.NewCounter(prometheus.CounterOpts{Name: "rides_total", Help: "Rides begun."})
	m.metres = add.NewCounter(prometheus.CounterOpts{Name: "distance_meters_total", Help: "Distance ridden."})
	m.dropouts = add.NewCounter(prometheus.CounterOpts{Name: "bike_dropouts_total", Help: "Times that the bike fell silent."})
	flag := func(name, help string, holds func() bool) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return map[bool]float64{true: 1}[holds()] })
	}
	flag("bike_up", "1 while the bike answers.", func() bool { return c.now().status.BikeLive })
	flag("pad_up", "1 while there is a pad.", func() bool { return c.now().status.Pad != "" })
	flag("riding", "1 during a ride.", func() bool { return c.now().status.Riding })
	flag("stopped", "1 while the console's stop holds the load off.", c.stopped.Load)
	flag("fault", "1 while something needs a person; /healthz says what.", func() bool { return c.options.Alerts.Fault() != nil })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "tick_age_seconds", Help: "The time since the game last stepped."},
		func() float64 { return time.Since(c.now().at).Seconds() })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "disk_free_bytes", Help: "Room on the data folder's disk."}, func() float64 {
		free, _ := system.FreeSpace(c.options.DataDir)
		return float64(free)
	})
	return m
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}

func (m *metrics) count(before, now status) {
	if now.Riding && (!before.Riding || now.Tick == 1) {
		m.rides.Inc()
	}
	if now.Riding && before.Riding && now.Tick > 1 {
		m.metres.Add(max(0, now.Distance-before.Distance))
	}
	if before.BikeLive && !now.BikeLive {
		m.dropouts.Inc()
	}
}

// Drawn counts a frame. Any goroutine may call it.
func (c *Console) Drawn(took time.Duration) { c.metrics.frames.Observe(took.Seconds()) }
