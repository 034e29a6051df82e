find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp layout/*.cpp app/*.cpp)
add_executable(bookgen_tests ${sources})
target_link_libraries(bookgen_tests PRIVATE bookgen_app GTest::gmock_main fmt::fmt TBB::tbb
  nlohmann_json::nlohmann_json PkgConfig::Drawing PkgConfig::Qpdf PkgConfig::Zip)
target_compile_definitions(bookgen_tests PRIVATE POINTERHOLDER_TRANSITION=4
  BOOKGEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BOOKGEN_PROGRAM="$<TARGET_FILE:bookgen>")
# The tests' own code is not worth the optimiser's time.
target_compile_options(bookgen_tests PRIVATE -O0)
add_dependencies(bookgen_tests bookgen)
bookgen_strict(bookgen_tests)

# The system's Python is the one that has the system's Selenium.
find_program(BOOKGEN_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(BOOKGEN_PYTHON python3 REQUIRED)
set(known_leaks LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt:print_suppressions=0)
# Noon on 1 December 2026, as in support/today.cpp.
set(fixed_date SOURCE_DATE_EPOCH=1796126400)
function(bookgen_script_test name script)
  add_test(NAME ${name} COMMAND ${BOOKGEN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 COST 100 ENVIRONMENT
    "BOOKGEN=$<TARGET_FILE:bookgen>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support;${known_leaks};${fixed_date}")
endfunction()
bookgen_script_test(Studio.server studio/server_test.py)
bookgen_script_test(Watch studio/watch_test.py)

if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  # These only go over ground again that others cover, and would double the time.
  set(repeats "*InEachLanguage*/nl:*InEachLanguage*/de:*InEachLanguage*/es:*InEachLanguage*/fr:*ExampleBook*/variety:*ExampleBook*/word_search:*ExampleBook*/puzzle_a_day\
:Release2/ReleasedSpec.*:ExampleSpecs.*:Manual.EverySpec*:*.EveryEliminationIsNeeded*:*UsualSize*:Shares/Random*/1")
  # In shards, since a sanitized process is slow to start and to end.
  foreach(shard RANGE 15)
    add_test(NAME Sanitized.Shard${shard} COMMAND bookgen_tests --gtest_brief=1 --gtest_filter=-${repeats})
    set_tests_properties(Sanitized.Shard${shard} PROPERTIES TIMEOUT 600 ENVIRONMENT
      "GTEST_TOTAL_SHARDS=16;GTEST_SHARD_INDEX=${shard};${known_leaks}")
  endforeach()
else()
  foreach(part browser buttons cycling daily dragging embedding hints kinds progress reading screen zoom)
    bookgen_script_test(InABrowser.${part} play/${part}_test.py)
  endforeach()
  bookgen_script_test(InABrowser.brought_files brought/compare_test.py)
  foreach(name page slips series tiles controls words)
    bookgen_script_test(Studio.${name} studio/${name}_test.py)
  endforeach()
  gtest_discover_tests(bookgen_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endif()
