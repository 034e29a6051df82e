# Links the two WebAssembly programs. build.sh adds the JavaScript.
bookgen_host(bookgen_host web PkgConfig::Drawing pugixml::pugixml)
target_compile_options(bookgen_engine PRIVATE -msimd128)
# Little time is spent there, and every visitor has to fetch it.
target_compile_options(bookgen_app PRIVATE -Os)

set(for_both -O2 -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINVOKE_RUN=0
  -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -Wno-version-check)

set(imports ${PROJECT_SOURCE_DIR}/app/web/imports.js)
file(GLOB fonts CONFIGURE_DEPENDS fonts/*.ttf fonts/pictures/*.ttf)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS templates/*)
list(FILTER templates EXCLUDE REGEX "/templates/studio/|\\.ts$")
foreach(file ${fonts} ${templates})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${file})
  target_link_options(bookgen PRIVATE "SHELL:--embed-file \"${file}@/built-in/${name}\"")
endforeach()
set_target_properties(bookgen PROPERTIES SUFFIX .mjs LINK_DEPENDS "${fonts};${templates};${imports}")
# GObject and Cairo call functions through pointers of other types, which WebAssembly forbids.
# Without memory it stops outright, since HarfBuzz and Cairo would go on and leave things out.
target_link_options(bookgen PRIVATE ${for_both} -sEMULATE_FUNCTION_POINTER_CASTS
  --js-library ${imports} -sABORTING_MALLOC -sIMPORTED_MEMORY -sINITIAL_MEMORY=48MB -sMAXIMUM_MEMORY=2GB
  -sEXPORTED_FUNCTIONS=_main,_answer_request -sEXPORTED_RUNTIME_METHODS=FS,ENV,ERRNO_CODES,callMain)

# Poppler is under the GPL, so it stays a program of its own, as it is on Linux.
find_library(Pdftoppm pdftoppm REQUIRED)
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_executable(pdftoppm ${PROJECT_BINARY_DIR}/nothing.cpp)
set_target_properties(pdftoppm PROPERTIES SUFFIX .mjs)
target_link_libraries(pdftoppm PRIVATE -Wl,--whole-archive ${Pdftoppm} -Wl,--no-whole-archive
  -L${CMAKE_PREFIX_PATH}/lib -lpoppler -lopenjp2 PkgConfig::Drawing)
target_link_options(pdftoppm PRIVATE ${for_both} -sWASM_ASYNC_COMPILATION=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)
