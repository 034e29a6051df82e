add_executable(bookgen_fuzz readers.cpp)
target_link_libraries(bookgen_fuzz PRIVATE bookgen_app)
target_link_options(bookgen_fuzz PRIVATE -fsanitize=fuzzer)
bookgen_strict(bookgen_fuzz)
