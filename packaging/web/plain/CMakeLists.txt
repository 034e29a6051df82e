# The libraries whose own builds need a second, native build, or far more time than they save.
cmake_minimum_required(VERSION 3.22)
project(plain LANGUAGES C CXX)
include(CMakePackageConfigHelpers)
set(CMAKE_CXX_STANDARD 17)

# Installs a library, with a file by which pkg-config finds it.
function(install_as package version target)
  install(TARGETS ${target})
  file(WRITE ${PROJECT_BINARY_DIR}/${package}.pc "Name: ${package}\nDescription: -\nVersion: ${version}\n"
    "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${target}\nCflags: -I${CMAKE_INSTALL_PREFIX}/include ${ARGN}\n")
  install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

file(GLOB headers ${SOURCES}/boost/libs/*/include/boost ${SOURCES}/boost/libs/numeric/*/include/boost)
file(COPY ${headers} DESTINATION ${CMAKE_INSTALL_PREFIX}/include)
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
file(GLOB sources ${SOURCES}/boost/libs/program_options/src/*.cpp)
add_library(program_options ${sources})
target_link_libraries(program_options PUBLIC headers)
install(TARGETS headers program_options EXPORT BoostConfig)
install(EXPORT BoostConfig NAMESPACE Boost:: DESTINATION lib/cmake/Boost)
write_basic_package_version_file(BoostConfigVersion.cmake VERSION 1.74 COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/BoostConfigVersion.cmake DESTINATION lib/cmake/Boost)

add_library(csv ${SOURCES}/libcsv/libcsv.c)
install(TARGETS csv)
install(FILES ${SOURCES}/libcsv/csv.h TYPE INCLUDE)

file(WRITE ${PROJECT_BINARY_DIR}/exif/config.h "#define GETTEXT_PACKAGE \"libexif\"\n")
file(WRITE ${SOURCES}/libexif/libexif/_stdint.h "#include <stdint.h>\n")
file(GLOB_RECURSE sources ${SOURCES}/libexif/libexif/*.c)
add_library(exif ${sources})
target_include_directories(exif PRIVATE ${SOURCES}/libexif ${PROJECT_BINARY_DIR}/exif)
install(DIRECTORY ${SOURCES}/libexif/libexif TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install_as(libexif 0.6.24 exif)

# This one file holds both the shaper and the subsetter.
add_library(harfbuzz ${SOURCES}/harfbuzz/src/harfbuzz-subset.cc ${SOURCES}/harfbuzz/src/hb-ft.cc)
target_compile_definitions(harfbuzz PRIVATE HB_NO_MT HAVE_FREETYPE HAVE_FT_GET_VAR_BLEND_COORDINATES
  HAVE_FT_SET_VAR_BLEND_COORDINATES HAVE_FT_DONE_MM_VAR HAVE_FT_GET_TRANSFORM)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)
target_include_directories(harfbuzz PRIVATE ${CMAKE_INSTALL_PREFIX}/include/freetype2)
install(DIRECTORY ${SOURCES}/harfbuzz/src/ DESTINATION include/harfbuzz FILES_MATCHING PATTERN hb*.h)
install_as(harfbuzz 6.0.0 harfbuzz -I${CMAKE_INSTALL_PREFIX}/include/harfbuzz)
install_as(harfbuzz-subset 6.0.0 harfbuzz -I${CMAKE_INSTALL_PREFIX}/include/harfbuzz)

# Of ICU's 31 MB of data we keep each language's dates, numbers and lists, the breaks between
# characters, and its encodings but for large ones that no spreadsheet program writes.
set(icu ${SOURCES}/icu/source)
execute_process(COMMAND icupkg --list ${icu}/data/in/icudt72l.dat OUTPUT_VARIABLE items COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" items "${items}")
set(rare ${items})
list(FILTER rare INCLUDE REGEX
  "^(euc-tw|icu-internal|cns-|iso-ir-165|jisx-|ibm-(93[03579]|949|954|964|1364|1371|1388|139[09]|547[18]|16684|33722)_)")
list(FILTER items EXCLUDE REGEX "^([^/]*\\.(res|cnv)|cnvalias\\.icu|uemoji\\.icu|brkitr/char\\.brk|(brkitr|curr|zone)/(root|pool|res_index|supplementalData)\\.res)$")
list(APPEND items ${rare})
list(JOIN items "\n" unused)
file(WRITE ${PROJECT_BINARY_DIR}/unused.txt "${unused}\n")
execute_process(COMMAND icupkg --ignore-deps --remove unused.txt ${icu}/data/in/icudt72l.dat icudt72l.dat
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${PROJECT_BINARY_DIR}/icu_data.c "_Alignas(16) const unsigned char icudt72_dat[] = {\n#embed \"icudt72l.dat\"\n};\n")
file(GLOB common ${icu}/common/*.cpp)
file(GLOB i18n ${icu}/i18n/*.cpp)
add_library(icu ${common} ${i18n} ${PROJECT_BINARY_DIR}/icu_data.c)
set_source_files_properties(${common} PROPERTIES COMPILE_DEFINITIONS U_COMMON_IMPLEMENTATION)
set_source_files_properties(${i18n} PROPERTIES COMPILE_DEFINITIONS U_I18N_IMPLEMENTATION)
target_compile_definitions(icu PRIVATE UCONFIG_NO_COLLATION UCONFIG_NO_TRANSLITERATION
  UCONFIG_NO_REGULAR_EXPRESSIONS UCONFIG_NO_IDNA UCONFIG_NO_FILE_IO U_ENABLE_DYLOAD=0 U_CHARSET_IS_UTF8)
target_compile_options(icu PRIVATE -fno-exceptions)
target_include_directories(icu PRIVATE ${icu}/common ${icu}/i18n)
install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)
install_as(icu-uc 72.1 icu)
install_as(icu-i18n 72.1 icu)
