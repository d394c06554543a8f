add_executable(cornered-train learner.cpp main.cpp practice_graphs.cpp self_play.cpp
  sketch_learner.cpp weights.cpp)
target_link_libraries(cornered-train PRIVATE cornered_geography_engine)
target_include_directories(cornered-train PRIVATE "${PROJECT_SOURCE_DIR}/tests")
# The trainer is never shipped, so it may use this processor's vectors. With no fused multiplication
# they change no result.
set_source_files_properties(learner.cpp weights.cpp PROPERTIES
  COMPILE_OPTIONS "-march=native;-ffp-contract=off;-fno-math-errno")
