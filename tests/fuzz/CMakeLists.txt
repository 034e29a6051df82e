add_executable(bookgen_fuzz readers.cpp ../support/folder.cpp ../support/spreadsheets.cpp)
target_link_libraries(bookgen_fuzz PRIVATE bookgen_app fmt::fmt nlohmann_json::nlohmann_json
  PkgConfig::Qpdf PkgConfig::Zip ZLIB::ZLIB)
target_compile_definitions(bookgen_fuzz PRIVATE POINTERHOLDER_TRANSITION=4)
target_link_options(bookgen_fuzz PRIVATE -fsanitize=fuzzer)
bookgen_strict(bookgen_fuzz)
