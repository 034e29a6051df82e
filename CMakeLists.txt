cmake_minimum_required(VERSION 3.22)
project(bookgen VERSION 2.0.0 LANGUAGES CXX)

option(BOOKGEN_TESTS "Build the tests" OFF)
option(BOOKGEN_BENCH "Build the benchmarks" OFF)
option(BOOKGEN_FUZZ "Build the fuzzer; needs Clang and the build type Sanitize" OFF)
option(BOOKGEN_WERROR "Treat warnings as errors" OFF)


if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds would make scores, and so the order of puzzles, differ between processors.
add_compile_options(-ffp-contract=off)
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  if(BOOKGEN_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()
if(CMAKE_BUILD_TYPE STREQUAL Races)
  add_compile_options(-O1 -g1 -fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()

find_package(PkgConfig REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(pugixml REQUIRED)
find_library(Csv csv REQUIRED)
find_library(Zint zint REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Drawing REQUIRED IMPORTED_TARGET cairo cairo-ft pangocairo pangoft2 fontconfig
  harfbuzz-subset>=6 libpng libqrencode libcmark-gfm libexif
  libjpeg libturbojpeg libwebp libwebpdemux lcms2)
pkg_check_modules(Glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(Icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
pkg_check_modules(Qpdf REQUIRED IMPORTED_TARGET libqpdf>=11)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

function(bookgen_strict target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
    $<$<BOOL:${BOOKGEN_WERROR}>:-Werror>
    # g++ 12 raises this for sound uses of std::optional and std::variant.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # With CMAKE_UNITY_BUILD each folder compiles as one unit, which is several times quicker.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
    string(REPLACE "/" "_" group "${group}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# One library for each layer, from the subfolders of its folder.
function(bookgen_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/app/((linux|web)/)?[^/]*$")
  add_library(bookgen_${name} STATIC ${sources})
  target_include_directories(bookgen_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(bookgen_${name} PRIVATE ${ARGN})
  bookgen_strict(bookgen_${name})
endfunction()

bookgen_layer(engine PkgConfig::Highway PkgConfig::Icu nlohmann_json::nlohmann_json pugixml::pugixml
  ZLIB::ZLIB)
bookgen_layer(layout PkgConfig::Drawing PkgConfig::Icu PkgConfig::Qpdf ZLIB::ZLIB ${Zint}
  pugixml::pugixml)
bookgen_layer(app PkgConfig::Yaml PkgConfig::Icu PkgConfig::Glib Boost::program_options
  nlohmann_json::nlohmann_json ${Csv} PkgConfig::Zip pugixml::pugixml)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # g++ otherwise clears and copies small structs with an instruction that is slow to start.
  target_compile_options(bookgen_engine PRIVATE
    -mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign
    -mmemcpy-strategy=vector_loop:512:noalign,libcall:-1:noalign)
endif()
# Highway includes it several times over.
set_source_files_properties(engine/digits/solve/vectors.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# At -O3, g++ 12 sees overlaps in sound uses of std::string.
target_compile_options(bookgen_engine PRIVATE $<$<CONFIG:Release>:-O3>
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_link_libraries(bookgen_engine PUBLIC Boost::headers fmt::fmt)
target_link_libraries(bookgen_layout PUBLIC bookgen_engine)
target_link_libraries(bookgen_app PUBLIC bookgen_layout)
target_compile_definitions(bookgen_layout PRIVATE POINTERHOLDER_TRANSITION=4)
target_compile_definitions(bookgen_app PRIVATE BOOKGEN_VERSION="${PROJECT_VERSION}")

add_executable(bookgen app/main.cpp)
target_link_libraries(bookgen PRIVATE bookgen_app)
bookgen_strict(bookgen)

# The host supplies what all three layers need of the machine, so the libraries refer to each other.
function(bookgen_host target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/${folder}/*.cpp)
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PRIVATE bookgen_app fmt::fmt nlohmann_json::nlohmann_json ${ARGN})
  bookgen_strict(${target})
endfunction()
target_link_libraries(bookgen_engine PRIVATE bookgen_host)
set_target_properties(bookgen_engine PROPERTIES LINK_INTERFACE_MULTIPLICITY 4)

if(EMSCRIPTEN)
  include(packaging/web/link.cmake)
  return()
endif()

find_package(TBB REQUIRED)
pkg_check_modules(Gio REQUIRED IMPORTED_TARGET gio-2.0)
bookgen_host(bookgen_host linux TBB::tbb PkgConfig::Gio)
if(CMAKE_BUILD_TYPE STREQUAL Races)
  set_source_files_properties(app/linux/threads.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-fno-sanitize=thread;-DBOOKGEN_THREAD_SANITIZER")
endif()
# Never built here, but clang-tidy goes by this list of files.
bookgen_host(bookgen_web_host web PkgConfig::Drawing pugixml::pugixml)
set_target_properties(bookgen_web_host PROPERTIES EXCLUDE_FROM_ALL ON)

# The program finds its data from its own place, in the build folder as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/bookgen)
foreach(folder fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/bookgen/${folder} SYMBOLIC)
endforeach()

include(packaging/install.cmake)

if(BOOKGEN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BOOKGEN_BENCH)
  add_subdirectory(tests/bench)
endif()
if(BOOKGEN_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
