find_package(benchmark REQUIRED)
add_executable(bookgen_bench parts.cpp)
target_link_libraries(bookgen_bench PRIVATE bookgen_app benchmark::benchmark)
bookgen_strict(bookgen_bench)
