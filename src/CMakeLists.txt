# A layer is a folder and a library. Its tests link that library alone, so the linker refuses a
# call into any layer that it does not list.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp)
  list(TRANSFORM layer_USES PREPEND "cornered_")
  add_library(cornered_${name} STATIC ${files})
  target_link_libraries(cornered_${name} PUBLIC ${layer_USES})
endfunction()

add_layer(base)
target_include_directories(cornered_base PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_compile_features(cornered_base PUBLIC cxx_std_20)
target_link_libraries(cornered_base PUBLIC fmt::fmt PRIVATE Boost::headers TBB::tbb)
use_when_needed(cornered_base CORNERED_UTF8PROC utf8proc utf8proc.h)
set_property(SOURCE base/version.cpp PROPERTY COMPILE_DEFINITIONS CORNERED_VERSION="${PROJECT_VERSION}")

add_layer(graph USES base)
add_layer(board USES graph)
add_layer(formats USES graph)
target_link_libraries(cornered_formats PRIVATE
  Boost::headers Cgraph::cgraph Iconv::Iconv nlohmann_json::nlohmann_json pugixml::pugixml
  ZLIB::ZLIB)
target_compile_definitions(cornered_formats PRIVATE ZLIB_CONST)
use_when_needed(cornered_formats CORNERED_LIBARCHIVE archive archive.h)
add_layer(symmetry USES graph)
target_link_libraries(cornered_symmetry PRIVATE GMP::gmp Nauty::nauty)
add_layer(rules USES board)
add_layer(certificate USES rules)
target_link_libraries(cornered_certificate PRIVATE ZLIB::ZLIB)
target_compile_definitions(cornered_certificate PRIVATE ZLIB_CONST)
add_layer(check USES certificate)
target_link_libraries(cornered_check PRIVATE Boost::headers)

add_layer(cops USES rules symmetry)
target_link_libraries(cornered_cops PRIVATE hwy::hwy)

add_layer(geography USES rules symmetry)
target_link_libraries(cornered_geography PRIVATE hwy::hwy Boost::headers)
embed_file("${CMAKE_CURRENT_SOURCE_DIR}/geography/networks.bin" geography/networks.inc)
target_include_directories(cornered_geography SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# A strategy is one file: players/NAME.cpp defines the function NAME, and the roster lists it.
add_layer(angel USES check rules)
target_link_libraries(cornered_angel PRIVATE Boost::headers GMP::gmp)
file(GLOB players CONFIGURE_DEPENDS angel/players/*.cpp)
list(TRANSFORM players REPLACE "^.*/([^/]*)\\.cpp$" "CORNERED_STRATEGY(\\1)\n")
string(JOIN "" roster ${players})
file(CONFIGURE OUTPUT angel/roster.inc CONTENT "${roster}")
target_include_directories(cornered_angel SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# A square that is stored as two words and loaded as one vector stalls each turn of a long match.
target_compile_options(cornered_rules PRIVATE -fno-tree-slp-vectorize)
target_compile_options(cornered_angel PRIVATE -fno-tree-slp-vectorize)

# Highway includes each of these again from within itself, for the levels of base/vector_level.hpp.
set_source_files_properties(cops/kernels.cpp geography/bitboard_space.cpp geography/network.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS HWY_DISABLED_TARGETS=HWY_SSSE3)

add_layer(trial USES rules)
add_layer(render USES formats rules)

add_layer(prove USES angel check cops geography)
target_link_libraries(cornered_prove PRIVATE Boost::headers)

add_layer(census USES cops formats)
target_link_libraries(cornered_census PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)

add_layer(api USES census prove trial)
target_link_libraries(cornered_api PRIVATE Boost::headers)

add_layer(reproduce USES api)
add_layer(play USES api render)
add_library(cornered::cornered ALIAS cornered_play)
