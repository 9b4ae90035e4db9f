# The vector kernels use simd/archsimd as it is in Go 1.26.
export GOEXPERIMENT := simd
ifeq ($(filter go1.26%,$(shell GOTOOLCHAIN=local go env GOVERSION)),)
export GOTOOLCHAIN := go1.26.8
endif
# ONNX Runtime is called through cgo.
export CGO_ENABLED := 1
# Property tests draw from this seed. Give 0 for a fresh one each time.
export RAPID_SEED ?= 1
# Build tags, with commas between, for the parts that need C headers.
# The shell works this out as each command runs, so it sees what was just installed.
TAGS ?= $$(pkg-config --exists portaudio-2.0 2>/dev/null && echo portaudio)

LINTER := bin/golangci-lint-v2.16.0
WEB_TOOLS := .ci/web/node_modules/.package-lock.json
PYTHON_TOOLS := bin/python-tools/bin/ruff
PYTHON_MODELS := bin/python-models/bin/python
# More flags for `salon kiosk`, or with no display for `salon try`.
ARGS ?=
# Recipe IDs, for `make sweep` and `make lengths`.
CUTS ?=

# The driver's header and a stub to link against, then the compiled kernels.
TOOLKIT := bin/cuda/libcuda.so
KERNELS := engine/cuda/built/kernels.ptx
CHECK_HEAD := cmd/gpu-check/built/head.zip
DOUBLE := bin/cuda/double/libcuda.so.1
WITH_TOOLKIT := C_INCLUDE_PATH="$(CURDIR)/bin/cuda" LIBRARY_PATH="$(CURDIR)/bin/cuda"

S3_SERVER := bin/seaweedfs/bin/weed
VERSION := $(shell sed -n 's/^## //p' CHANGELOG.md | head -1)

.PHONY: build cuda gpu-check models deb install uninstall run test soak sweep lengths lint generate figures portrait-reference sights

build:
	@provisioning/packages.sh build
	@provisioning/packages.sh voice || true
	go build -tags "$(TAGS)" -o bin/salon ./cmd/salon

cuda: build $(TOOLKIT) $(KERNELS)
	$(WITH_TOOLKIT) go build -tags "cuda,$(TAGS)" -o bin/salon-cuda ./cmd/salon

gpu-check: $(TOOLKIT) $(KERNELS) $(CHECK_HEAD)
	$(WITH_TOOLKIT) go build -tags cuda -ldflags=-s -o bin/gpu-check ./cmd/gpu-check

# What a unit needs to start with no network.
models: build
	provisioning/packages.sh setup
	SALON_CACHE=bin/cache bin/salon setup --config /dev/null --data bin/cache/none

deb: cuda models
	rm -rf bin/deb
	provisioning/deb/stage.sh bin/deb
	install -D -t bin/deb/DEBIAN provisioning/deb/postinst provisioning/deb/prerm
	sed s/VERSION/$(VERSION)/ provisioning/deb/control > bin/deb/DEBIAN/control
	dpkg-deb --root-owner-group -Zzstd -z3 --build bin/deb bin/digital-salon_$(VERSION)_amd64.deb

# As root it installs what the package does. Any other user gets the programs under ~/.local.
install: cuda models
ifeq ($(shell id -u),0)
	provisioning/packages.sh window unit
	provisioning/deb/stage.sh ""
	provisioning/deb/postinst
else
	provisioning/packages.sh window || true
	provisioning/deb/stage.sh "" "$(HOME)/.local/lib/digital-salon" "$(HOME)/.local/bin"
endif

uninstall:
ifeq ($(shell id -u),0)
	provisioning/deb/prerm
	rm -rf /opt/digital-salon /usr/bin/salon /lib/systemd/system/digital-salon* /usr/share/doc/digital-salon
else
	rm -rf "$(HOME)/.local/lib/digital-salon" "$(HOME)/.local/bin/salon"
endif

# Without micromamba, the tests of the bucket skip and say so.
$(S3_SERVER):
	! command -v micromamba || micromamba create -y -q -p "$(CURDIR)/bin/seaweedfs" -c conda-forge seaweedfs=4.18

$(TOOLKIT): provisioning/setup/cuda.go provisioning/toolkit/main.go
	provisioning/packages.sh build setup
	go run ./provisioning/toolkit header $(@D)
	$(CC) -c -fPIC -o $(@D)/stub.o $(@D)/stub.c
	$(CC) -shared -Wl,-soname,libcuda.so.1 -o $@ $(@D)/stub.o

$(KERNELS): $(wildcard engine/cuda/source/*) provisioning/toolkit/compile.go | $(TOOLKIT)
	go run ./provisioning/toolkit compile engine/cuda/source $(@D)

$(CHECK_HEAD): $(wildcard assets/recipes/* engine/head/*.go) engine/bench/scenes.go engine/cuda/check/check.go | $(TOOLKIT)
	go run ./provisioning/toolkit head $@

$(DOUBLE): engine/cuda/double/driver.cpp $(wildcard engine/cuda/source/*) $(TOOLKIT)
	provisioning/packages.sh test
	mkdir -p $(@D)
	$(CXX) -std=c++20 -O2 -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror -isystem bin/cuda -fPIC -shared -pthread -o $@ $< bin/cuda/stub.o

# A missing package or download is named, and the visit goes on without it.
run: build
	@provisioning/packages.sh setup $(if $(DISPLAY),window) || true
	@bin/salon setup || true
ifdef DISPLAY
	bin/salon kiosk $(ARGS)
else
	@echo "There is no display, so here is a visit without a screen."
	bin/salon try "long waves" --say "make it copper" --out out $(ARGS)
endif

test: cuda gpu-check $(DOUBLE) $(S3_SERVER) $(WEB_TOOLS)
	provisioning/packages.sh setup window test
	bin/salon setup
	SALON_TEST_ALL=1 go test -tags "$(TAGS)" -count=1 -p 2 -timeout 20m ./...

# Runs 500 visits in a row, and looks for growth. It also abuses every curl type for ten minutes.
soak: build
	bin/salon setup
	SALON_SOAK=1 go test -count=1 -timeout 1h -v -run 'VisitsInARow|TenMinutes' ./kiosk ./engine/sim

# Grows every style, or those of CUTS, and lists the faults.
sweep: build
	bin/salon setup
	go run ./engine/enginetest/sweep $(CUTS)

# Measures where the styles of changed recipes fall. After a change to the groom or the heads, give CUTS=all.
lengths: build
	bin/salon setup
	go run ./engine/enginetest/sweep -lengths assets/lengths.txt $(CUTS)

lint: $(LINTER) $(WEB_TOOLS) $(PYTHON_TOOLS) $(TOOLKIT) $(KERNELS) $(CHECK_HEAD)
	provisioning/packages.sh build voice lint
	$(WITH_TOOLKIT) $(LINTER) run --build-tags "cuda,$(TAGS)"
	GOEXPERIMENT= go vet ./...
	shellcheck .ci/run provisioning/packages.sh provisioning/deb/stage.sh provisioning/deb/postinst provisioning/deb/prerm
	.ci/web/node_modules/.bin/eslint --config .ci/web/eslint.config.js assets/web .ci/web/*.js
	.ci/web/node_modules/.bin/tsc -p .ci/web
	$(PYTHON_TOOLS) check --no-cache --config .ci/ruff.toml engine provisioning
	$(dir $(PYTHON_TOOLS))mypy --config-file .ci/mypy.toml provisioning/imagemodel/export.py engine/vision/sights.py

generate:
	go generate ./...

figures:
	go run ./engine/sprout/figure > docs/growth.png

# Exports the tiny image models again, and records what diffusers and OpenCV make of them.
portrait-reference: $(PYTHON_MODELS)
	$(PYTHON_MODELS) engine/portrait/testdata/reference.py

# Embeds the captions that search by photo goes by.
sights: $(PYTHON_MODELS)
	$(PYTHON_MODELS) engine/vision/sights.py

# It installs 6 GB.
$(PYTHON_MODELS):
	python3 -m venv --clear bin/python-models
	bin/python-models/bin/pip install -q -r provisioning/imagemodel/requirements.txt opencv-python-headless==5.1.0.95 sentencepiece

$(PYTHON_TOOLS): .ci/requirements.txt
	provisioning/packages.sh setup
	python3 -m venv --clear bin/python-tools
	bin/python-tools/bin/pip install -q --disable-pip-version-check -r $<

$(LINTER):
	GOEXPERIMENT= GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(subst bin/golangci-lint-,,$@)
	mv bin/golangci-lint $@

$(WEB_TOOLS): .ci/web/package-lock.json
	provisioning/packages.sh test
	npm ci --prefix .ci/web --no-audit --no-fund
