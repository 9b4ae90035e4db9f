# The vector kernels use simd/archsimd as it is in Go 1.26.
export GOEXPERIMENT := simd
ifeq ($(filter go1.26%,$(shell GOTOOLCHAIN=local go env GOVERSION)),)
export GOTOOLCHAIN := go1.26.8
endif
# ONNX Runtime is called through cgo.
export CGO_ENABLED := 1
# Build tags, with commas between, for the parts that need C headers.
# The shell works this out as each command runs, so it sees what was just installed.
TAGS ?= $$(pkg-config --exists portaudio-2.0 2>/dev/null && echo portaudio)

LINTER := bin/golangci-lint-v2.16.0
WEB_TOOLS := .ci/web/node_modules/.package-lock.json
PYTHON_TOOLS := bin/python-tools/bin/ruff
# More flags for `salon kiosk`, or with no display for `salon try`.
ARGS ?=
# Recipe IDs, for `make sweep` and `make lengths`.
CUTS ?=

.PHONY: build run test sweep lengths lint generate figures portrait-reference

build:
	@provisioning/packages.sh build
	@provisioning/packages.sh voice || true
	go build -tags "$(TAGS)" -o bin/salon ./cmd/salon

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

test: build $(WEB_TOOLS)
	provisioning/packages.sh setup window test
	bin/salon setup
	SALON_TEST_ALL=1 go test -tags "$(TAGS)" -count=1 -p 1 -timeout 20m ./...

# Grows every style, or those of CUTS, and lists the faults.
sweep: build
	bin/salon setup
	go run ./engine/enginetest/sweep $(CUTS)

# Measures where the styles of changed recipes fall. After a change to the groom or the heads, give CUTS=all.
lengths: build
	bin/salon setup
	go run ./engine/enginetest/sweep -lengths assets/lengths.txt $(CUTS)

lint: $(LINTER) $(WEB_TOOLS) $(PYTHON_TOOLS)
	provisioning/packages.sh build voice lint
	$(LINTER) run --build-tags "$(TAGS)"
	GOEXPERIMENT= go vet ./...
	shellcheck .ci/run provisioning/packages.sh
	.ci/web/node_modules/.bin/eslint --config .ci/web/eslint.config.js assets/web .ci/web/*.js
	.ci/web/node_modules/.bin/tsc -p .ci/web
	$(PYTHON_TOOLS) check --no-cache --config .ci/ruff.toml engine provisioning
	$(dir $(PYTHON_TOOLS))mypy --config-file .ci/mypy.toml provisioning/imagemodel/export.py

generate:
	go generate ./...

figures:
	go run ./engine/sprout/figure > docs/growth.png

# Exports the tiny image models again, and records what diffusers and OpenCV make of them. It installs 6 GB.
portrait-reference:
	python3 -m venv bin/python-models
	bin/python-models/bin/pip install -q -r provisioning/imagemodel/requirements.txt opencv-python-headless==5.1.0.95
	bin/python-models/bin/python engine/portrait/testdata/reference.py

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
