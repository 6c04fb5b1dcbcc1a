//go:build cgo && unix

package lsl

/*
#cgo linux LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

// The functions of liblsl's C interface that are used. Its handles are pointers.
static void *(*create_streaminfo)(const char *, const char *, int32_t, double, int, const char *);
static void (*destroy_streaminfo)(void *);
static void *(*get_desc)(void *);
static void *(*append_child)(void *, const char *);
static void *(*append_child_value)(void *, const char *, const char *);
static void *(*create_outlet)(void *, int32_t, int32_t);
static void (*destroy_outlet)(void *);
static int32_t (*push_sample_dt)(void *, const double *, double);
static int32_t (*push_sample_strt)(void *, const char **, double);
static int32_t (*have_consumers)(void *);
static double (*local_clock)(void);

#define FIND(name) (name = dlsym(library, "lsl_" #name))

// load returns what went wrong, or NULL.
static const char *load(const char *path) {
	void *library = dlopen(path, RTLD_NOW);
	int isWhole = library && FIND(create_streaminfo) && FIND(destroy_streaminfo) && FIND(get_desc) && FIND(append_child) &&
		FIND(append_child_value) && FIND(create_outlet) && FIND(destroy_outlet) && FIND(push_sample_dt) &&
		FIND(push_sample_strt) && FIND(have_consumers) && FIND(local_clock);
	return isWhole ? NULL : dlerror();
}

static void *describe(const char *name, const char *type, int channels, int isText, const char *source) {
	enum { irregularRate = 0, doubles = 2, strings = 3 };
	return create_streaminfo(name, type, channels, irregularRate, isText ? strings : doubles, source);
}

static void *addChannelList(void *info) { return append_child(get_desc(info), "channels"); }

static void addChannel(void *list, const char *label, const char *unit) {
	void *channel = append_child(list, "channel");
	append_child_value(channel, "label", label);
	append_child_value(channel, "unit", unit);
}

static void *publish(void *info) {
	// For a stream with no fixed rate, liblsl counts its buffer in hundreds of samples.
	enum { anyChunk = 0, bufferedHundreds = 360 };
	void *outlet = create_outlet(info, anyChunk, bufferedHundreds);
	destroy_streaminfo(info);
	return outlet;
}

static double now(void) { return local_clock(); }
static void push(void *outlet, const double *values, double stamp) { push_sample_dt(outlet, values, stamp); }
static void pushText(void *outlet, const char *text, double stamp) { push_sample_strt(outlet, &text, stamp); }
static int hasReaders(void *outlet) { return have_consumers(outlet); }
static void withdraw(void *outlet) { destroy_outlet(outlet); }
*/
import "C"

import (
	"fmt"
	"time"
	"unsafe"
)

// Outlet is a stream that is being published. A push never waits for a reader.
type Outlet struct {
	handle unsafe.Pointer
	// origin is a moment at which liblsl's clock read stamp. Both clocks are monotonic.
	origin time.Time
	stamp  float64
}

// Publish loads liblsl from a path, and announces a stream as liblsl's own settings say. It is not safe for concurrent use.
func Publish(library string, s Stream) (*Outlet, error) {
	var texts cStrings
	defer texts.free()
	if fault := C.load(texts.of(library)); fault != nil {
		return nil, fmt.Errorf("liblsl cannot be loaded: %s; install it, and give its path in PEDALVALE_LIBLSL", C.GoString(fault))
	}
	var isText C.int
	if s.IsText {
		isText = 1
	}
	info := C.describe(texts.of(s.Name), texts.of(s.Type), C.int(len(s.Channels)), isText, texts.of(s.Source))
	if info == nil {
		return nil, fmt.Errorf("liblsl refuses the stream %q", s.Name)
	}
	list := C.addChannelList(info)
	for _, c := range s.Channels {
		C.addChannel(list, texts.of(c.Label), texts.of(c.Unit))
	}
	o := &Outlet{handle: C.publish(info)}
	if o.handle == nil {
		return nil, fmt.Errorf("liblsl cannot publish %q; check that the network is up, and that its ports are free", s.Name)
	}
	o.matchClocks()
	return o, nil
}

// matchClocks reads the two together. It keeps the quickest of several tries, since the thread may be put aside during one.
func (o *Outlet) matchClocks() {
	const tries = 20
	quickest := time.Hour
	for range tries {
		before := time.Now()
		stamp := float64(C.now())
		if took := time.Since(before); took < quickest {
			quickest = took
			o.origin = before.Add(took / 2)
			o.stamp = stamp
		}
	}
}

func (o *Outlet) stampOf(at time.Time) C.double {
	return C.double(o.stamp + at.Sub(o.origin).Seconds())
}

// Push sends a value for each channel, stamped with the moment at which they held.
func (o *Outlet) Push(at time.Time, values ...float64) {
	C.push(o.handle, (*C.double)(&values[0]), o.stampOf(at))
}

// PushText is [Outlet.Push] for a stream of text.
func (o *Outlet) PushText(at time.Time, text string) {
	var texts cStrings
	defer texts.free()
	C.pushText(o.handle, texts.of(text), o.stampOf(at))
}

// HasReaders reports whether a client is taking the stream.
func (o *Outlet) HasReaders() bool { return C.hasReaders(o.handle) != 0 }

// Close ends the stream. Samples that have not left yet are lost.
func (o *Outlet) Close() { C.withdraw(o.handle) }

// cStrings are copies for C, which are freed together.
type cStrings []*C.char

func (all *cStrings) of(text string) *C.char {
	copied := C.CString(text)
	*all = append(*all, copied)
	return copied
}

func (all *cStrings) free() {
	for _, copied := range *all {
		C.free(unsafe.Pointer(copied))
	}
}
