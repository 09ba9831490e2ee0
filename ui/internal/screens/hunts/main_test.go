package hunts_test

import (
	"testing"

	"flotilla/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }
