//go:build cgo

package openal

/*
#include <AL/al.h>
#include <AL/alext.h>

static ALint sourceInt(ALuint source, ALenum what) {
	ALint value = 0;
	alGetSourcei(source, what, &value);
	return value;
}
*/
import "C"

import "unsafe"

// NewBuffer makes an empty one.
func (d *Device) NewBuffer() Buffer {
	var id C.ALuint
	C.alGenBuffers(1, &id)
	d.buffers = append(d.buffers, Buffer(id))
	return Buffer(id)
}

// Fill copies in samples of one or two channels. No voice may hold the buffer.
func (b Buffer) Fill(samples []int16, channels, rate int) {
	format := C.ALenum(C.AL_FORMAT_MONO16)
	if channels == 2 {
		format = C.AL_FORMAT_STEREO16
	}
	C.alBufferData(C.ALuint(b), format, unsafe.Pointer(unsafe.SliceData(samples)), C.ALsizei(2*len(samples)), C.ALsizei(rate))
}

// NewVoice makes a silent one.
func (d *Device) NewVoice() Voice {
	const cubic = 2 // the default, linear, makes whistles of high notes
	var id C.ALuint
	C.alGenSources(1, &id)
	C.alSourcei(id, C.AL_SOURCE_RESAMPLER_SOFT, min(cubic, C.alGetInteger(C.AL_NUM_RESAMPLERS_SOFT)-1))
	d.voices = append(d.voices, Voice(id))
	return Voice(id)
}

func (v Voice) set(what C.ALenum, value float64) { C.alSourcef(C.ALuint(v), what, C.ALfloat(value)) }

func (v Voice) setVec(what C.ALenum, value Vec) {
	C.alSource3f(C.ALuint(v), what, C.ALfloat(value.X), C.ALfloat(value.Y), C.ALfloat(value.Z))
}

func (v Voice) setFlag(what C.ALenum, on bool) {
	var value C.ALint
	if on {
		value = 1
	}
	C.alSourcei(C.ALuint(v), what, value)
}

// Place takes effect smoothly, over the device's next block of samples.
func (v Voice) Place(p Placing) {
	v.set(C.AL_GAIN, p.Gain)
	v.set(C.AL_PITCH, p.Pitch)
	v.setFlag(C.AL_SOURCE_RELATIVE, !p.Placed)
	v.setFlag(C.AL_SOURCE_SPATIALIZE_SOFT, p.Placed)
	if !p.Placed {
		return
	}
	v.setVec(C.AL_POSITION, p.At)
	v.setVec(C.AL_VELOCITY, p.Velocity)
	v.setVec(C.AL_DIRECTION, p.Facing)
	v.set(C.AL_REFERENCE_DISTANCE, p.Near)
	v.set(C.AL_MAX_DISTANCE, p.Far)
	v.set(C.AL_ROLLOFF_FACTOR, p.Rolloff)
	v.set(C.AL_CONE_INNER_ANGLE, p.InnerCone)
	v.set(C.AL_CONE_OUTER_ANGLE, p.OuterCone)
	v.set(C.AL_CONE_OUTER_GAIN, p.Behind)
}

// Start plays a buffer from some seconds in, which must be short of its end. The voice must be new or cleared.
func (v Voice) Start(b Buffer, seconds float64, loop bool) {
	C.alSourcei(C.ALuint(v), C.AL_BUFFER, C.ALint(b))
	v.setFlag(C.AL_LOOPING, loop)
	v.set(C.AL_SEC_OFFSET, seconds)
	v.Play()
}

// Play starts the queue, or goes on with it after Pause.
func (v Voice) Play() { C.alSourcePlay(C.ALuint(v)) }

// Pause holds the voice where it is.
func (v Voice) Pause() { C.alSourcePause(C.ALuint(v)) }

// Clear stops the voice, and lets go of its buffers.
func (v Voice) Clear() {
	C.alSourceStop(C.ALuint(v))
	C.alSourcei(C.ALuint(v), C.AL_BUFFER, 0)
}

// Playing is false once the voice has run out.
func (v Voice) Playing() bool { return C.sourceInt(C.ALuint(v), C.AL_SOURCE_STATE) == C.AL_PLAYING }

// Queue adds a buffer to play after those that wait, which must have the same channels and rate.
func (v Voice) Queue(b Buffer) {
	id := C.ALuint(b)
	C.alSourceQueueBuffers(C.ALuint(v), 1, &id)
}

// Unqueue takes back a buffer that has been played, if there is one.
func (v Voice) Unqueue() (Buffer, bool) {
	if C.sourceInt(C.ALuint(v), C.AL_BUFFERS_PROCESSED) == 0 {
		return 0, false
	}
	var id C.ALuint
	C.alSourceUnqueueBuffers(C.ALuint(v), 1, &id)
	return Buffer(id), id != 0
}
