find_package(GTest REQUIRED)
find_package(LibArchive REQUIRED)

# The oracles link the rules and nothing above them.
file(GLOB plain_solvers CONFIGURE_DEPENDS support/plain_*.cpp)
add_library(cornered_textbook STATIC
  support/finite_minimax.cpp support/known_graphs.cpp support/minimax.cpp support/textbook.cpp ${plain_solvers})
target_link_libraries(cornered_textbook PUBLIC
  cornered_angel_rules cornered_cops_rules cornered_geography_rules cornered_probes_rules)
target_include_directories(cornered_textbook PUBLIC .)

add_library(cornered_process STATIC support/process.cpp)
target_include_directories(cornered_process PUBLIC .)
target_compile_definitions(cornered_process PUBLIC CORNERED_PROGRAM="$<TARGET_FILE:cornered>")
add_dependencies(cornered_process cornered)

# A layer's objects are linked with the layers that it lists and no others, so the linker refuses
# any call that breaks the order. Clang's sanitizers leave symbols of their own undefined.
get_property(layers GLOBAL PROPERTY cornered_layers)
foreach(layer IN LISTS layers)
  if(NOT CORNERED_SANITIZE)
    add_library(${layer}_alone MODULE $<TARGET_OBJECTS:${layer}>)
    target_link_libraries(${layer}_alone PRIVATE ${layer})
    target_link_options(${layer}_alone PRIVATE LINKER:--no-undefined)
  endif()
endforeach()

# One program for each folder.
function(add_tests path)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "USES")
  cmake_path(GET path FILENAME folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${path}/*.cpp)
  add_executable(${folder}_tests ${files})
  target_link_libraries(${folder}_tests PRIVATE ${tests_USES} GTest::gmock_main)
  target_include_directories(${folder}_tests PRIVATE .)
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_compile_definitions(${folder}_tests PRIVATE CORNERED_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
  gtest_discover_tests(${folder}_tests TEST_PREFIX "${folder}." NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# The tests call each target too, so that it cannot fall out of date.
function(add_fuzz_target name library)
  add_library(${name}_fuzz_target OBJECT fuzz/${name}_fuzz.cpp)
  target_link_libraries(${name}_fuzz_target PUBLIC ${library})
  target_include_directories(${name}_fuzz_target PRIVATE .)
  if(CORNERED_FUZZ)
    add_executable(fuzz-${name})
    target_link_libraries(fuzz-${name} PRIVATE ${name}_fuzz_target)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_compile_options(${name}_fuzz_target PRIVATE -O0)
  endif()
endfunction()

add_fuzz_target(certificate cornered_check)
target_link_libraries(certificate_fuzz_target PRIVATE ZLIB::ZLIB)
add_fuzz_target(graph cornered_io)

# Unoptimised, the solvers and the oracles would make the sanitizer's run many times longer.
# -Og is enough: -O1 would add more time to the build than it saves in the tests.
if(CORNERED_SANITIZE)
  foreach(layer IN LISTS layers ITEMS cornered_textbook)
    if(layer MATCHES "_(checker|engine|rules|textbook)$")
      target_compile_options(${layer} PRIVATE -Og)
    endif()
  endforeach()
endif()

include(GoogleTest)
add_tests(base USES cornered_base)
add_tests(graph USES cornered_graph)
add_tests(board USES cornered_board)
add_tests(io USES cornered_process graph_fuzz_target LibArchive::LibArchive)
add_tests(symmetry USES cornered_symmetry)

add_library(cornered_random_games STATIC support/random_games.cpp support/random_geography.cpp)
target_link_libraries(cornered_random_games PUBLIC cornered::cornered cornered_process cornered_textbook)
target_compile_options(cornered_random_games PRIVATE -O0)
file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" games/*)
foreach(game IN LISTS games)
  add_tests(${game} USES cornered_random_games)
endforeach()

add_tests(kit USES cornered_random_games)
add_tests(prove USES cornered_random_games certificate_fuzz_target)
add_tests(census USES cornered_random_games)
add_tests(api USES cornered_random_games)
add_tests(reproduce USES cornered_reproduce)
add_tests(play USES cornered_random_games)
add_tests(apps USES cornered_base cornered_process nlohmann_json::nlohmann_json)
add_library(no_locks MODULE support/no_locks.cpp)
target_compile_definitions(apps_tests PRIVATE CORNERED_NO_LOCKS="$<TARGET_FILE:no_locks>")
add_dependencies(apps_tests checker-alone cornered-check no_locks)
if(CORNERED_MPI)
  add_tests(mpi USES cornered_process)
  target_compile_definitions(mpi_tests PRIVATE
    CORNERED_MPIEXEC="${MPIEXEC_EXECUTABLE}" CORNERED_MPI_PROGRAM="$<TARGET_FILE:cornered-mpi>")
  add_dependencies(mpi_tests cornered-mpi)
endif()
