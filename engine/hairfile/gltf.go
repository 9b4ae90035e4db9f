package hairfile

// The parts of glTF 2.0 that handoffs use.

const (
	magic       = 0x46546c67 // "glTF"
	jsonChunk   = 0x4e4f534a
	binaryChunk = 0x004e4942

	unsignedByte  = 5121
	unsignedShort = 5123
	unsignedInt   = 5125
	float         = 5126

	vertexBuffer = 34962
	indexBuffer  = 34963

	lines     = 1
	triangles = 4

	hairMesh = "hair"
)

type fileHeader struct{ Magic, Version, Length uint32 }

type chunkHeader struct{ Length, Type uint32 }

type document struct {
	Asset struct {
		Version   string `json:"version"`
		Generator string `json:"generator"`
		Copyright string `json:"copyright"`
	} `json:"asset"`
	Scene       int          `json:"scene"`
	Scenes      []scene      `json:"scenes"`
	Nodes       []node       `json:"nodes"`
	Meshes      []mesh       `json:"meshes"`
	Materials   []material   `json:"materials"`
	Accessors   []accessor   `json:"accessors"`
	BufferViews []bufferView `json:"bufferViews"`
	Buffers     []buffer     `json:"buffers"`
	Extras      struct {
		Salon *Handoff `json:"salon"`
		Stage stage    `json:"stage"`
	} `json:"extras"`
}

// stage is how the kiosk frames the look and lights its skin.
type stage struct {
	Middle   float32 `json:"middle"`
	Width    float32 `json:"width"`
	Height   float32 `json:"height"`
	Exposure float32 `json:"exposure"`
	Fill     float32 `json:"fill"`
	Sheen    float32 `json:"sheen"`
}

type scene struct {
	Name  string `json:"name"`
	Nodes []int  `json:"nodes"`
}

type node struct {
	Name string `json:"name"`
	Mesh int    `json:"mesh"`
}

type mesh struct {
	Name       string      `json:"name"`
	Primitives []primitive `json:"primitives"`
	Extras     struct {
		Width float32 `json:"strand_width"`
	} `json:"extras,omitzero"`
}

type primitive struct {
	Attributes map[string]int `json:"attributes"`
	Indices    int            `json:"indices"`
	Mode       int            `json:"mode"`
	Material   int            `json:"material"`
}

type material struct {
	PBR struct {
		Metallic  float32 `json:"metallicFactor"`
		Roughness float32 `json:"roughnessFactor"`
	} `json:"pbrMetallicRoughness"`
}

type accessor struct {
	BufferView    int       `json:"bufferView"`
	ComponentType int       `json:"componentType"`
	Normalized    bool      `json:"normalized,omitempty"`
	Count         int       `json:"count"`
	Type          string    `json:"type"`
	Min           []float32 `json:"min,omitempty"`
	Max           []float32 `json:"max,omitempty"`
}

type bufferView struct {
	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset"`
	ByteLength int `json:"byteLength"`
	Target     int `json:"target"`
}

type buffer struct {
	ByteLength int `json:"byteLength"`
}
