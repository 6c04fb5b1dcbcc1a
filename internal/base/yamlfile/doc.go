// Package yamlfile reads the YAML that people edit by hand. It is strict, and
// every fault that it reports is an [Error] with a file, line and column.
//
// [Decode] fills a struct from a file, by the tags of its fields, and reports all faults at once. It
// also returns the file as a tree of [Node], so that a caller's own checks can say where a value stands.
// [SchemaOf] describes the same struct to an editor. [ReadFile], [Text] and [Suggest] serve any text
// file that people write, YAML or not.
//
// A file gives the same result in UTF-8, marked UTF-16 or Windows-1252, and with any line ends. What YAML
// would misread in silence is refused: a repeated key, a tag such as !word, a second document.
package yamlfile
