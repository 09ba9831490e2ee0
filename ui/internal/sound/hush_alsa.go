//go:build unix && !darwin

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// hushDriver keeps ALSA from printing several lines for each device it lacks.
func hushDriver() { C.hush() }
