package sound

// findSpeaker has nothing to look for: every Mac has one built in.
func findSpeaker() error { return nil }
