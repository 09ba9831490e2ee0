//go:build unix

package filedialog

import (
	"context"
	"time"

	"flotilla/ui/internal/toolkit/system"
)

func ask(ctx context.Context, p purpose, r Request) (string, error) {
	if system.Current() == system.MacOS {
		return askAppleScript(ctx, p, r)
	}
	return portal{patience: 5 * time.Second, pulse: time.Second, reaction: 700 * time.Millisecond}.ask(ctx, p, r)
}
