// Package appliance turns a settings file into an installed unit's system files. Start at Files.
package appliance

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/google/renameio/v2"

	"digitalsalon/provisioning/config"
)

// User is who the kiosk runs as.
const User = "salon"

// File is one that provisioning writes. A Private one is for root and the group User alone.
type File struct {
	Path    string
	Data    []byte
	Private bool
}

// touchMatrices turn a panel as xrandr turns its picture.
var touchMatrices = map[int]string{0: "1 0 0 0 1 0 0 0 1", 90: "0 1 0 -1 0 1 0 0 1", 180: "-1 0 1 0 -1 1 0 0 1", 270: "0 -1 1 1 0 0 0 0 1"}

const xorgSettings = `# Written by salon provision.
Section "ServerFlags"
	Option "DontVTSwitch" "true"
	Option "DontZap" "true"
	Option "DontZoom" "true"
	Option "BlankTime" "0"
	Option "StandbyTime" "0"
	Option "SuspendTime" "0"
	Option "OffTime" "0"
EndSection

Section "InputClass"
	Identifier "Touch turns with the picture"
	MatchIsTouchscreen "on"
	Option "TransformationMatrix" "%s"
EndSection
`

// plainPath has nothing that a unit file would read as other than a path, and is not where its sandbox hides.
var plainPath, hiddenPath = regexp.MustCompile(`^(/[\w.@+-]+){2,}$`), regexp.MustCompile(`^/(home|root|tmp|var/tmp|run/user|usr|etc|boot)/`)

// Files returns what some settings come to, with the settings themselves last.
func Files(c config.Config) (files []File, err error) {
	home := filepath.Dir(config.SystemFile)
	for _, folder := range []string{c.Data, c.Backups} {
		if !plainPath.MatchString(folder) || hiddenPath.MatchString(folder) {
			return nil, fmt.Errorf("the kiosk's sandbox cannot write to %q; choose a folder under /var/lib, /srv, /mnt or /media, with no spaces", folder)
		}
	}
	for _, source := range []string{c.Logo, c.TLSCert, c.TLSKey} {
		// A file beside the settings goes along with them.
		beside, outside := filepath.Rel(filepath.Dir(c.Path), source)
		if source == "" {
			continue
		} else if outside != nil || !filepath.IsLocal(beside) {
			return nil, fmt.Errorf("put %s in the folder of the settings, and name it relative to them", source)
		}
		data, err := os.ReadFile(source)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Path: filepath.Join(home, beside), Data: data, Private: true})
	}
	writable := fmt.Sprintf("# Written by salon provision.\n[Service]\nReadWritePaths=%s\n", c.Data)
	settings, err := os.ReadFile(c.Path)
	if err == nil && len(bytes.TrimSpace(settings)) == 0 {
		return nil, fmt.Errorf("%s is empty; start from `salon provision --example`", c.Path)
	}
	return append(files,
		File{Path: filepath.Join(home, "xorg", "kiosk.conf"), Data: fmt.Appendf(nil, xorgSettings, touchMatrices[c.Rotation])},
		File{Path: "/etc/systemd/system/digital-salon.service.d/folders.conf", Data: []byte(writable)},
		File{Path: "/etc/systemd/system/digital-salon-backup.service.d/folders.conf", Data: fmt.Appendf(nil, "%sReadWritePaths=%s\n", writable, c.Backups)},
		File{Path: config.SystemFile, Data: settings, Private: true},
	), err
}

// Differs reports whether writing the file under a root would change anything.
func (f File) Differs(root string) bool {
	present, err := os.ReadFile(filepath.Join(root, f.Path))
	return err != nil || !bytes.Equal(present, f.Data)
}

// Write puts the file under a root, whole or not at all.
func (f File) Write(root string, group int) error {
	path, mode := filepath.Join(root, f.Path), fs.FileMode(0o644)
	if f.Private {
		mode = 0o640
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := renameio.NewPendingFile(path, renameio.WithStaticPermissions(mode), renameio.WithTempDir(filepath.Dir(path)))
	if err != nil {
		return err
	}
	defer func() { _ = draft.Cleanup() }()
	if _, err = draft.Write(f.Data); f.Private {
		err = errors.Join(err, draft.Chown(-1, group))
	}
	if err != nil {
		return err
	}
	return draft.CloseAtomicallyReplace()
}
