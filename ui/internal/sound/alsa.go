//go:build !windows && !darwin

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
static void *hint_at(void **hints, int i) { return hints[i]; }
*/
import "C"

import (
	"fmt"
	"strings"
	"time"
	"unsafe"
)

// alsaLatency is how much sound the device holds.
const alsaLatency = 60 * time.Millisecond

// pcm is an open ALSA device. oto is not used here, since it opens a device once
// in a process, and stays silent if that is missing or is unplugged later.
type pcm struct{ handle *C.snd_pcm_t }

// openSpeaker takes the default device, or else any: on a machine with no sound
// server, a card that was plugged in need not be the default.
func openSpeaker() (device, error) {
	C.hush() // ALSA prints several lines for each device that it lacks
	opened, err := openPCM("default")
	if err == nil {
		return newMixer(opened), nil
	}
	for _, name := range append([]string{"plug:default"}, outputNames()...) {
		if opened, failure := openPCM(name); failure == nil {
			return newMixer(opened), nil
		}
	}
	C.snd_config_update_free_global() // it knows only the cards that were there when it was read
	return nil, err
}

// outputNames lists the cards and the sound servers.
func outputNames() (names []string) {
	var hints *unsafe.Pointer
	kind := C.CString("pcm")
	defer C.free(unsafe.Pointer(kind))
	code := C.snd_device_name_hint(-1, kind, &hints) //nolint:gocritic // of the code that cgo writes
	if code < 0 {
		return nil
	}
	defer C.snd_device_name_free_hint(hints)
	for i := C.int(0); C.hint_at(hints, i) != nil; i++ {
		name := hintField(C.hint_at(hints, i), "NAME")
		// The other plug-ins lead to no speaker, and JACK's prints at every try.
		isOutput := strings.Contains(name, "CARD=") || name == "pipewire" || name == "pulse"
		if isOutput && hintField(C.hint_at(hints, i), "IOID") != "Input" {
			names = append(names, name)
		}
	}
	return names
}

func hintField(hint unsafe.Pointer, field string) string {
	key := C.CString(field)
	defer C.free(unsafe.Pointer(key))
	value := C.snd_device_name_get_hint(hint, key)
	defer C.free(unsafe.Pointer(value))
	return C.GoString(value)
}

func openPCM(name string) (pcm, error) {
	const channels, mayResample, blocking = 1, 1, 0
	cName := C.CString(name)
	defer C.free(unsafe.Pointer(cName))
	var handle *C.snd_pcm_t
	// A card that another program holds must fail at once, and not be waited for.
	code := C.snd_pcm_open(&handle, cName, C.SND_PCM_STREAM_PLAYBACK, C.SND_PCM_NONBLOCK) //nolint:gocritic // of the code that cgo writes
	if code < 0 {
		return pcm{}, alsaError(code)
	}
	code = C.snd_pcm_nonblock(handle, blocking)
	if code >= 0 {
		code = C.snd_pcm_set_params(handle, C.SND_PCM_FORMAT_FLOAT, C.SND_PCM_ACCESS_RW_INTERLEAVED,
			channels, sampleRate, mayResample, C.uint(alsaLatency.Microseconds()))
	}
	if code < 0 {
		C.snd_pcm_close(handle)
		return pcm{}, alsaError(code)
	}
	return pcm{handle}, nil
}

func (p pcm) write(samples wave) error {
	const silently = 1
	for len(samples) > 0 {
		written := C.snd_pcm_writei(p.handle, unsafe.Pointer(&samples[0]), C.snd_pcm_uframes_t(len(samples)))
		if written >= 0 {
			samples = samples[written:]
			continue
		}
		// The device runs dry between any two effects.
		if code := C.snd_pcm_recover(p.handle, C.int(written), silently); code < 0 {
			return alsaError(code)
		}
	}
	return nil
}

func (p pcm) close() { C.snd_pcm_close(p.handle) }

func alsaError(code C.int) error { return fmt.Errorf("ALSA: %s", C.GoString(C.snd_strerror(code))) }
