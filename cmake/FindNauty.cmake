# Defines Nauty::nauty. A program gets the static library, as each shared one slows every start.
# That is not position-independent, so a shared library gets the other.
find_path(Nauty_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty)
find_path(Nauty_CONFIG_DIR nauty.h PATH_SUFFIXES nauty)
find_library(Nauty_SHARED_LIBRARY NAMES nauty)
# The headers say whether the library has thread-local storage, so both must be of one installation.
get_filename_component(nauty_folder "${Nauty_SHARED_LIBRARY}" DIRECTORY)
find_library(Nauty_LIBRARY NAMES libnauty.a nauty PATHS "${nauty_folder}" NO_DEFAULT_PATH)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Nauty REQUIRED_VARS Nauty_LIBRARY Nauty_INCLUDE_DIR Nauty_CONFIG_DIR)

if(Nauty_FOUND AND NOT TARGET Nauty::nauty)
  add_library(Nauty::nauty INTERFACE IMPORTED)
  set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
  set_target_properties(Nauty::nauty PROPERTIES
    INTERFACE_LINK_LIBRARIES "$<IF:${is_program},${Nauty_LIBRARY},${Nauty_SHARED_LIBRARY}>"
    INTERFACE_INCLUDE_DIRECTORIES "${Nauty_INCLUDE_DIR};${Nauty_CONFIG_DIR}")
endif()
