//go:build cgo

package openal

/*
#cgo pkg-config: openal
#cgo linux LDFLAGS: -ldl
#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <stdlib.h>

static void sayNothing(const char *file, int line, const char *function, int err, const char *format, ...) {}

// ALSA prints a dozen lines for each try at a missing card.
static void hushALSA(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
	int (*setHandler)(void *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
	if (setHandler) setHandler(sayNothing);
}
*/
import "C"

import (
	"errors"
	"os"
	"sync"
	"unsafe"
)

// logLevel, if the user sets it, lets OpenAL and ALSA speak on standard error.
const logLevel = "ALSOFT_LOGLEVEL"

var hush = func() {}

// The environment is changed here, before C has threads that read it.
func init() {
	_ = offerSettings() // without them there is sound all the same
	if os.Getenv(logLevel) == "" && os.Setenv(logLevel, "0") == nil {
		hush = sync.OnceFunc(func() { C.hushALSA() })
	}
}

// Device is an open output.
type Device struct {
	device  *C.ALCdevice
	context *C.ALCcontext
	voices  []Voice
	buffers []Buffer
}

// Names lists the outputs. Like [Open], it may wait long for a sound server.
func Names() (names []string) {
	hush()
	for next := C.alcGetString(nil, C.ALC_ALL_DEVICES_SPECIFIER); next != nil && *next != 0; {
		name := C.GoString(next)
		names = append(names, name)
		next = (*C.ALCchar)(unsafe.Add(unsafe.Pointer(next), len(name)+1))
	}
	return names
}

// Open opens one of [Names], or the system's choice for "".
func Open(name string) (*Device, error) {
	hush()
	var cName *C.char
	if name != "" {
		cName = C.CString(name)
		defer C.free(unsafe.Pointer(cName))
	}
	return start(C.alcOpenDevice(cName))
}

// OpenLoopback opens a stereo device that plays only into [Device.Render].
func OpenLoopback(rate int) (*Device, error) {
	hush()
	return start(C.alcLoopbackOpenDeviceSOFT(nil), C.ALC_FREQUENCY, C.ALCint(rate),
		C.ALC_FORMAT_CHANNELS_SOFT, C.ALC_STEREO_SOFT, C.ALC_FORMAT_TYPE_SOFT, C.ALC_FLOAT_SOFT)
}

func start(device *C.ALCdevice, attributes ...C.ALCint) (*Device, error) {
	if device == nil {
		return nil, ErrNoDevice
	}
	attributes = append(attributes, C.ALC_OUTPUT_LIMITER_SOFT, C.ALC_TRUE, 0)
	context := C.alcCreateContext(device, &attributes[0])
	if context == nil {
		C.alcCloseDevice(device)
		return nil, errors.New("the audio device opens, but does not start")
	}
	C.alcMakeContextCurrent(context)
	C.alDistanceModel(C.AL_INVERSE_DISTANCE_CLAMPED)
	return &Device{device: device, context: context}, nil
}

// Name is what the system calls the device.
func (d *Device) Name() string {
	return C.GoString(C.alcGetString(d.device, C.ALC_ALL_DEVICES_SPECIFIER))
}

// Connected is false for good once the device has gone.
func (d *Device) Connected() bool {
	connected := C.ALCint(1)
	C.alcGetIntegerv(d.device, C.ALC_CONNECTED, 1, &connected)
	return connected != 0
}

// Render fills samples, left and right by turns, from a loopback device.
func (d *Device) Render(samples []float32) {
	C.alcRenderSamplesSOFT(d.device, unsafe.Pointer(unsafe.SliceData(samples)), C.ALCsizei(len(samples)/2))
}

// Fault returns OpenAL's first complaint since the last call, or nil.
func (d *Device) Fault() error {
	if code := C.alGetError(); code != C.AL_NO_ERROR {
		return errors.New("OpenAL: " + C.GoString(C.alGetString(code)))
	}
	return nil
}

// Listen moves the listener.
func (d *Device) Listen(l Listener) {
	C.alListener3f(C.AL_POSITION, C.ALfloat(l.At.X), C.ALfloat(l.At.Y), C.ALfloat(l.At.Z))
	C.alListener3f(C.AL_VELOCITY, C.ALfloat(l.Velocity.X), C.ALfloat(l.Velocity.Y), C.ALfloat(l.Velocity.Z))
	facingAndUp := [6]C.ALfloat{C.ALfloat(l.Facing.X), C.ALfloat(l.Facing.Y), C.ALfloat(l.Facing.Z), 0, 1, 0}
	C.alListenerfv(C.AL_ORIENTATION, &facingAndUp[0])
	C.alListenerf(C.AL_GAIN, C.ALfloat(l.Gain))
	C.alDopplerFactor(C.ALfloat(l.Doppler))
}

// Close frees the device with its voices and buffers.
func (d *Device) Close() {
	C.alDeleteSources(C.ALsizei(len(d.voices)), (*C.ALuint)(unsafe.Pointer(unsafe.SliceData(d.voices))))
	C.alDeleteBuffers(C.ALsizei(len(d.buffers)), (*C.ALuint)(unsafe.Pointer(unsafe.SliceData(d.buffers))))
	C.alcMakeContextCurrent(nil)
	C.alcDestroyContext(d.context)
	C.alcCloseDevice(d.device)
}
