# A thin front for CMake. `make book` and `make test` install what they need first.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 300

# $(1) the folder, $(2) its settings, $(3) the targets
define cmake_build
	cmake -S . -B $(1) --log-level=WARNING -DCMAKE_UNITY_BUILD=ON $(2) $(CMAKE_FLAGS)
	+cmake --build $(1) --parallel $(JOBS) --target $(3) -- --no-print-directory
endef

.PHONY: all book test web test-web sanitize races browsers bench fuzz package lint pictures reference format clean

all:
	@scripts/packages.sh build
	$(call cmake_build,$(BUILD),,bookgen)

book: all
	$(BUILD)/bookgen books/weekly.yaml

test:
	@scripts/packages.sh build test browser
	$(call cmake_build,$(BUILD),-DBOOKGEN_TESTS=ON,all)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure

web:
	@scripts/packages.sh web
	packaging/web/build.sh $(BUILD)-web $(JOBS) $(CMAKE_FLAGS)

test-web: all web
	@scripts/packages.sh test browser other-browsers
	tests/web/run.sh $(BUILD) $(BUILD)-web $(JOBS)

sanitize:
	@scripts/packages.sh build test
	$(call cmake_build,$(BUILD)-sanitize,-DBOOKGEN_TESTS=ON -DCMAKE_BUILD_TYPE=Sanitize,all)
	ctest --test-dir $(BUILD)-sanitize --parallel $(JOBS) --output-on-failure

races:
	@scripts/packages.sh build test
	$(call cmake_build,$(BUILD)-races,-DBOOKGEN_TESTS=ON -DCMAKE_BUILD_TYPE=Races,all)
	scripts/races.sh $(BUILD)-races

# geckodriver and npm must be on the PATH.
browsers: all
	@scripts/packages.sh browser other-browsers
	npm install --silent --no-save --prefix $(BUILD)/axe axe-core@4
	for browser in Firefox WebKit; do \
	  for test in $(filter-out %/accessibility_test.py,$(wildcard tests/play/*_test.py)); do \
	    PYTHONPATH=tests/support BOOKGEN=$(abspath $(BUILD))/bookgen BROWSER=$$browser \
	      SOURCE_DATE_EPOCH=1796126400 xvfb-run -a -s '-screen 0 1920x1200x24' /usr/bin/python3 -B $$test || exit 1; \
	  done; \
	done
	PYTHONPATH=tests/support BOOKGEN=$(abspath $(BUILD))/bookgen \
	  AXE=$(BUILD)/axe/node_modules/axe-core/axe.min.js \
	  /usr/bin/python3 -B tests/play/accessibility_test.py
	mkdir -p $(BUILD)/shots
	for name in page slips series tiles; do \
	  PYTHONPATH=tests/support BOOKGEN=$(abspath $(BUILD))/bookgen SHOTS=$(BUILD)/shots \
	    AXE=$(BUILD)/axe/node_modules/axe-core/axe.min.js \
	    /usr/bin/python3 -B tests/studio/$${name}_test.py || exit 1; \
	done

bench:
	@scripts/packages.sh build bench browser
	$(call cmake_build,$(BUILD),-DBOOKGEN_BENCH=ON,bookgen bookgen_bench)
	$(BUILD)/bookgen_bench --benchmark_min_time=0.2
	tests/bench/peers.py $(BUILD)/bookgen $(if $(EARLIER),--earlier $(EARLIER)) \
	  $(addprefix --web ,$(wildcard $(BUILD)-web/bookgen.mjs))
	PYTHONPATH=tests/support tests/bench/studio.py $(BUILD)/bookgen

fuzz: all
	@scripts/packages.sh fuzz
	$(call cmake_build,$(BUILD)-fuzz,-DCMAKE_CXX_COMPILER=clang++ -DBOOKGEN_FUZZ=ON -DCMAKE_BUILD_TYPE=Sanitize,bookgen_fuzz)
	scripts/fuzz.sh $(BUILD)-fuzz $(BUILD)/bookgen $(FUZZ_SECONDS) $(JOBS)

package: all
	@scripts/packages.sh package
	$(call cmake_build,$(BUILD),,bookgen)
	cd $(BUILD) && cpack

lint:
	@scripts/packages.sh build test lint
	scripts/lint.sh $(BUILD)-lint $(JOBS)

pictures: all
	@scripts/packages.sh browser
	PYTHONPATH=tests/support BOOKGEN=$(abspath $(BUILD))/bookgen /usr/bin/python3 -B tests/studio/pictures.py

reference: all
	$(BUILD)/bookgen export schema >templates/spec.schema.json
	$(BUILD)/bookgen export keys >docs/keys.md

format:
	git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format -i

clean:
	rm -rf $(BUILD) $(BUILD)-*
