package assets

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed web/viewer
var viewerFiles embed.FS

// Viewer is the script of the page's 3D view, as one module. The files of
// web/viewer share its scope, and main.js starts it.
var Viewer = joinViewer()

// joinViewer leaves out imports, which are there for the linter and the type
// check, and gives each NAME.glsl to the script as shaders.NAME.
func joinViewer() string {
	read := func(name string) string {
		text, err := viewerFiles.ReadFile(name)
		if err != nil {
			panic(err) // The names are those of embedded files.
		}
		return string(text)
	}
	var script strings.Builder
	script.WriteString("const shaders = {\n")
	shaders, _ := fs.Glob(viewerFiles, "web/viewer/*.glsl") // The pattern is valid.
	for _, name := range shaders {
		fmt.Fprintf(&script, "%s: `%s`,\n", strings.TrimSuffix(path.Base(name), ".glsl"), read(name))
	}
	script.WriteString("};\n")
	for _, name := range []string{"model", "density", "gl", "painter", "gestures", "main"} {
		for line := range strings.Lines(read("web/viewer/" + name + ".js")) {
			if !strings.HasPrefix(line, "import ") {
				script.WriteString(strings.TrimPrefix(line, "export "))
			}
		}
	}
	return script.String()
}
