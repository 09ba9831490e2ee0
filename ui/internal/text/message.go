package text

// Message is words that are looked up each time they are shown. Whatever keeps
// words for later keeps a Message, so that a change of language reaches it. Nil
// says nothing.
type Message func() string

// Later is [T] as a message.
func Later(id string, pairs ...string) Message {
	return func() string { return T(id, pairs...) }
}

func (m Message) String() string {
	if m == nil {
		return ""
	}
	return m()
}

// Either is [Voice.Either] in the program's own language.
func Either(so bool, yes, no string) string { return Voice("").Either(so, yes, no) }

// Either returns the first of two messages if something is so, and else the second.
func (v Voice) Either(so bool, yes, no string) string {
	if so {
		return v.T(yes)
	}
	return v.T(no)
}
