package look

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Imported is what a recipe took from a 3D file. docs/strand-files.md describes it.
type Imported struct {
	Guides Guides `toml:"guides" json:"guides,omitzero"` // if any, grown in place of the cut
	Cuts   Cuts   `toml:"cuts" json:"cuts,omitzero"`     // made before a client's own
}

// Size returns how many bytes it adds to a file.
func (i Imported) Size() int { return len(i.Guides) + len(i.Cuts) }

func (i Imported) check() error {
	if _, _, err := i.Guides.Unpack(); err != nil {
		return badKey("imported.guides", "%v", err)
	}
	if _, err := i.Cuts.Unpack(); err != nil {
		return badKey("imported.cuts", "%v", err)
	}
	return nil
}

// Cuts is the edits that cut and dress hair, packed as text. It is empty for none.
type Cuts string

// PackCuts packs the edits that cut and dress hair.
func PackCuts(edits []Edit) (Cuts, error) {
	var cuts []Edit
	for _, e := range edits {
		if e.Colour == nil && e.Growth == nil {
			cuts = append(cuts, e)
		}
	}
	if len(cuts) == 0 {
		return "", nil
	}
	data, err := json.Marshal(cuts)
	packed := Cuts(pack(data))
	if err == nil {
		_, err = packed.Unpack()
	}
	return packed, err
}

// Unpack returns the edits.
func (c Cuts) Unpack() (edits []Edit, err error) {
	if c == "" {
		return nil, nil
	}
	data, err := unpack(string(c))
	if err != nil {
		return nil, err
	}
	if bytes.Count(data, []byte(",")) > mostUnpacked/10 || json.Unmarshal(data, &edits) != nil || len(edits) > MaxEdits {
		return nil, errDamaged
	}
	for _, e := range edits {
		if e.Check() != nil {
			return nil, errDamaged
		}
	}
	return edits, nil
}

// Packed text is a version, a colon and the base64 of a zlib stream.
const (
	packedVersion = "1:"
	mostPacked    = 512 << 10
	mostUnpacked  = 4 << 20
)

var (
	errDamaged = errors.New("is damaged; import the file again")
	// ErrTooLarge is the answer to more guides or cuts than a recipe holds.
	ErrTooLarge = fmt.Errorf("is larger than the limit of %d KiB, or %d MiB unpacked", mostPacked>>10, mostUnpacked>>20)
)

func pack(data []byte) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(data) // A buffer takes everything.
	_ = w.Close()
	return packedVersion + base64.StdEncoding.EncodeToString(packed.Bytes())
}

func unpack(text string) ([]byte, error) {
	text, known := strings.CutPrefix(text, packedVersion)
	if !known {
		return nil, errors.New("is not in a form that this program reads")
	}
	if len(text) > mostPacked {
		return nil, ErrTooLarge
	}
	var data []byte
	r, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, mostUnpacked+1))
	}
	if len(data) > mostUnpacked {
		return nil, ErrTooLarge
	}
	if err != nil {
		return nil, errDamaged
	}
	return data, nil
}
