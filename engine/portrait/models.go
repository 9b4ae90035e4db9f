package portrait

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"digitalsalon/engine/embed"
	"digitalsalon/engine/onnx"
)

// FolderVersion is the version of the models' folder that this program reads.
const FolderVersion = 1

// SettingsFile is written last, so a folder that has it is whole.
const SettingsFile = "portrait.json"

type settings struct {
	Version     int     `json:"version"`
	LatentScale float32 `json:"latent_scale"`
	training
}

// models is the parts that both modes share, and each denoiser that has been used.
type models struct {
	settings
	Options
	tokenizer              embed.Tokenizer
	text, decoder, checker *onnx.Graph
	denoisers              map[Mode]*denoiser
}

func readSettings(folder string) (s settings, err error) {
	path := filepath.Join(folder, SettingsFile)
	text, err := os.ReadFile(path)
	if err != nil {
		return s, fmt.Errorf("%s holds no portrait models; export them with `salon setup --portrait`", folder)
	}
	switch err = json.Unmarshal(text, &s); {
	case err != nil:
		return s, fmt.Errorf("%s is damaged: %w", path, err)
	case s.Version != FolderVersion:
		return s, fmt.Errorf("%s has version %d, and this program reads version %d", path, s.Version, FolderVersion)
	case s.LatentScale <= 0 || s.BetaStart <= 0 || s.BetaEnd <= 0 || s.BetaEnd >= 1 || s.Timesteps < 50 || s.Timesteps > 10_000:
		return s, fmt.Errorf("%s needs latent_scale, beta_start, beta_end and num_train_timesteps, as in Stable Diffusion's own files", path)
	}
	return s, nil
}

// load opens what a mode needs, unless that is open already.
func (m *models) load(mode Mode) (err error) {
	if m.tokenizer == nil {
		merges, err := os.ReadFile(filepath.Join(m.Folder, "tokenizer", "merges.txt"))
		if err == nil {
			m.tokenizer, err = embed.ParseBPE(string(merges))
		}
		if err != nil {
			return fmt.Errorf("cannot load the portrait's tokenizer: %w", err)
		}
	}
	// The checker comes first, as without it nothing else is of use.
	for _, part := range []struct {
		folder string
		graph  **onnx.Graph
		inputs int
	}{{"safety_checker", &m.checker, 2}, {"text_encoder", &m.text, 1}, {"vae_decoder", &m.decoder, 1}} {
		if *part.graph != nil {
			continue
		}
		graph, err := m.open(part.folder)
		if err != nil {
			return err
		} else if len(graph.Inputs) == 0 || len(graph.Inputs) > part.inputs {
			return errors.Join(fmt.Errorf("%s has %d inputs; export it with `salon setup --portrait`", part.folder, len(graph.Inputs)), graph.Close())
		}
		*part.graph = graph
	}
	if m.denoisers[mode] == nil {
		graph, err := m.open(methods[mode].folder)
		if err != nil {
			return err
		}
		if m.denoisers[mode], err = newDenoiser(graph); err != nil {
			return errors.Join(fmt.Errorf("%s: %w", methods[mode].folder, err), graph.Close())
		}
	}
	return nil
}

// fileIn returns the build of a model that suits the device, or else the other, or "".
func (o Options) fileIn(folder string) string {
	names := []string{"model.onnx", "model_fp16.onnx"}
	if o.Device == onnx.CUDA {
		slices.Reverse(names)
	}
	for _, name := range names {
		if path := filepath.Join(o.Folder, folder, name); exists(path) {
			return path
		}
	}
	return ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (m *models) open(folder string) (*onnx.Graph, error) {
	path := m.fileIn(folder)
	if path == "" {
		return nil, fmt.Errorf("%s has no %s/model.onnx; export it with `salon setup --portrait`", m.Folder, folder)
	}
	return onnx.OpenGraph(path, m.Threads, m.Device)
}

func (m *models) close() {
	graphs := []*onnx.Graph{m.text, m.decoder, m.checker}
	for _, d := range m.denoisers {
		if d != nil {
			graphs = append(graphs, d.Graph)
		}
	}
	for _, graph := range graphs {
		if graph != nil {
			_ = graph.Close()
		}
	}
	*m = models{settings: m.settings, Options: m.Options, denoisers: map[Mode]*denoiser{}}
}

// role is what an input of the denoiser is for.
type role int

const (
	latentsRole role = iota
	timeRole
	textRole
	edgesRole
	controlRole // A graph may do without it.
	roles
)

// roleNames matches what the usual exporters call each.
var roleNames = [roles]*regexp.Regexp{
	regexp.MustCompile(`^(sample|latents?|latent_model_input)$`), regexp.MustCompile(`^(t|timesteps?)$`), regexp.MustCompile(`hidden_states$`),
	regexp.MustCompile(`^control(net)?_(cond|image)s?$`), regexp.MustCompile(`^(conditioning|controlnet)_scales?$`),
}

// denoiser is a UNet and its ControlNet in one graph.
type denoiser struct {
	*onnx.Graph
	roles   []role // of its inputs
	batch   int64  // 2, or 1 for a graph that must run once without the prompt and once with it
	latents []int64
	size    image.Point // of the picture
	maps    int64       // copies of the edges that it takes
	width   int64       // of a token's state
}

func newDenoiser(graph *onnx.Graph) (*denoiser, error) {
	const advice = "it must hold the UNet and its ControlNet in one graph, as `salon setup --portrait` exports them"
	d := &denoiser{Graph: graph}
	var ports [roles]onnx.Port
	for _, port := range graph.Inputs {
		r := slices.IndexFunc(roleNames[:], func(name *regexp.Regexp) bool { return name.MatchString(port.Name) })
		if r < 0 {
			return nil, fmt.Errorf("it has the unknown input %q; %s", port.Name, advice)
		}
		d.roles, ports[r] = append(d.roles, role(r)), port
	}
	if slices.ContainsFunc(ports[:controlRole], func(p onnx.Port) bool { return p.Name == "" }) {
		return nil, errors.New("it lacks an input; " + advice)
	}
	// Where a graph leaves a size open, it is Stable Diffusion 1.5's.
	latents, edges := ports[latentsRole], ports[edgesRole]
	height, width := sizeOf(latents, 2, sizeOf(edges, 2, 512)/8), sizeOf(latents, 1, sizeOf(edges, 1, 512)/8)
	d.batch, d.latents, d.width = sizeOf(latents, 4, 2), []int64{sizeOf(latents, 3, 4), height, width}, sizeOf(ports[textRole], 1, 0)
	d.size, d.maps = image.Pt(int(sizeOf(edges, 1, 8*width)), int(sizeOf(edges, 2, 8*height))), sizeOf(edges, 4, d.batch)
	if d.batch > 2 {
		return nil, fmt.Errorf("its batch is %d, and must be 1, 2 or left open", d.batch)
	}
	return d, nil
}

// sizeOf returns one of a port's sizes, counting from 1 at the last.
func sizeOf(port onnx.Port, fromEnd int, ifOpen int64) int64 {
	if len(port.Dimensions) < fromEnd {
		return ifOpen
	}
	return cmp.Or(max(port.Dimensions[len(port.Dimensions)-fromEnd], 0), ifOpen)
}
