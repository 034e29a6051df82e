# Builds the libraries for WebAssembly into LIBRARIES. build.sh runs it in an empty folder.
here := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
names := $(shell sed -n 's/^\([a-z0-9-]*\) .*/\1/p' $(here)sources.txt)
# These have no build of their own that suits, and plain/ compiles them.
plain := boost harfbuzz icu libcsv libexif

export CC := $(LIBRARIES)/cc
export CXX := $(LIBRARIES)/c++
export AR := $(TOOLS)/emscripten/bin/llvm-ar
export NM := $(TOOLS)/emscripten/bin/llvm-nm
export RANLIB := $(TOOLS)/emscripten/bin/llvm-ranlib
export PKG_CONFIG_LIBDIR := $(LIBRARIES)/lib/pkgconfig:$(LIBRARIES)/share/pkgconfig
system := $(shell em-config CACHE)/sysroot/lib/wasm32-emscripten
exceptions := -fwasm-exceptions -sSUPPORT_LONGJMP=wasm

# Each takes the options, and builds the library that the rule is for.
quietly = >$@.log 2>&1 || { tail -n 40 $@.log; exit 1; }; touch $@
cmake = (cmake -S $(or $(2),sources/$@) -B $@.build -G Ninja -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=wasm32 \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_AR=$(AR) -DCMAKE_RANLIB=$(RANLIB) -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
  -DCMAKE_INSTALL_PREFIX=$(LIBRARIES) -DCMAKE_INSTALL_LIBDIR=$(LIBRARIES)/lib -DCMAKE_PREFIX_PATH=$(LIBRARIES) \
  -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF -DCMAKE_SKIP_RPATH=ON $(1) && $(or $(3),ninja -C $@.build install)) $(quietly)
meson = (env -u CC -u CXX meson setup $@.build sources/$@ --cross-file cross.ini --prefix $(LIBRARIES) --libdir lib \
  --buildtype plain --default-library static --wrap-mode nofallback --auto-features disabled $(1) && \
  ninja -C $@.build install) $(quietly)
configure = (cd sources/$@ && CFLAGS= CPPFLAGS=-I$(LIBRARIES)/include ./configure --host=wasm32-unknown-none --prefix=$(LIBRARIES) --disable-shared \
  --disable-dependency-tracking $(1) && $(MAKE) -C $(2) install && $(MAKE) install-data-am) $(quietly)

built := $(filter-out $(plain),$(names)) plain
# With this flag, Emscripten would link for threads.
all: $(built)
	sed -i 's/ -pthread//g; s/ -lpthread//g' $(LIBRARIES)/lib/pkgconfig/*.pc
$(filter-out plain,$(built)): %: sources/% cross.ini

# Their tests and manuals are most of their bytes. The licences go out with the program.
sources/%:
	rm -rf $@.part && mkdir -p $@.part $(LIBRARIES)/licences/$*
	tar -xf $(SOURCES)/$$(awk '$$1 == "$*" { print $$2 }' $(here)sources.txt) -C $@.part --strip-components=1 $(skip_$*)
	for patch in $(sort $(wildcard $(here)patches/$*-*.patch)); do patch -s -p1 -d $@.part <$$patch || exit; done
	find -L $@.part -maxdepth 2 -type f -iregex '.*/\(copying\|licen[cs]e\|ftl.txt\|readme.ijg\|lgpl\)[^/]*' \
	  -exec cp -f {} $(LIBRARIES)/licences/$* \;
	mv $@.part $@
skip_boost := --wildcards '*/libs/*/include/*' '*/libs/program_options/src/*' '*/LICENSE_1_0.txt'
skip_cairo := --exclude='*/test/reference/*'
skip_harfbuzz := --exclude='*/test/*'
skip_icu := --exclude='*/source/test/*'

cross.ini:
	mkdir -p $(LIBRARIES)/lib
	embuilder build libcompiler_rt-legacysjlj 2>/dev/null
	printf '#!/bin/sh\nexec $(here)cc.sh clang "$$@"\n' >$(CC)
	printf '#!/bin/sh\nexec $(here)cc.sh clang++ "$$@"\n' >$(CXX)
	chmod +x $(CC) $(CXX)
	echo $$(emcc --cflags $(exceptions)) -DNDEBUG -ffp-contract=off -w -Qunused-arguments \
	  -Wno-incompatible-function-pointer-types -ffile-prefix-map=$(CURDIR)=. >$(LIBRARIES)/flags.txt
	$(NM) --undefined-only --just-symbol-name $(system)/libc*.a 2>/dev/null | sort -u >$(LIBRARIES)/imports.txt
	printf '%s\n' "[binaries]" "c = '$(CC)'" "cpp = '$(CXX)'" "ar = '$(AR)'" "pkgconfig = 'pkg-config'" \
	  "[properties]" "pkg_config_libdir = '$(PKG_CONFIG_LIBDIR)'" "needs_exe_wrapper = true" \
	  "have_c99_vsnprintf = true" "have_c99_snprintf = true" "have_unix98_printf = true" \
	  "[host_machine]" "system = 'emscripten'" "cpu_family = 'wasm32'" "cpu = 'wasm32'" "endian = 'little'" >$@

plain: $(plain:%=sources/%) cross.ini freetype
	$(call cmake,-DSOURCES=$(CURDIR)/sources,$(here)plain)

cairo: fontconfig libpng pixman
	$(call configure,--disable-xlib --disable-xcb --disable-gobject --disable-script --disable-interpreter \
	  --disable-trace --disable-symbol-lookup ax_cv_c_float_words_bigendian=no,src)
cmark-gfm:
	$(call cmake,-DCMARK_TESTS=OFF -DCMARK_SHARED=OFF)
expat:
	$(call cmake,$(foreach part,TOOLS EXAMPLES TESTS DOCS,-DEXPAT_BUILD_$(part)=OFF),sources/expat/expat)
fmt:
	$(call cmake,-DFMT_TEST=OFF -DFMT_DOC=OFF)
fontconfig: expat freetype
	$(call meson,-Dcache-dir=/tmp/fontconfig -Dbaseconfig-dir=$(LIBRARIES)/etc)
freetype: zlib
	$(call cmake,$(foreach part,BZIP2 PNG HARFBUZZ BROTLI,-DFT_DISABLE_$(part)=ON))
fribidi:
	$(call configure,--disable-debug,lib)
glib: pcre2 zlib
	$(call meson,-Dtests=false -Dxattr=false -Dglib_assert=false)
highway:
	$(call cmake,$(foreach part,CONTRIB EXAMPLES TESTS,-DHWY_ENABLE_$(part)=OFF))
json:
	$(call cmake,-DJSON_BuildTests=OFF)
lcms2:
	$(call configure,--without-jpeg --without-tiff --without-threads && $(MAKE) -C include install,src)
libjpeg-turbo:
	$(call cmake,-DENABLE_SHARED=OFF -DWITH_SIMD=OFF)
libpng: zlib
	$(call cmake,-DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF -DM_LIBRARY=m -DAWK=)
libwebp:
	$(call cmake,-DWEBP_ENABLE_SIMD=OFF -DWEBP_USE_THREAD=OFF $(foreach part,ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP \
	  VWEBP WEBPINFO LIBWEBPMUX WEBPMUX EXTRAS,-DWEBP_BUILD_$(part)=OFF))
libzip: zlib
	$(call cmake,$(foreach part,COMMONCRYPTO GNUTLS MBEDTLS OPENSSL BZIP2 LZMA,-DENABLE_$(part)=OFF) \
	  $(foreach part,TOOLS REGRESS EXAMPLES DOC,-DBUILD_$(part)=OFF))
openjpeg:
	$(call cmake,-DBUILD_CODEC=OFF -DOPJ_USE_THREAD=OFF)
pango: cairo fribidi glib plain
	$(call meson,-Dcairo=enabled -Dfontconfig=enabled -Dfreetype=enabled)
pcre2:
	$(call cmake,-DPCRE2_BUILD_TESTS=OFF -DPCRE2_BUILD_PCRE2GREP=OFF)
pixman:
	$(call configure,--disable-libpng --disable-gtk --disable-openmp,pixman)
poppler: freetype lcms2 libjpeg-turbo openjpeg
	$(call cmake,-DCMAKE_BUILD_TYPE=Release -DFONT_CONFIGURATION=generic -DRUN_GPERF_IF_PRESENT=OFF \
	  $(foreach part,BOOST CPP GLIB QT5 QT6 LIBCURL,-DENABLE_$(part)=OFF) \
	  $(foreach part,Cairo NSS3 PNG TIFF,-DCMAKE_DISABLE_FIND_PACKAGE_$(part)=ON),, \
	  ninja -C $@.build poppler $(pdftoppm) && cp $@.build/libpoppler.a $(LIBRARIES)/lib && \
	  $(AR) rcs $(LIBRARIES)/lib/libpdftoppm.a $(pdftoppm:%=$@.build/%))
pdftoppm := $(patsubst %,utils/CMakeFiles/pdftoppm.dir/%.cc.o,pdftoppm parseargs sanitychecks)
pugixml:
	$(call cmake)
qpdf: libjpeg-turbo zlib
	$(call cmake,-DUSE_IMPLICIT_CRYPTO=OFF -DREQUIRE_CRYPTO_NATIVE=ON -DRANDOM_DEVICE=/dev/urandom,, \
	  ninja -C $@.build libqpdf && cmake --install $@.build --component dev)
qrencode:
	$(call cmake,-DWITH_TOOLS=OFF -DWITHOUT_PNG=ON)
yaml-cpp:
	$(call cmake,$(foreach part,CONTRIB TOOLS TESTS,-DYAML_CPP_BUILD_$(part)=OFF))
zint:
	$(call cmake,-DZINT_USE_PNG=OFF -DZINT_USE_QT=OFF,,ninja -C $@.build zint && cmake --install $@.build/backend)
zlib:
	(cd sources/zlib && CHOST=wasm32 CFLAGS=-O2 ./configure --static --prefix=$(LIBRARIES) && $(MAKE) install) $(quietly)
