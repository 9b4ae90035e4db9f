package setup

import "digitalsalon/engine/vision"

// FaceModels is MediaPipe's face detector, face mesh and iris model (Apache 2.0), from its makers' wheel. None of its code is used.
func FaceModels() Item {
	return Item{
		Name: "face models", Requirement: "mediapipe==0.10.21", File: "mediapipe-0.10.21-cp311-cp311-manylinux_2_28_x86_64.whl",
		SHA256: "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3",
		Build:  []string{"--python-version", "3.11", "--platform", "manylinux_2_28_x86_64"}, Folder: "mediapipe/modules",
	}
}

// PhotoModel is the vision tower of SigLIP base (Apache 2.0), which is the last half of its checkpoint.
func PhotoModel() Model {
	return Model{
		Name: "photo model", Repository: "google/siglip-base-patch16-224", Revision: "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
		Files: []File{
			{vision.TableFile, 48432, "ea2755042697e0167383a7bf57112dd9ee82ea6ddba1796b6e63d959960439b5"},
			{vision.WeightsFile, 371536896, "89850951e5b57d1446b847d41cc1bbb5290aa0cf75d58d6df26b9ad3245cb632"},
		},
		Excerpts: map[string]Excerpt{vision.TableFile: {"model.safetensors", 8}, vision.WeightsFile: {"model.safetensors", 441135424}},
	}
}
