package clip

// Formats names those that can be read, for a message.
const Formats = "WAV, MP3, Ogg, Opus, FLAC or AIFF"

// Endings are those of the files that can be read, and ForeignEndings those of other music.
var (
	Endings        = []string{".wav", ".mp3", ".mp2", ".ogg", ".oga", ".opus", ".flac", ".aiff", ".aif", ".aifc", ".w64", ".caf"}
	ForeignEndings = []string{".m4a", ".m4b", ".m4p", ".aac", ".wma", ".ape", ".wv", ".mpc", ".webm", ".mka", ".mid"}
)
